// A classic script, run before the first paint so that the wrong theme never flashes.
{
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const stored = () => {
    try {
      return JSON.parse(localStorage.getItem("teenpatti.preferences") ?? "{}");
    } catch {
      return {};
    }
  };
  // Other browsers pass the reader's text size on as the size of a rem. An iPhone has it only in this font.
  let phoneScale = 1;
  if (CSS.supports("-webkit-touch-callout", "none")) {
    const root = document.documentElement;
    root.style.font = "-apple-system-body";
    phoneScale = Math.max(1, Number.parseFloat(getComputedStyle(root).fontSize) / 17);
    root.style.font = "";
  }
  const apply = () => {
    const { theme = "auto", fourColours, largeText } = stored();
    const root = document.documentElement;
    root.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
    root.classList.toggle("four-colours", !!fourColours);
    const scale = Math.min(2, phoneScale * (largeText ? 1.3 : 1));
    root.style.fontSize = scale > 1 ? `${100 * scale}%` : "";
  };
  apply();
  prefersDark.addEventListener("change", apply);
  addEventListener("preferences", apply);
}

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
  const apply = () => {
    const { theme = "auto", fourColours } = stored();
    const root = document.documentElement;
    root.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
    root.classList.toggle("four-colours", !!fourColours);
  };
  apply();
  prefersDark.addEventListener("change", apply);
  addEventListener("preferences", apply);
}

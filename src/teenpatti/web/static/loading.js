// Says so when the page's scripts or styles don't arrive. The notice is in the HTML and shows unless this
// script hides it, so it shows if this one fails too. Old syntax only: a browser that is too old must run it.
{
  const PATIENCE_MS = 10000;
  const root = document.documentElement;
  // "doubtful" shows the notice only while the page has drawn nothing.
  const doubt = () => root.dataset.load === "fine" && root.setAttribute("data-load", "doubtful");
  root.dataset.load = "fine";
  setTimeout(doubt, PATIENCE_MS);
  addEventListener(
    "error",
    ({ target }) => {
      if (!(target instanceof Element)) doubt();
      else if (target.matches('script[src^="/static/"], link[rel=stylesheet]')) root.dataset.load = "failed";
    },
    true,
  );
  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".not-loaded a"))) return;
    // Following the link would drop the part after #, which may hold a seat.
    event.preventDefault();
    location.reload();
  });
}

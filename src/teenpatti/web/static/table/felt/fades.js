// Whatever must scroll fades out at each edge that has more beyond it, so that no line looks cut off.

import { app } from "../state.js";

const SCROLLERS = ".notices, .list .seats, .log, .dock-row.names";

/** Call after drawing. */
export function markFades() {
  for (const box of app.querySelectorAll(SCROLLERS)) {
    const [above, below] = [box.scrollTop > 2, box.scrollHeight - box.clientHeight - box.scrollTop > 2];
    box.toggleAttribute("data-more-above", above);
    box.toggleAttribute("data-more-below", below);
  }
}

app.addEventListener("scroll", markFades, true);
addEventListener("resize", markFades);

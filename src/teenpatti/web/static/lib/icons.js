// Line icons on a grid of 24.

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bulb: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3 11.2V15h6v-.8A6 6 0 0 0 12 3z",
  cards: "M9 3h11v15H9zM6 6.5 3 7.5 7 21l7-2",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  close: "M6 6l12 12M18 6 6 18",
  cup: "M4 9h13v5a6 6 0 0 1-13 0zM17 10h1a3 3 0 0 1 0 6h-1.5M8 3v3M13 3v3",
  door: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  face: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 10h.1M15 10h.1M8.5 14.5a4.5 4.5 0 0 0 7 0",
  flag: "M6 21V4h12l-3 4 3 4H6",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3 20a6 6 0 0 1 12 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5",
  phone: "M7 3h10v18H7zM11 17h2",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  puzzle: "M4 8h4.5a2.7 2.7 0 1 1 3 0H16v4.5a2.7 2.7 0 1 1 0 3V20H4v-4.5a1.9 1.9 0 1 0 0-3z",
  rules: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  send: "M4 12 20 4l-5 16-3-7z",
  share: "M12 15V3M8 7l4-4 4 4M6 11H5v10h14V11h-1",
  sliders: "M4 7h8M16 7h4M14 4v6M4 17h4M12 17h8M10 14v6",
  tv: "M3 5h18v12H3zM8 21h8",
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
  up: "M5 15l7-7 7 7",
  video: "M3 6h12v12H3zM15 10l6-3v10l-6-3",
};

/** These turn round in a language that runs from the right. */
const ALONG_THE_TEXT = ["back", "next", "send", "undo"];

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: ["icon", ALONG_THE_TEXT.includes(name) && "points-along"], viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}

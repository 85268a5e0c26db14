// A rival's face, name and habit, as the ladder and the host's list show them.

import { h } from "../lib/dom.js";
import { face } from "../lib/faces.js";
import { nameOf } from "./cast.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Rival} from "./cast.js" */

/**
 * @param {Rival} rival
 * @param {Child} [mark] beside the name
 */
export const introduction = (rival, mark) => [
  face(rival.id),
  h(
    "span",
    { class: "introduction" },
    h("span", {}, h("b", { translate: "no" }, nameOf(rival)), mark),
    h("small", {}, rival.habit),
  ),
];

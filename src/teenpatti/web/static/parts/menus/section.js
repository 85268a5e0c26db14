// A titled part of a menu.

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";

/** @import {IconName} from "../../lib/icons.js" */
/** @import {Panel} from "../../lib/panels.js" */
/** @typedef {[IconName, string, () => unknown] | false} Item */

/**
 * @param {Panel} panel it closes when an item is chosen
 * @param {string} title
 * @param {Item[]} items
 */
export function menuSection(panel, title, items) {
  const row = (/** @type {Item} */ item) => {
    if (!item) return null;
    const [name, label, choose] = item;
    const onclick = () => {
      panel.close();
      return choose();
    };
    return h("button", { type: "button", class: "menu-item", key: label, onclick }, icon(name), label);
  };
  return h("section", { class: "menu", key: title }, h("h3", {}, title), items.map(row));
}

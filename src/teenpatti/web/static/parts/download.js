// Saving a file to the reader's device. A chat app's browser can't save a `blob:`, and may hand a download
// to another app that has none of our cookies, so the server makes the file and gives a plain link to it.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @import {Options} from "../lib/api.js" */

/**
 * @param {string} file its route under /ui/downloads/
 * @param {Options} [options]
 */
export async function download(file, options) {
  const { link } = await api(`/ui/downloads/${file}`, { ...options, method: "POST" });
  h("a", { href: link, download: true }).click();
}

// Modules that are fetched when first needed, and what the reader is told when one doesn't arrive.

import { serverAnswers, unreachable } from "./api.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { openPanel, toast } from "./panels.js";

export class NotLoaded extends Error {}

/**
 * Wraps every dynamic import. Leave its `NotLoaded` uncaught, and the reader is offered a retry.
 * @template T
 * @param {Promise<T>} importing
 */
export const latePart = (importing) =>
  importing.catch((cause) => {
    throw new NotLoaded(t("Part of this page didn’t load"), { cause });
  });

/** A browser remembers a failed import until the page is loaded again. */
const retry = async () => ((await serverAnswers()) ? location.reload() : toast(unreachable()));

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof NotLoaded)) return;
  event.preventDefault();
  openPanel(event.reason.message, () => [
    h("p", { role: "alert" }, t("Check your connection. If this keeps happening, update your browser.")),
    button(t("Try again"), retry, { look: "primary" }),
  ]);
});

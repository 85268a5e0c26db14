// A link to pass on, with its QR code. A `place` is such as `tables/CODE` or `groups/CODE`.

import { api, request } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { openPanel, toast } from "../../lib/panels.js";
import { linkTo, othersCanOpen, qrOf, shareButton, whoCanOpen } from "./reach.js";

/** @param {string} src */
export const qrImage = (src) => h("img", { class: "qr", src, alt: t("QR code to scan") });

/** @type {(label: string, code: string) => HTMLElement} */
export const codeLine = (label, code) =>
  h(
    "p",
    { class: "soft" },
    label,
    " ",
    h("b", { class: "code", dir: "ltr", translate: "no" }, code.replace(/.{4}(?!$)/g, "$& ")),
  );

/** @param {string} path of a table's or a group's page */
export const invitationTo = (path) => linkToShare(linkTo(path), qrOf(path));

/** When a tunnel's address changes. @param {() => string | null} pathToInvite null unless this phone lets people in */
export function announceNewLinks(pathToInvite) {
  addEventListener("invitations", (event) => {
    const path = pathToInvite();
    if (!path || !(/** @type {CustomEvent} */ (event).detail.moved)) return;
    const about = t(
      "Send this to everyone who isn’t on this Wi-Fi. They give their name again, and you let them back in.",
    );
    openPanel(t("The link has changed"), () => [h("p", {}, about), invitationTo(path)]);
  });
}

/**
 * @param {string} link
 * @param {string | null} qr the picture's address, or null for none
 */
export function linkToShare(link, qr) {
  if (!othersCanOpen()) return h("div", { class: "invite" }, whoCanOpen(), shareButton());
  const shown = h("input", { readonly: true, dir: "ltr", value: link, "aria-label": t("Link"), onclick: selectAll });
  const share = () => navigator.share({ url: link }).catch(() => {});
  return h(
    "div",
    { class: "invite" },
    qr !== null && qrImage(qr),
    shown,
    h(
      "div",
      { class: "buttons" },
      button(t("Copy link"), () => copy(link)),
      "share" in navigator && button([icon("share"), t("Share")], share),
    ),
    whoCanOpen(),
    shareButton(),
  );
}

const selectAll = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();

/** @param {string} link */
async function copy(link) {
  // Plain http has no clipboard API, but still allows copying a selection.
  const fields = [...document.querySelectorAll("input")].filter((field) => field.value === link);
  fields.at(-1)?.select();
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ));
  toast(copied ? t("Link copied.") : t("Press and hold the link to copy it."));
}

/**
 * @param {string} place
 * @param {string | null} token
 */
export async function openOneTimeLink(place, token) {
  try {
    const { link } = await api(`/api/${place}/passes`, { method: "POST", token });
    const about = t("This lets one person in past the lock. Send it only to them.");
    openPanel(t("One-time link"), () => [h("p", {}, about), linkToShare(link, null)]);
  } catch (refusal) {
    toast(refusal);
  }
}

/**
 * @param {string} place
 * @param {string} path of its page
 * @param {string | null} token
 */
export async function openSecondPhone(place, path, token) {
  try {
    const answer = await request(`/api/${place}/qr`, { method: "POST", token });
    const qr = URL.createObjectURL(await answer.blob());
    const warning = t("Open this on your other phone. Keep it to yourself: whoever has it can see your cards.");
    const draw = () => [h("p", {}, warning), linkToShare(`${linkTo(path)}#seat=${token}`, qr)];
    openPanel(t("Move to another phone"), draw, { onclose: () => URL.revokeObjectURL(qr) });
  } catch (refusal) {
    toast(refusal);
  }
}

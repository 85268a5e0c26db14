// The invite link for others, and the private link that moves your seat to another phone.

import { api, request } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { openPanel, toast } from "../../lib/panels.js";
import { linkTo, othersCanOpen, qrOf, shareButton, whoCanOpen } from "../../parts/inviting/reach.js";
import { current, isHost, page, redraw } from "../state.js";

export const inviteLink = () => linkTo(`/t/${page.code}`);

addEventListener("invitations", (event) => {
  redraw();
  if (/** @type {CustomEvent} */ (event).detail.moved && page.view && isHost()) openNewLink();
});

function openNewLink() {
  const about = t(
    "Send this to everyone who isn’t on this Wi-Fi. They give their name again, and you let them back in.",
  );
  openPanel(t("The link has changed"), () => [h("p", {}, about), linkToShare(inviteLink())]);
}

/** @param {string} src */
export const qrImage = (src = qrOf(`/t/${page.code}`)) => h("img", { class: "qr", src, alt: t("QR code to scan") });

export const tableCode = () =>
  h(
    "p",
    { class: "soft" },
    t("Table code"),
    " ",
    h("b", { class: "code", translate: "no" }, page.code.replace(/.{4}(?!$)/g, "$& ")),
  );

/**
 * @param {string} link
 * @param {string | null} [qr] the picture's address, or null for none
 */
export function linkToShare(link, qr) {
  if (!othersCanOpen()) return h("div", { class: "invite" }, whoCanOpen(), shareButton());
  const shown = h("input", { readonly: true, value: link, "aria-label": t("Link"), onclick: selectAll });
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

export function openInvite() {
  openPanel(t("Invite"), () => {
    const { locked } = current();
    const about = locked
      ? t("The table is locked. This link lets people watch, and ask the host to let them in.")
      : t("Scan the code, or send the link. All they need is a name.");
    return [
      othersCanOpen() && h("p", {}, about),
      locked && isHost() && button(t("Make a one-time link"), openOneTimeLink, { look: "primary" }),
      linkToShare(inviteLink()),
      tableCode(),
    ];
  });
}

async function openOneTimeLink() {
  try {
    const { link } = await api(`/api/tables/${page.code}/passes`, { method: "POST", token: page.token });
    const about = t("This lets one person in, though the table is locked. Send it only to them.");
    openPanel(t("One-time link"), () => [h("p", {}, about), linkToShare(link, null)]);
  } catch (refusal) {
    toast(refusal);
  }
}

export async function openMovePhone() {
  try {
    const answer = await request(`/api/tables/${page.code}/qr`, { method: "POST", token: page.token });
    const qr = URL.createObjectURL(await answer.blob());
    const warning = t("Open this on your other phone. Keep it to yourself: whoever has it can see your cards.");
    const draw = () => [h("p", {}, warning), linkToShare(`${inviteLink()}#seat=${page.token}`, qr)];
    openPanel(t("Move to another phone"), draw, { onclose: () => URL.revokeObjectURL(qr) });
  } catch (refusal) {
    toast(refusal);
  }
}

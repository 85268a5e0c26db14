// Where invitations point and who can open them. A tunnel changes both while the page is open.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, translate } from "../../lib/language.js";
import { confirmed, openPanel, toast } from "../../lib/panels.js";

/** @import {Invitations, Sharing} from "../../lib/types.js" */

const ASK_MS = 1000;
const TICKS_WHEN_SETTLED = 5;

/** @type {Invitations} */
let known = JSON.parse(document.body.dataset.invitations ?? "");
const tunnelAddress = () => (known.base_url.startsWith("https:") ? known.base_url : null);
/** The last address that guests beyond the Wi-Fi were given. */
let lastShared = tunnelAddress();

/** @param {string} path */
export const linkTo = (path) => known.base_url + path;

/** A picture of the link, at an address that changes when the link does. @param {string} path */
export const qrOf = (path) => `${path}/qr.svg?${new URLSearchParams({ for: known.base_url })}`;

export const othersCanOpen = () => known.reach !== "computer";

function wayToLetPhonesIn() {
  if (!known.local_only) return t("Connect this computer to Wi-Fi, then reload this page.");
  // Whoever started the server has a button for it.
  if (known.sharing) return null;
  const option = "--host";
  const [before, after] = t("To let phones in, start the server again without {option}.", { option }).split(option);
  return [before, h("code", { dir: "ltr", translate: "no" }, option), after];
}

export function whoCanOpen() {
  const sentences = {
    computer: [t("No phone can reach this game."), " ", wayToLetPhonesIn()],
    wifi: t("This link works on this Wi-Fi only."),
    anyone: t("This link works from anywhere."),
  };
  return h("p", { class: "soft reach", role: "status" }, sentences[known.reach]);
}

/** Only for the person who started the server. */
export function shareButton() {
  const { sharing } = known;
  if (!sharing) return null;
  if (sharing.state === "off")
    return button(t("Invite people who aren’t on this Wi-Fi"), () => share(sharing), { key: "share" });
  const waiting = sharing.problem ? translate(sharing.problem) : t("Getting a link that works from anywhere…");
  return [
    sharing.state === "opening" && h("p", { class: "soft reach", role: "status" }, waiting),
    button(t("Stop sharing"), stopSharing, { look: "quiet", key: "stop" }),
  ];
}

/** @param {Sharing} sharing */
async function share({ service, problem }) {
  const title = t("Invite people from anywhere");
  if (!service) return openPanel(title, () => h("p", {}, problem && translate(problem)));
  const detail = t(
    "The game will pass through {service}, a service that can see its traffic, cards included. Only people with a table’s link can join it.",
    { service },
  );
  if (await confirmed(title, detail, t("Get a link"), "primary")) await ask("/ui/tunnel", "PUT").catch(toast);
}

async function stopSharing() {
  const detail = t("Those who aren’t on this Wi-Fi will be cut off, and their link will stop working.");
  if (await confirmed(t("Stop sharing?"), detail, t("Stop sharing"))) await ask("/ui/tunnel", "DELETE").catch(toast);
}

let asked = 0;

/** @param {string} path @param {string} [method] */
async function ask(path, method) {
  const mine = ++asked;
  /** @type {Invitations} */
  const now = await api(path, { method });
  if (mine !== asked || JSON.stringify(now) === JSON.stringify(known)) return;
  known = now;
  const before = lastShared;
  lastShared = now.sharing?.state === "off" ? null : (tunnelAddress() ?? before);
  const moved = Boolean(before && lastShared && before !== lastShared);
  dispatchEvent(new CustomEvent("invitations", { detail: { moved } }));
}

let ticks = 0;
if (known.can_change)
  setInterval(() => {
    const due = known.sharing?.state === "opening" || ++ticks % TICKS_WHEN_SETTLED === 0;
    const matters = lastShared || document.querySelector(".invite");
    if (due && matters && !document.hidden) ask("/ui/invitations").catch(() => {});
  }, ASK_MS);

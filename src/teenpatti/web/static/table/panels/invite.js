// The invite link for others, and the private link that moves your seat to another phone.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { openPanel } from "../../lib/panels.js";
import {
  announceNewLinks,
  codeLine,
  invitationTo,
  openOneTimeLink,
  openSecondPhone,
} from "../../parts/inviting/link.js";
import { othersCanOpen } from "../../parts/inviting/reach.js";
import { current, isHost, page, redraw } from "../state.js";

export const invitePath = () => (page.group ? `/g/${page.group}` : `/t/${page.code}`);
export const invitation = () => invitationTo(invitePath());
export const tableCode = () =>
  othersCanOpen() && codeLine(page.group ? t("Group code") : t("Table code"), page.group || page.code);

addEventListener("invitations", redraw);
announceNewLinks(() => (page.view && isHost() ? invitePath() : null));

export function openInvite() {
  openPanel(t("Invite"), () => {
    const locked = current().locked && !page.group;
    const about = locked
      ? t("The table is locked. This link lets people watch, and ask the host to let them in.")
      : t("Scan the code, or send the link. All they need is a name.");
    const oneTime = () => openOneTimeLink(`tables/${page.code}`, page.token);
    return [
      othersCanOpen() && h("p", {}, about),
      locked && isHost() && button(t("Make a one-time link"), oneTime, { look: "primary" }),
      invitation(),
      tableCode(),
    ];
  });
}

export const openMovePhone = () =>
  openSecondPhone(page.group ? `groups/${page.group}` : `tables/${page.code}`, invitePath(), page.token);

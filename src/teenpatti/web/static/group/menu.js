// The group's menu, and its invitation.

import { request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { latePart } from "../lib/late-parts.js";
import { forgetGroup } from "../lib/memory.js";
import { confirmed, openPanel } from "../lib/panels.js";
import { codeLine, invitationTo, openOneTimeLink, openSecondPhone } from "../parts/inviting/link.js";
import { menuSection } from "../parts/menus/section.js";
import { askForText, openAddPerson, openPerson } from "./person.js";
import { finishEvening, openAttendance } from "./seating.js";
import { act, current, done, group, organises, send } from "./state.js";

/** @import {Item} from "../parts/menus/section.js" */
/** @import {GroupView} from "../lib/types.js" */

export const invitation = () => invitationTo(`/g/${group.code}`);

export function openInvite() {
  openPanel(t("Invite"), () => {
    const { locked } = current();
    const about = locked
      ? t("The group is locked. This link lets people watch, and ask the organiser to let them in.")
      : t("Scan the code, or send the link. All they need is a name.");
    const oneTime = () => openOneTimeLink(`groups/${group.code}`, group.token);
    return [
      h("p", {}, about),
      organises() && locked && button(t("Make a one-time link"), oneTime, { look: "primary" }),
      invitation(),
      codeLine(t("Group code"), group.code),
      organises() && button(t("Add people without a phone"), openAddPerson, { look: "quiet" }),
    ];
  });
}

const settingsPart = () => latePart(import("../parts/settings.js"));

export function openMenu() {
  openPanel(t("Menu"), (panel) => {
    const view = current();
    const { you } = view;
    const readRules = async () => (await settingsPart()).openRules(view.settings);
    const secondPhone = () => openSecondPhone(`groups/${group.code}`, `/g/${group.code}`, group.token);
    return [
      menuSection(panel, t("This group"), [
        ["rules", t("House rules"), readRules],
        ["tv", t("TV view"), () => open(`/g/${group.code}/tv`)],
      ]),
      organises(view) && menuSection(panel, t("Organiser"), organiserItems(view)),
      you &&
        menuSection(panel, t("You"), [
          ["face", t("My name and scores"), () => openPerson(you)],
          ["phone", t("Move to another phone"), secondPhone],
        ]),
    ];
  });
}

/**
 * @param {GroupView} view
 * @returns {Item[]}
 */
function organiserItems({ locked, played, settings, tables, title }) {
  const save = (/** @type {unknown} */ settings) => send("commands", { type: "configure", settings });
  const changeRules = async () => (await settingsPart()).openSettings({ settings, cards: "dealt", save });
  const retitle = () =>
    askForText({ title: t("Rename the group"), label: t("The group’s name"), value: title }, (title) =>
      act("retitle", { title }),
    );
  return [
    ["people", t("Who is playing tonight?"), openAttendance],
    ["plus", t("Add people without a phone"), openAddPerson],
    ["sliders", t("Change the rules"), changeRules],
    (played > 0 || tables.some(({ in_round }) => in_round)) && ["flag", t("Finish the evening"), finishEvening],
    ["lock", locked ? t("Unlock the group") : t("Lock the group"), () => act("lock", { locked: !locked })],
    ["chat", t("Rename the group"), retitle],
    ["close", t("Delete the group"), deleteGroup],
  ];
}

async function deleteGroup() {
  const detail = t("Its tables and every evening’s scores are deleted for everyone, and can’t be brought back.");
  if (!(await confirmed(t("Delete the group?"), detail, t("Delete for good")))) return;
  if (!(await done(request(`/api/groups/${group.code}`, { method: "DELETE", token: group.token })))) return;
  forgetGroup(group.code);
  location.assign("/");
}

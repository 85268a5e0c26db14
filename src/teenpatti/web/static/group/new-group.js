// Starting a group: from nothing, or from a table that has outgrown its seats.

import { api } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { rememberGroup } from "../lib/memory.js";
import { openPanel } from "../lib/panels.js";
import { goTo } from "../pages/start.js";
import { rememberedSettings, shortened } from "../parts/rulebook.js";
import { errorLine } from "../parts/switches.js";
import { givenName, rememberName } from "../profile/profile.js";

/** @import {Child} from "../lib/dom.js" */

/**
 * @param {{heading: string, about: string, owner: string, more?: () => Child}} form
 * @param {(fields: Record<string, string>) => Promise<unknown>} start
 */
export function askForTitle({ heading, about, owner, more }, start) {
  let fault = "";
  const placeholder = (/** @type {string} */ name) => (name ? t("{name}’s party", { name }) : t("Our party"));
  const submit = async (/** @type {Record<string, string>} */ fields) => {
    try {
      await start({ ...fields, title: fields.title.trim() || placeholder(owner) });
      panel.close();
    } catch (error) {
      fault = /** @type {Error} */ (error).message;
      panel.redraw();
    }
  };
  const title = { name: "title", placeholder: placeholder(owner), autocomplete: "off", dir: "auto" };
  const panel = openPanel(heading, () =>
    h(
      "form",
      { class: "stack", onsubmit: onSubmit(submit) },
      h("p", { class: "soft" }, about),
      more?.(),
      field(t("The group’s name"), h("input", title)),
      h("div", { class: "rule-foot" }, errorLine(fault), h("button", { class: "button primary" }, heading)),
    ),
  );
}

/**
 * Make a group and remember it. It is told this phone's time zone, so that it knows when a year ends.
 * @param {string} route
 * @param {{title: string} & Record<string, unknown>} wanted
 * @param {string | null} [token]
 * @returns {Promise<{group: string, token: string}>}
 */
export async function makeGroup(route, wanted, token) {
  const made = await api(route, { body: { ...wanted, utc_offset: -new Date().getTimezoneOffset() }, token });
  rememberGroup(made.group, { token: made.token, title: wanted.title });
  return made;
}

/** @param {string[]} names what has been typed already: their own, and then those of people without a phone */
export function openNewGroup([own = givenName(), ...others] = []) {
  const about = t("One link for everyone, as many tables as you need, and scores that add up from evening to evening.");
  const typing = { name: "name", value: own, autocomplete: "nickname", dir: "auto", autofocus: !own };
  const more = () => field(t("Your name"), h("input", { ...typing, autocapitalize: "words" }));
  askForTitle({ heading: t("Start a group"), about, owner: own, more }, async ({ name, title }) => {
    const settings = await shortened(rememberedSettings("dealt"));
    const { group, token } = await makeGroup("/api/groups", { title, name, settings });
    rememberName(name);
    // The group exists now, so a name that it refuses mustn't lead to a second. Its page shows who is in.
    for (const name of others)
      await api(`/api/groups/${group}/commands`, { body: { type: "add_person", name }, token }).catch(() => {});
    goTo(`/g/${group}`);
  });
}

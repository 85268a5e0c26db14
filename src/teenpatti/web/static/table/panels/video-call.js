// The link to the family's video call: the button that everyone gets, and the host's form.

import { button, field, iconButton } from "../../lib/controls.js";
import { h, onSubmit } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { recall, remember } from "../../lib/memory.js";
import { openPanel } from "../../lib/panels.js";
import { act, current, page, redraw } from "../state.js";

/** @import {TableView} from "../../lib/types.js" */

/** The host name wraps and is never cut short, since its end says whose site it is. */
export function callButton(/** @type {TableView} */ { call }) {
  return (
    call &&
    h(
      "a",
      { class: "button call", href: call.link, target: "_blank", rel: "noopener noreferrer" },
      icon("video"),
      h("span", {}, t("Join the call"), " ", h("small", { dir: "ltr", translate: "no" }, call.site)),
    )
  );
}

/** Above the table until it is put away. The menu and the chat always have the button. */
export function callBar(/** @type {TableView | null} */ view) {
  if (!view?.call || page.tv) return null;
  const call = `${page.code} ${view.call.link}`;
  const putAway = () => {
    remember("call", call);
    redraw();
  };
  return (
    recall("call", "") !== call &&
    h(
      "aside",
      { class: "call-bar", "aria-label": t("Video call") },
      callButton(view),
      iconButton("close", t("Keep it in the menu"), putAway),
    )
  );
}

export function openCallForm() {
  const value = current().call?.link;
  openPanel(t("Video call"), (panel) => {
    const pin = async (/** @type {string | null} */ link) => (await act("pin_call", { link })) && panel.close();
    // Some apps show their links without the start.
    const save = onSubmit(({ link }) => pin(link.includes(":") ? link : `https://${link.trim()}`));
    const typing = { inputmode: "url", autocomplete: "off", autocapitalize: "none", dir: "ltr" };
    return h(
      "form",
      { class: "stack", "data-together": true, onsubmit: save },
      field(
        t("Link to the call"),
        h("input", { name: "link", value, required: true, placeholder: "https://", ...typing }),
        t("Everyone gets a button that opens it. While the table is locked, only players do."),
      ),
      h("button", { class: "button primary" }, t("Pin the link")),
      current().call && button(t("Remove the link"), () => pin(null), { look: "danger" }),
    );
  });
}

// Picking a face, and a face as the lists of players show it.

import { h } from "../../lib/dom.js";
import { FACES, face, faceOf } from "../../lib/faces.js";
import { icon } from "../../lib/icons.js";
import { initialOf, t } from "../../lib/language.js";
import { openPanel } from "../../lib/panels.js";
import { distinctName } from "../../parts/names.js";
import { act, current, isLive, isSeated } from "../state.js";

/** @import {SeatView, TableView} from "../../lib/types.js" */

/** @returns {Record<string, string>} */
const descriptions = () => ({
  "long-hair": t("Long hair"),
  quiff: t("Quiff"),
  "silver-bun": t("Silver bun"),
  turban: t("Turban"),
  jasmine: t("Jasmine in the hair"),
  curls: t("Curls"),
  hijab: t("Hijab"),
  "white-moustache": t("White moustache"),
  plaits: t("Plaits"),
  beard: t("Beard"),
  bob: t("Bobbed hair"),
  moustache: t("Moustache"),
  dupatta: t("Dupatta"),
  cap: t("Cap"),
  topknot: t("Topknot"),
  "grey-beard": t("Grey beard"),
});

/** @param {string | null} player your own id, or for the host, anyone's */
export function openFaces(player) {
  openPanel(t("Pick a face"), (panel) => {
    const { seats } = current();
    const choice = (/** @type {string} */ id) => {
      const holder = seats.find((seat) => seat.face === id);
      const taken = holder && holder.id !== player;
      const described = descriptions()[id];
      return h(
        "button",
        {
          type: "button",
          key: id,
          "aria-label": taken ? t("{face}, taken by {name}", { face: described, name: holder.name }) : described,
          "aria-pressed": holder?.id === player,
          disabled: taken || !isLive(),
          onclick: async () => (await act("choose_face", { face: id, player })) && panel.close(),
        },
        face(id),
        taken && distinctName(holder.name, seats),
      );
    };
    return h("div", { class: "face-choices", "data-together": true }, FACES.map(choice));
  });
}

/**
 * A player's face and initial. Your own opens the picker.
 * @param {TableView} view
 * @param {SeatView} seat
 */
export function portrait(view, seat) {
  const parts = [
    face(faceOf(seat)),
    h("span", { class: "initial", translate: "no", "aria-hidden": true }, initialOf(seat.name)),
  ];
  if (seat.id !== view.your_id || !isSeated(view)) return h("span", { class: "portrait" }, parts);
  const onclick = () => openFaces(seat.id);
  return h(
    "button",
    { type: "button", class: "portrait", "aria-label": t("Change my face"), onclick },
    parts,
    icon("pencil"),
  );
}

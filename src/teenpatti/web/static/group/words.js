// Small things that several of the group's screens say or draw.

import { face, faceOf } from "../lib/faces.js";
import { t, tCount } from "../lib/language.js";

/** @import {GroupView} from "../lib/types.js" */

export const tableName = (/** @type {{number: number}} */ { number }) => t("Table {number}", { number });
export const peopleCount = (/** @type {number} */ count) => tCount("{count} person", "{count} people", count);
export const roundCount = (/** @type {number} */ count) => tCount("{count} round", "{count} rounds", count);
export const eveningCount = (/** @type {number} */ count) => tCount("{count} evening", "{count} evenings", count);

/** @param {GroupView} view */
export const eveningLine = ({ evening, played }) =>
  [t("Evening {number}", { number: evening }), played && roundCount(played)].filter(Boolean).join(" · ");

export const portrait = (/** @type {{id: string, face?: string | null}} */ person) =>
  face(person.face ?? faceOf({ id: person.id }));

// What this page knows of its group, and how it asks the group for things. A group's tables use it too.

import { api } from "../lib/api.js";
import { rememberGroup } from "../lib/memory.js";
import { toast } from "../lib/panels.js";
import { neverTranslate } from "../lib/translators.js";
import { Connection } from "../table/connection.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {GroupView, PersonView} from "../lib/types.js" */

export const group = {
  code: "",
  /** @type {string | null} */
  token: null,
  /** @type {GroupView | null} */
  view: null,
  offline: false,
  /** This page is seating people, so it stays put when its own person is seated. */
  arranging: false,
};

export const redraw = () => dispatchEvent(new Event("group"));

/** The view, for parts that are only drawn once there is one. */
export const current = () => /** @type {GroupView} */ (group.view);

export const personWith = (/** @type {string | null} */ id, view = current()) =>
  view.people.find((person) => person.id === id);
export const me = (view = current()) => personWith(view.you, view);
export const organises = (view = current()) => view.you === view.organiser;
export const present = (view = current()) => view.people.filter((person) => !person.removed);
export const playing = (view = current()) => present(view).filter((person) => person.playing);
export const tableOf = (/** @type {PersonView | undefined} */ person, view = current()) =>
  view.tables.find((table) => table.code === person?.table);

/** Take a view from the socket or from an answer, which may overtake each other. @param {GroupView} view */
export function show(view) {
  const before = group.view;
  if (before && before.you === view.you && view.version < before.version) return;
  group.view = view;
  neverTranslate([view.title, ...view.people.map(({ name }) => name)]);
  if (view.you && group.token && (view.title !== before?.title || !before.you))
    rememberGroup(group.code, { token: group.token, title: view.title });
  redraw();
  const table = me(view)?.table;
  if (before?.you && table && table !== me(before)?.table && !group.arranging && !isAt(table)) goToTable(table);
}

const isAt = (/** @type {string} */ table) =>
  location.pathname.toUpperCase().startsWith(`/T/${table}`) && location.hash !== "#watch";

/** Back leads to the group's page, and never to a table that they have left. @param {string} table */
export function goToTable(table) {
  if (location.pathname.startsWith("/t/")) location.replace(`/t/${table}`);
  else location.assign(`/t/${table}`);
}

/** A socket that keeps the view live, once it is told to connect. @param {(refusal: Refusal) => void} refused */
export function groupConnection(refused) {
  const update = (/** @type {{view: any}} */ { view }) => {
    group.offline = false;
    show(view);
  };
  const offline = () => {
    group.offline = true;
    redraw();
  };
  return new Connection(`groups/${group.code}`, { update, offline, refused });
}

/**
 * The promise rejects with the server's refusal.
 * @param {"commands" | "seating"} route
 * @param {Record<string, unknown>} body
 */
export async function send(route, body) {
  show(await api(`/api/groups/${group.code}/${route}`, { body, token: group.token }));
}

/** Whether some work was done. If it wasn't, the reader is told why. @param {Promise<unknown>} work */
export const done = (work) =>
  work.then(
    () => true,
    (refusal) => {
      toast(refusal);
      return false;
    },
  );

/**
 * Send a command and show any refusal. True if it was carried out.
 * @param {string} type
 * @param {Record<string, unknown>} [fields]
 */
export const act = (type, fields) => done(send("commands", { type, ...fields }));

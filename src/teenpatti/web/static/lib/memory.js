// What this browser remembers. If storage is refused, it lasts until the page closes.

/** @type {Map<string, string>} */
const fallback = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`teenpatti.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`teenpatti.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/** @typedef {{token?: string, names?: string[], cards?: string, playsAs?: string, visited: number}} KnownTable */

/** This browser's tables, by code. */
export const knownTables = () => recall("tables", /** @type {Record<string, KnownTable>} */ ({}));

/**
 * @param {string} code
 * @param {Partial<KnownTable>} facts
 */
export function rememberTable(code, facts) {
  const tables = knownTables();
  remember("tables", { ...tables, [code]: { ...tables[code], ...facts, visited: Date.now() } });
}

/** @param {string} code */
export function forgetTable(code) {
  const { [code]: _, ...others } = knownTables();
  remember("tables", others);
}

/** `table` is the number of its last. @typedef {{token: string, title: string, table?: number, visited: number}} KnownGroup */

/** This browser's groups, by code. */
export const knownGroups = () => recall("groups", /** @type {Record<string, KnownGroup>} */ ({}));

/**
 * @param {string} code
 * @param {Omit<KnownGroup, "visited">} facts
 */
export function rememberGroup(code, facts) {
  const groups = knownGroups();
  remember("groups", { ...groups, [code]: { ...groups[code], ...facts, visited: Date.now() } });
}

/** @param {string} code */
export function forgetGroup(code) {
  const { [code]: _, ...others } = knownGroups();
  remember("groups", others);
}

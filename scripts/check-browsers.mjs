// Fails if the pages use CSS or JavaScript that is newer than the browsers that the manual names, going by
// MDN's compatibility data. It matches names, so it can miss a new use of an old name.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const STATIC = "src/teenpatti/web/static";
const stated = /Safari ([\d.]+), Chrome (\d+) or Firefox (\d+)/.exec(readFileSync("docs/playing.md", "utf8"));
const OLDEST = { safari_ios: stated[1], chrome_android: stated[2], firefox: stated[3] };

/** Pages test for these first, or lose only polish without them. */
const OPTIONAL = new Set([
  "Intl.Segmenter",
  ".Segmenter()",
  ".segment()",
  "Notification.permission",
  "Notification.requestPermission",
  ".requestPermission()",
  ".showNotification()",
  ".getNotifications()",
  "navigator.canShare",
  "navigator.share",
  "navigator.vibrate",
  "navigator.wakeLock",
  "-webkit-tap-highlight-color",
  "cursor: pointer",
  "mask-image", // fades the edge of a list that scrolls
  "user-select", // beside its -webkit- form
  "text-wrap",
  "text-wrap: balance",
  "text-wrap: pretty",
]);

const isNewer = (one, other) => one.replace("≤", "").localeCompare(other, "en", { numeric: true }) > 0;

/** The stated browsers that don't have a feature. */
const lacking = (feature) =>
  Object.keys(OLDEST).filter((browser) => {
    const entries = [feature.__compat.support[browser] ?? []].flat();
    const plain = entries.filter((entry) => !entry.flags && !entry.prefix && !entry.alternative_name);
    return !plain.some(({ version_added }) => version_added && !isNewer(version_added, OLDEST[browser]));
  });

/** Every feature in a tree, by its own name. */
function byName(tree, found = new Map()) {
  for (const [key, feature] of Object.entries(tree)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

const types = byName(css.types);
const members = byName({ api, builtins: javascript.builtins });

/** Each name in a style sheet, with the features that it may mean. */
function* inStyles(text) {
  for (const [, name] of text.matchAll(/@([a-z-]+)/g)) yield [`@${name}`, css["at-rules"][name]];
  for (const [, name] of text.matchAll(/:([a-z-]+)/g)) yield [`:${name}`, css.selectors[name]];
  if (text.includes("&")) yield ["&", css.selectors.nesting];
  for (const [, property, value] of text.matchAll(/^\s+([a-z-]+):\s([^;{]+);/gm)) {
    yield [property, css.properties[property]];
    for (const [word] of value.matchAll(/(?<![\w-])[a-z][a-z-]*/g))
      yield [`${property}: ${word}`, css.properties[property]?.[word]];
    for (const [, name] of value.matchAll(/([a-z-]+)\(/g)) yield [`${name}()`, types.get(name)];
    for (const [, unit] of value.matchAll(/\d([a-z]+)/g)) yield [unit, css.types.length[unit]];
  }
}

function* inScript(text) {
  for (const [used, owner, name] of text.matchAll(/\b([A-Z]\w+)\.(\w+)/g))
    yield [used, javascript.builtins[owner]?.[name] ?? api[owner]?.[`${name}_static`]];
  for (const [, name] of text.matchAll(/\bnew ([A-Z]\w+)/g)) yield [name, api[name] ?? javascript.builtins[name]];
  for (const [used, name] of text.matchAll(/\bnavigator\.(\w+)/g)) yield [used, api.Navigator[name]];
  for (const [, name] of text.matchAll(/(?<!navigator|\.)\.(\w+)\(/g)) yield [`.${name}()`, members.get(name)];
  if (/\(\?<[=!]/.test(text)) yield ["lookbehind", javascript.regular_expressions.lookbehind_assertion];
}

const faults = new Set();
for (const file of readdirSync(STATIC, { recursive: true }).filter((name) => /\.(css|js)$/.test(name))) {
  const text = readFileSync(`${STATIC}/${file}`, "utf8").replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, "");
  for (const [name, meanings] of file.endsWith(".css") ? inStyles(text) : inScript(text)) {
    const lacks = [meanings ?? []].flat().map(lacking);
    if (lacks.length && lacks.every((browsers) => browsers.length) && !OPTIONAL.has(name))
      faults.add(`${file}: ${name} isn't in ${lacks[0].map((each) => `${each} ${OLDEST[each]}`).join(", ")}`);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;

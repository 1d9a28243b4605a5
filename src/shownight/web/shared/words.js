// The message catalogue, under the same placeholder and plural rules as locales/__init__.py.

/** @import { Args, Words } from "./types.js" */

/** @type {Record<string, string | Record<string, string>>} */
const entries = await (await fetch("/static/messages.json")).json();
const language = String(entries["format.language"]);
const plurals = new Intl.PluralRules(language);

/** Add the messages that only one page needs. @param {string} page */
export async function loadWords(page) {
  Object.assign(entries, await (await fetch(`/static/${page}/messages.json`)).json());
}

/** The text of a message. A user's own words come back as they are.
 * @param {Words} words @returns {string} */
export function render(words) {
  return typeof words === "string" ? words : tr(words.key, words.args);
}

/** @param {string} key @param {Args} [args] @returns {string} */
export function tr(key, args = {}) {
  const entry = entries[key];
  if (entry === undefined) {
    console.error(`The catalogue has no ${key}`);
    return key;
  }
  const template = typeof entry === "string" ? entry : (entry[plurals.select(Number(args.count))] ?? entry.other);
  return template.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, style) => fill(args[name], style));
}

/** @param {string} key */
export const hasWords = (key) => key in entries;

/** @param {Words | number} value @param {string | undefined} style */
function fill(value, style) {
  if (typeof value !== "number") return render(value);
  if (!style) return String(value);
  const digits = style.startsWith("sum") ? String(Math.abs(value)) : Math.abs(value).toLocaleString(language);
  return (value < 0 ? "-" : "") + (style === "number" ? digits : amount(digits, value, style.endsWith("_label")));
}

/** @param {string} digits @param {number} count @param {boolean} isLabel */
function amount(digits, count, isLabel) {
  const sign = tr("format.currency");
  if (sign === "points") return isLabel ? digits : tr("format.points", { digits, count });
  return tr(/\p{L}$/u.test(sign) ? "format.money_word" : "format.money", { digits, sign });
}

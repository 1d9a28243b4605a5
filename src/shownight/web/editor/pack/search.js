// Finds the rows that hold every word searched for, whatever its case and accents.

/** @import { Entry, Row } from "../types.js" */

/** @type {WeakMap<Entry, string>} */
const haystacks = new WeakMap();

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {string} query @returns {(row: Row) => boolean} */
export function matcher(query) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  return ({ entry }) => words.every((word) => haystackOf(entry).includes(word));
}

/** @param {Entry} entry */
function haystackOf(entry) {
  let haystack = haystacks.get(entry);
  if (haystack === undefined) {
    haystack = folded(
      Object.values(entry)
        .flat()
        .filter((value) => typeof value === "string")
        .join("\n"),
    );
    haystacks.set(entry, haystack);
  }
  return haystack;
}

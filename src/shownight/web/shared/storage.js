// What a page remembers. A browser that forbids storage still plays; it only forgets.

/** @param {"localStorage" | "sessionStorage"} area */
const memory = (area) => ({
  /** @param {string} key @returns {any} */
  get(key) {
    try {
      return JSON.parse(window[area].getItem(`shownight.${key}`) ?? "null");
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {unknown} value Null forgets. */
  set(key, value) {
    try {
      if (value === null) window[area].removeItem(`shownight.${key}`);
      else window[area].setItem(`shownight.${key}`, JSON.stringify(value));
    } catch {
      // Forbidden or full.
    }
  },
});

/** Outlives the tab. */
export const onDevice = memory("localStorage");
/** Outlives a reload. */
export const inTab = memory("sessionStorage");

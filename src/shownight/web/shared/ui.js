// The pages' one door to Preact and htm.

import { render } from "../vendor/preact-htm.js";

export {
  html,
  render,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../vendor/preact-htm.js";

/** @typedef {import("preact").ComponentChildren} Drawing */

/** Draw a page into its `#app` element. @param {import("preact").VNode} page */
export function mount(page) {
  render(page, /** @type {HTMLElement} */ (document.getElementById("app")));
}

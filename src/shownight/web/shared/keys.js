// A letter that works anywhere on the page.

import { useLayoutEffect, useRef } from "./ui.js";

/** @param {string | null} letter In upper case. @param {() => void} press */
export function useKey(letter, press) {
  // One lasting listener: a listener replaced while a key is on its way would miss that key.
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = ({ key, ctrlKey, metaKey, altKey, repeat }) => {
      if (ctrlKey || metaKey || altKey || repeat) return;
      if (key.toUpperCase() === letter) latest.current();
    };
    if (letter) addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [letter]);
}

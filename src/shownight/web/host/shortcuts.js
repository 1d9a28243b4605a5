// Keys for the next step and the pause. Someone who uses speech input can turn them off.

import { onDevice } from "../shared/storage.js";
import { html, useLayoutEffect, useState } from "../shared/ui.js";
import { tr } from "../shared/words.js";
import { changed, Tick } from "../shared/fields.js";

// A presenter's clicker sends Page Down or the right arrow.
const NEXT_KEYS = ["n", "pagedown", "arrowright"];

/** @param {{onNext: () => unknown, onPause: () => unknown}} props */
export function Shortcuts({ onNext, onPause }) {
  const [isOn, setOn] = useState(onDevice.get("shortcuts") ?? true);
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const isTyping = /** @type {Element} */ (event.target).matches(
        "select, input:not([type=checkbox])",
      );
      const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
      const key = event.key.toLowerCase();
      const action = NEXT_KEYS.includes(key) ? onNext : key === "p" && onPause;
      if (!isOn || !action || isTyping || isTaken) return;
      event.preventDefault();
      if (!event.repeat) action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  const toggle = changed(({ checked }) => {
    onDevice.set("shortcuts", checked);
    setOn(checked);
  });
  return html`<div class="shortcuts">
    <${Tick}
      label=${tr("console.shortcuts")}
      hint=${tr("console.shortcuts.hint")}
      checked=${isOn}
      onChange=${toggle}
    />
  </div>`;
}

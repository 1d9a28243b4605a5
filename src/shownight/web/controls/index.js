// Draws a panel's controls by their kind and purpose, and knows no show's rules.

import { html, useEffect } from "../shared/ui.js";
import { render } from "../shared/words.js";
import { Button } from "./button.js";
import { Choose } from "./choose.js";
import { Counts } from "./counts.js";
import { Entry } from "./entry.js";
import { Keyboard } from "./keyboard.js";
import { PickPerson } from "./pickperson.js";

/** @import { Control, View } from "../shared/types.js" @import { Desk } from "./desk.js" */

const KINDS = {
  button: Button,
  choose: Choose,
  counts: Counts,
  entry: Entry,
  keyboard: Keyboard,
  pickperson: PickPerson,
};

/** @param {{controls: Control[], desk: Desk}} props */
export function Controls({ controls, desk }) {
  /** What is half typed or unfolded stays with its control while others come and go.
   * @param {Control} control */
  const draw = (control) => {
    const { kind, command } = control;
    const key =
      kind === "button"
        ? `${command.type} ${command.text ?? render(control.label)}`
        : `${kind} ${command} ${control.purpose}`;
    return html`<${KINDS[kind]} key=${key} control=${control} desk=${desk} />`;
  };
  return controls.length > 0 && html`<div class="controls">${controls.map(draw)}</div>`;
}

/** When the control in focus has gone, focus moves to the first that is marked `data-focus`.
 * @param {View} view */
export function useFocus({ turn, phase, panel }) {
  useEffect(() => {
    if (!document.activeElement?.matches("body, [tabindex]:not([data-focus])")) return;
    /** @type {HTMLElement | null} */ (document.querySelector("[data-focus]"))?.focus({
      preventScroll: true,
    });
  }, [turn, phase, panel.controls.length]);
}

// The fields and folds that the host's pages are built from.

import { html } from "./ui.js";

/** @import { Drawing } from "./ui.js" */

/** A card that folds away under its title.
 * @param {{title: string, open?: boolean, children: Drawing}} props */
export const Fold = ({ title, open, children }) =>
  html`<details class="card" open=${open}>
    <summary>${title}</summary>
    <div class="stack">${children}</div>
  </details>`;

/** A check box or a radio button. Other props go to the input.
 * @param {{label: string, hint?: string}} props */
export const Tick = ({ label, hint, ...input }) =>
  html`<label class="tick">
    <input type="checkbox" ...${input} />
    <span>${label} ${hint && html`<span class="hint">${hint}</span>`}</span>
  </label>`;

/** Other props go to the `select`.
 * @param {{label: string, options: [value: string | number, text: string][]}} props */
export const Select = ({ label, options, ...select }) =>
  html`<label class="field">
    ${label}
    <select ...${select}>
      ${options.map(([value, text]) => html`<option key=${value} value=${value}>${text}</option>`)}
    </select>
  </label>`;

/** A change handler that is given its field.
 * @param {(field: HTMLInputElement) => unknown} take */
export const changed = (take) => (/** @type {Event} */ event) =>
  take(/** @type {HTMLInputElement} */ (event.currentTarget));

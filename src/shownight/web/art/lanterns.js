// Paper lanterns on a string, each larger than the last. A right answer lights one.

import { html } from "../shared/ui.js";
import { render } from "../shared/words.js";
import { ink } from "./inks.js";

/** @param {{steps: import("../shared/types.js").Step[]}} props */
export default function Lanterns({ steps }) {
  const lanterns = steps.map(({ label, mark }, index) => {
    const style = { "--size": 0.66 + (0.34 * (index + 1)) / steps.length, "--hue": ink(index) };
    return html`<div class="lantern lantern-${mark}" style=${style}>
      <${Lantern} label=${render(label)} />
    </div>`;
  });
  return html`<div class="lanterns" style=${{ "--count": steps.length }}>${lanterns}</div>`;
}

/** @param {{label: string}} props */
function Lantern({ label }) {
  return html`<svg viewBox="-56 -58 112 116">
    <path class="lantern-cord" d="M0-58v20M0 40v14m-6-13-2 11m14-11 2 11" />
    <path class="lantern-rays"
      d="M-47-28l-8-6M-52 0h-9m14 28-8 6M47-28l8-6M52 0h9M47 28l8 6M-30-41l-4-7m64 7 4-7" />
    <path class="lantern-paper" d="M-17-34C-54-30-54 30-17 34h34C54 30 54-30 17-34z" />
    <path class="lantern-ribs" d="M-12-34C-34-24-34 24-12 34M12-34C34-24 34 24 12 34M0-34v68" />
    <path class="lantern-caps" d="M-17-40h34v7h-34zM-17 33h34v7h-34z" />
    <text dy=".35em" font-size=${Math.min(34, 146 / label.length)}>${label}</text>
    <path class="lantern-tear" d="M-30 14 30-14" />
  </svg>`;
}

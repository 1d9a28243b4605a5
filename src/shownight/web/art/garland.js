// Bunting along the top of the big screen.

import { html } from "../shared/ui.js";
import { ink } from "./inks.js";

const SWAGS = 8;
const FLAGS = 7;
const [SPAN, SAG] = [240, 15];

export function Garland() {
  const flags = Array.from({ length: SWAGS * FLAGS }, (_, flag) => {
    const along = (((flag % FLAGS) + 0.5) / FLAGS) * 2 - 1;
    const [x, y] = [((flag + 0.5) * SPAN) / FLAGS, SAG * (1 - along ** 2)];
    return html`<path d="M-14 0h28L0 25z" fill=${ink(flag)}
      transform="translate(${x} ${y}) rotate(${-14 * along})" />`;
  });
  return html`<svg class="garland" viewBox="0 0 ${SWAGS * SPAN} 42" aria-hidden="true">
    ${flags}
    <path d="M0 0${`q${SPAN / 2} ${2 * SAG} ${SPAN} 0`.repeat(SWAGS)}" fill="none"
      stroke="var(--ink)" stroke-width="2.5" />
  </svg>`;
}

// The big wheel. It says where it stopped only once it has.

import { lazily } from "../art/lazily.js";
import { html } from "../shared/ui.js";
import { tr } from "../shared/words.js";

/** @typedef {import("../shared/types.js").WheelBlock & {travel?: number}} WheelBlock */

export const BANKRUPT = -2;
const LOSE_A_TURN = -1;

const BigWheel = lazily("big-wheel");

/** @param {{block: WheelBlock}} props */
export function Wheel({ block }) {
  return html`<div class="big-wheel ${block.travel ? "big-wheel-turning" : ""}" role="img"
    aria-label=${describe(block)}><${BigWheel} block=${block} /></div>`;
}

/** @param {number} value */
export function valueName(value) {
  if (value === BANKRUPT) return tr("screen.bankrupt");
  if (value === LOSE_A_TURN) return tr("screen.lose_turn");
  return tr("screen.amount", { amount: value });
}

/** @param {WheelBlock} block */
function describe({ values, stopped_at: stop, travel }) {
  if (travel) return tr("screen.wheel.turning");
  if (stop === null) return tr("screen.wheel.waiting");
  return tr("screen.wheel.stopped", { value: valueName(values[stop]) });
}

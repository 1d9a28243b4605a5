// Lets a flick of the wheel press the button that spins it.

import { html, useRef } from "../shared/ui.js";
import { tr } from "../shared/words.js";

const SHORTEST_FLICK_PX = 30;

/** @param {{desk: import("../controls/desk.js").Desk, children: unknown}} props */
export function Flick({ desk, children }) {
  const start = useRef({ x: 0, y: 0 });
  const spin = desk.controls.filter((each) => each.kind === "button").find(({ motif }) => motif === "wheel");
  const handlers = spin && {
    /** @param {PointerEvent & {currentTarget: Element}} event */
    onPointerDown({ x, y, pointerId, currentTarget }) {
      start.current = { x, y };
      currentTarget.setPointerCapture(pointerId);
    },
    /** @param {PointerEvent} event */
    onLostPointerCapture({ x, y }) {
      if (Math.hypot(x - start.current.x, y - start.current.y) >= SHORTEST_FLICK_PX) desk.send(spin.command);
    },
  };
  return html`<div class="flick ${spin ? "armed" : ""}" ...${handlers}>
    ${children}<p class="hint">${spin && tr("web.flick")}</p>
  </div>`;
}

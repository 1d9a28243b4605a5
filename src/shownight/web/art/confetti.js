// A shower of paper for a finale. It falls twice, and not at all under reduced motion.

import { html } from "../shared/ui.js";
import { ink, scatter } from "./inks.js";

const PIECES = 90;

export function Confetti() {
  const pieces = Array.from({ length: PIECES }, (_, piece) => {
    const style = {
      left: `${scatter(piece, 1) * 100}%`,
      background: ink(piece),
      animationDelay: `${0.6 + scatter(piece, 2) * 3}s`,
      animationDuration: `${3 + scatter(piece, 3) * 2}s`,
      "--drift": scatter(piece, 4) - 0.5,
    };
    return html`<i style=${style}></i>`;
  });
  return html`<div class="confetti" aria-hidden="true">${pieces}</div>`;
}

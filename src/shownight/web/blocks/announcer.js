// Tells a screen reader what the room can see: each question, the board spelled out, and results.

import { spellOut } from "./board.js";
import { answerLetter } from "./choices.js";
import { describe } from "./media.js";
import { html } from "../shared/ui.js";
import { render, tr } from "../shared/words.js";

const ROWS_READ = 3;

/** Each line is a node of its own, so only those that change are read out.
 * @param {{view: import("../shared/types.js").View | null}} props */
export function Announcer({ view }) {
  const lines = new Set(view?.scene.blocks.flatMap(linesOf));
  return html`<div class="unseen" aria-live="polite">
    ${[...lines].map((line) => html`<p key=${line}>${line}</p>`)}
  </div>`;
}

/** @param {import("../shared/types.js").Block} block @returns {string[]} */
function linesOf(block) {
  switch (block.kind) {
    case "text":
      return block.tone === "credit" ? [] : [render(block.words)];
    case "board":
      return [spellOut(block)];
    case "choices":
      return [
        block.question,
        ...(block.media?.kind === "picture" ? [describe(block.media)] : []),
        ...block.options.map((text, n) => `${answerLetter(n)}. ${text}`),
      ];
    case "bars":
      return block.bars.map(
        ({ option, percent }) => `${answerLetter(option)}. ${tr("screen.percent", { percent })}`,
      );
    case "standings":
      return block.rows
        .filter((_, index) => block.motif === "banks" || index < ROWS_READ)
        .map(({ rank, name, score }) => tr("screen.placed", { rank, name, score }));
    default:
      return [];
  }
}

// What a file was read as: its entries with their right answers, and all that was assumed or skipped.

import { html } from "../../shared/ui.js";
import { tr, trAround } from "../../shared/words.js";

/** @import { Drawing } from "../../shared/ui.js" @import { Phrase, Question, Reading } from "../types.js" */

// Only a longer list scrolls: many systems hide the bar, and a note out of sight is never read.
const MOST_IN_FULL = 15;

/** @param {Reading} reading */
export function summaryOf(reading) {
  if (!reading.playable) return tr("editor.import.unplayable");
  const counts = /** @type {const} */ (["questions", "phrases", "skipped"])
    .filter((part) => reading[part].count)
    .map((part) => tr(`editor.count.${part}`, { count: reading[part].count }));
  return counts.join(", ");
}

/** @param {{reading: Reading}} props */
export function Doubts({ reading: { format, skipped, assumed } }) {
  /** @param {string} title @param {Drawing[]} lines */
  const list = (title, lines) =>
    lines.length > 0 &&
    html`<div class="doubts">
      <h3>${title}</h3>
      <ul class=${lines.length > MOST_IN_FULL ? "long" : ""} tabindex="0" aria-label=${title}>
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>
    </div>`;
  return html`<p class="hint">${tr("editor.import.read_as", { format })}</p>
    ${list(
      tr("editor.import.skipped"),
      skipped.first.map(({ where, reason, text }) => [
        trAround("editor.import.skip", { where: html`<b>${where}</b>`, reason: html`${reason}` }),
        text && html`<p class="hint" dir="auto">${text}</p>`,
      ]),
    )}
    <${More} excerpt=${skipped} />
    ${list(tr("editor.import.assumed"), assumed)}`;
}

/** @param {{reading: Reading}} props */
export function Entries({ reading }) {
  /** @param {(string | null | undefined)[]} details */
  const small = (details) =>
    html`<p class="hint" dir="auto">${details.filter(Boolean).join(" · ")}</p>`;
  /** @param {Question} question */
  const question = ({ text, options, answer, category, difficulty, explanation, media }) =>
    html`<p dir="auto">${text}</p>
      <p class="answers">
        ${options.map((option, index) =>
          index === answer
            ? html`<b class="right"
                ><span class="unseen">${tr("editor.right")}${" "}</span><bdi>${option}</bdi></b
              >`
            : html`<bdi>${option}</bdi>`,
        )}
      </p>
      ${small([
        category,
        difficulty && tr(`editor.level.${difficulty}`),
        media && tr(`editor.media.has.${media.kind}`),
        explanation,
      ])}`;
  /** @param {Phrase} phrase */
  const phrase = ({ text, category, clue }) =>
    html`<p dir="auto">${text}</p>
      ${small([category, clue])}`;
  /** @template T @param {string} kind @param {{count: number, first: T[]}} excerpt
   * @param {(entry: T) => Drawing} draw */
  const section = (kind, excerpt, draw) =>
    excerpt.count > 0 &&
    html`<section class="card stack">
      <h2>${tr(`editor.${kind}`)}</h2>
      <ol class="read-entries" aria-label=${tr(`editor.${kind}`)}>
        ${excerpt.first.map((entry) => html`<li>${draw(entry)}</li>`)}
      </ol>
      <${More} excerpt=${excerpt} />
    </section>`;
  return [
    section("questions", reading.questions, question),
    section("phrases", reading.phrases, phrase),
  ];
}

/** @param {{excerpt: {count: number, first: unknown[]}}} props */
const More = ({ excerpt: { count, first } }) =>
  count > first.length &&
  html`<p class="hint">${tr("editor.import.more", { count: count - first.length })}</p>`;

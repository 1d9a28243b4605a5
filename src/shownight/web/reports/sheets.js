// The three printed sheets. Only the key holds a right answer.

import { answerLetter } from "../blocks/choices.js";
import { html } from "../shared/ui.js";
import { tr } from "../shared/words.js";
import { Medium } from "./medium.js";

/** @import { Printed, Question } from "./types.js" @import { Drawing } from "../shared/ui.js" */
/** @typedef {{title: string, first: number, entries: Printed[]}} Quiz */

const SHORT_OPTION = 18;
const LONG_OPTION = 42;

/** @param {Question} question */
const isWrittenIn = ({ options }) => options.length === 1;

/** @param {Quiz & {kind: string, draw: (entry: Printed) => Drawing}} props */
function Sheet({ kind, title, first, entries, draw }) {
  const credits = new Set(entries.map(({ question }) => question.credit).filter(Boolean));
  return html`<section class="sheet sheet-${kind}" data-theme="day" aria-label=${tr(`reports.paper.${kind}`)}>
    <header>
      <h2 dir="auto">${title}</h2>
      <p>${tr(`reports.paper.${kind}`)}</p>
    </header>
    ${kind !== "key" &&
    html`<p class="signing">
      ${tr("reports.paper.name")}<span class="rule" />${tr("reports.paper.score")}<span class="rule short" />
      ${tr("reports.paper.out_of", { count: entries.length })}
    </p>`}
    ${kind === "answers" && html`<p class="hint">${tr("reports.paper.how")}</p>`}
    <ol start=${first}>
      ${entries.map((entry, index) => html`<li><b>${first + index}.</b><div dir="auto">${draw(entry)}</div></li>`)}
    </ol>
    ${kind !== "answers" && [...credits].map((credit) => html`<p class="hint" dir="auto">${credit}</p>`)}
  </section>`;
}

/** @param {Printed} entry */
function asQuestion({ question, is_puzzle: isPuzzle }) {
  const { text, options, category, media } = question;
  const longest = Math.max(...options.map(({ length }) => length));
  const across = longest > LONG_OPTION ? 1 : longest > SHORT_OPTION ? 2 : 4;
  const option = (/** @type {string} */ text, /** @type {number} */ index) =>
    html`<p><span class="ring">${answerLetter(index)}</span>${" "}<span>${text}</span></p>`;
  return html`${isPuzzle && html`<p>${category && `${category}. `}${tr("reports.paper.gaps")}</p>`}
    <p class=${isPuzzle ? "gaps" : "posed"}>${text}</p>
    <${Medium} key=${media?.id} media=${media} />
    ${isWrittenIn(question)
      ? !isPuzzle && html`<span class="rule" />`
      : html`<div class="options" style=${{ "--across": across }}>${options.map(option)}</div>`}`;
}

/** @param {Printed} entry */
const asBlank = ({ question }) =>
  isWrittenIn(question)
    ? html`<span class="rule" />`
    : question.options.map((_, index) => html`<span class="ring">${answerLetter(index)}</span>`);

/** @param {Printed} entry */
const asKey = ({ question }) =>
  html`<p>${question.text}</p>
    <p class="posed">
      ${!isWrittenIn(question) && html`<span class="ring">${answerLetter(question.answer)}</span> `}${question.options[question.answer]}
    </p>
    ${question.explanation && html`<p class="hint">${question.explanation}</p>`}`;

/** @param {string} kind @param {(entry: Printed) => Drawing} draw */
const sheet = (kind, draw) => (/** @type {Quiz} */ quiz) => html`<${Sheet} kind=${kind} draw=${draw} ...${quiz} />`;

export const SHEETS = {
  questions: sheet("questions", asQuestion),
  answers: sheet("answers", asBlank),
  key: sheet("key", asKey),
};

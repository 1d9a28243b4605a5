// The list of past games, newest first.

import { html, useState } from "../shared/ui.js";
import { language, render, tr } from "../shared/words.js";
import { More, named, useFetched, Waiting } from "./parts.js";
import { linkTo } from "./place.js";

/** @import { Listed } from "./types.js" */

export const Games = () =>
  html`<section class="card stack"><h2>${tr("reports.games")}</h2><${Page} skip=${0} /></section>`;

/** @param {{skip: number}} props */
function Page({ skip }) {
  const { found, problem } = useFetched(`games?skip=${skip}`);
  const [goesOn, setGoesOn] = useState(false);
  if (!found) return html`<${Waiting} problem=${problem} />`;
  if (!found.total) return html`<p>${tr("reports.games.none")}</p>`;
  const next = skip + found.games.length;
  return html`<ul class="rows games">${found.games.map(row)}</ul>
    ${goesOn ? html`<${Page} skip=${next} />` : html`<${More} left=${found.total - next} onMore=${() => setGoesOn(true)} />`}`;
}

/** @param {Listed} game */
function row(game) {
  const names = game.names.map(named).join(", ");
  const count = game.seats - game.names.length;
  return html`<li key=${game.id} style=${{ "--show": `var(--${game.colour})` }}>
    <a href=${linkTo({ game: game.id })}>
      <span><b dir="auto">${render(game.title)}</b> <${Unfinished} game=${game} /></span>
      <span dir="auto">${count ? tr("reports.games.and_more", { names, count }) : names}</span>
      <span class="hint">${whenAndWhere(game)}</span>
    </a>
  </li>`;
}

/** @param {{game: {finished: boolean}}} props */
export const Unfinished = ({ game }) => !game.finished && html`<span class="badge">${tr("reports.unfinished")}</span>`;

/** @param {Listed} game */
export function whenAndWhere({ code, number, played_at }) {
  // The browser knows the region, which decides the order of day and month.
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  const when = new Date(played_at * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return `${when} · ${code ? tr("reports.games.hosted", { code, number }) : tr("reports.games.local")}`;
}

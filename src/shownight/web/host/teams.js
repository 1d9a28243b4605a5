// Forms the teams, and says how a team answers.

import { Confirm, submitted } from "../shared/forms.js";
import { html } from "../shared/ui.js";
import { tr } from "../shared/words.js";
import { Tick } from "../shared/fields.js";

const MODES = ["balanced", "picked", "assigned"];

/** @param {import("./live.js").Hosting} props */
export function Teams({ live: { send }, view: { room } }) {
  const form = submitted(({ names, mode }) =>
    send({ type: "set_teams", mode, names: names.split("\n").filter((name) => name.trim()) }),
  );
  const hasTeams = room.teams.length > 0;
  /** @param {string} mode */
  const radio = (mode) =>
    html`<${Tick}
      type="radio"
      name="mode"
      value=${mode}
      label=${tr(`console.teams.${mode}`)}
      defaultChecked=${mode === (hasTeams ? room.team_mode : MODES[0])}
    />`;
  /** @param {import("../shared/types.js").Team} team */
  const row = ({ seat, name, size, members }) =>
    html`<li key=${seat}>
      <b dir="auto">${name}</b> ${tr("console.teams.size", { count: size })}
      <p class="hint">${[...members, ...(size > members.length ? ["…"] : [])].join(", ")}</p>
    </li>`;
  return html`<p>${tr("console.teams.rule")}</p>
    ${
      hasTeams &&
      html`<ul class="rows">
        ${room.teams.map(row)}
      </ul>`
    }
    <form class="stack" aria-label=${tr("console.teams")} onSubmit=${form}>
      <label class="field">
        ${tr("console.teams.names")}<textarea
          name="names"
          rows="3"
          required
          defaultValue=${tr("console.teams.suggested")}
        />
      </label>
      <div role="radiogroup" aria-label=${tr("console.teams.mode")}>${MODES.map(radio)}</div>
      <button class="button">${tr(hasTeams ? "console.teams.again" : "console.teams.make")}</button>
    </form>
    ${
      hasTeams &&
      html`<${Confirm}
        label=${tr("console.teams.none")}
        onConfirm=${() => send({ type: "set_teams", names: [] })}
      />`
    }`;
}

// Downloads a room's results, and leads to its report.

import { useAttempt } from "../shared/api.js";
import { download } from "../shared/download.js";
import { Problem } from "../shared/forms.js";
import { html } from "../shared/ui.js";
import { tr } from "../shared/words.js";

/** @param {{host: import("./main.js").Host, code: string}} props */
export function Results({ host, code }) {
  const [attempt, problem] = useAttempt();
  /** @param {string} extension */
  const save = (extension) =>
    attempt(() => download(`rooms/${code}/results.${extension}`, { key: host.key }));
  /** @param {string} extension */
  const button = (extension) =>
    html`<button class="button" onClick=${() => save(extension)}>
      ${tr(`console.results.${extension}`)}
    </button>`;
  return html`<div class="cluster">
      <a class="button" href="/reports?game=${code}" target="reports">${tr("console.report")}</a>
      ${["xlsx", "csv"].map(button)}
    </div>
    <${Problem} text=${problem} />`;
}

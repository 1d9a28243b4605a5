// Downloads a room's results. A plain link cannot carry the host's key.

import { request, useAttempt } from "../shared/api.js";
import { Problem } from "../shared/forms.js";
import { html } from "../shared/ui.js";
import { tr } from "../shared/words.js";

const KEEP_FILE_MS = 60_000;

/** @param {{host: import("./main.js").Host, code: string}} props */
export function Results({ host, code }) {
  const [attempt, problem] = useAttempt();
  /** @param {string} extension */
  async function download(extension) {
    const reply = await request(`rooms/${code}/results.${extension}`, { key: host.key });
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), { href, download: `shownight-${code}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  }
  /** @param {string} extension */
  const button = (extension) =>
    html`<button class="button" onClick=${() => attempt(() => download(extension))}>
      ${tr(`console.results.${extension}`)}
    </button>`;
  return html`<div class="cluster">${["xlsx", "csv"].map(button)}</div>
    <${Problem} text=${problem} />`;
}

// What can be done with a pack as a whole. Each waits until every edit is saved.

import { ApiError, useAttempt } from "../../shared/api.js";
import { Confirm, Problem } from "../../shared/forms.js";
import { html } from "../../shared/ui.js";
import { hasWords, tr } from "../../shared/words.js";
import { NameForm } from "../parts.js";
import { about, ask, download, packPage, packPath, send } from "../server.js";

/** @import { Workbench } from "./workbench.js" */

/** @template T @param {Workbench} bench @param {(path: string) => Promise<T>} action */
async function onceSaved(bench, action) {
  if (!(await bench.autosave.flush())) throw new ApiError(bench.autosave.problem, 0);
  return action(packPath(bench.name));
}

const open = (/** @type {{name: string}} */ { name }) => location.assign(packPage(name));

/** @param {{bench: Workbench}} props */
export function CopyForm({ bench }) {
  const copy = (/** @type {string} */ name) =>
    onceSaved(bench, () => ask("packs", { body: { name, copy_of: bench.name } })).then(open);
  return html`<${NameForm}
    label=${tr("editor.copy.name")}
    action=${tr("editor.copy")}
    suggested=${tr("editor.copy.suggested", { name: bench.name })}
    onName=${copy}
  />`;
}

/** @param {{bench: Workbench}} props */
export function PackMenu({ bench }) {
  const [attempt, problem] = useAttempt();
  const unfinished = [...bench.remarks.values()].filter(({ faults }) => faults.length).length;
  const withMedia = bench.now.lists.questions.filter(
    ({ entry }) => "media" in entry && entry.media,
  ).length;
  /** @param {string} extension */
  const exportButton = (extension) =>
    html`<button
      class="button small"
      onClick=${() => attempt(() => onceSaved(bench, (path) => download(`${path}/export${extension}`)))}
    >
      ${hasWords(`editor.export${extension}`) ? tr(`editor.export${extension}`) : extension}
    </button>`;
  const rename = (/** @type {string} */ name) =>
    onceSaved(bench, (path) => ask(path, { method: "PATCH", body: { name } })).then(open);
  async function remove() {
    await onceSaved(bench, (path) => send(path, { method: "DELETE" }));
    location.assign("/packs");
  }
  return html`<h3>${tr("editor.export")}</h3>
    <div class="cluster">${about.exports.map(exportButton)}</div>
    ${withMedia > 0 && html`<p class="hint">${tr("editor.export.media", { count: withMedia })}</p>`}
    ${unfinished > 0 && html`<p class="hint">${tr("editor.export.unfinished", { count: unfinished })}</p>`}
    ${
      !bench.isReadOnly &&
      html`<${NameForm}
          key=${bench.name}
          label=${tr("editor.rename.name")}
          action=${tr("editor.rename")}
          suggested=${bench.name}
          onName=${rename}
        />
        <${CopyForm} bench=${bench} />
        <${Confirm}
          label=${tr("editor.delete_pack")}
          question=${tr("editor.delete_pack.question")}
          onConfirm=${() => attempt(remove)}
        />`
    }
    <${Problem} text=${problem} />`;
}

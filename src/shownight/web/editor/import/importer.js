// An import under review. The file is read again after every change, and nothing is stored until Save.

import { changed, Tick } from "../../shared/fields.js";
import { ApiError, useAttempt } from "../../shared/api.js";
import { Problem, submitted } from "../../shared/forms.js";
import { html, useEffect, useState } from "../../shared/ui.js";
import { tr } from "../../shared/words.js";
import { Masthead, NameField, Uses } from "../parts.js";
import { about, packPage, upload } from "../server.js";
import { Columns } from "./columns.js";
import { HintFields } from "./hints.js";
import { Doubts, Entries, summaryOf } from "./reading.js";

/** @import { Hints, Reading } from "../types.js" */
/** @typedef {{file?: File, text?: string}} Arrival */

const PAUSE_MS = 250;

/** @param {{arrival: Arrival}} props */
export function Importer({ arrival }) {
  const [text, setText] = useState(arrival.text ?? "");
  const [hints, setHints] = useState(/** @type {Hints} */ ({}));
  const fileName = arrival.file?.name ?? tr("editor.import.pasted");
  /** @param {string} path @param {object} [more] */
  async function post(path, more) {
    const file = arrival.file ?? new Blob([text]);
    const most = about.limits.file_bytes;
    if (file.size > most)
      throw new ApiError(tr("server.upload_large", { count: most / 2 ** 20 }), 413);
    const plan = JSON.stringify({ file_name: fileName, hints, ...more });
    return upload(`${path}?${new URLSearchParams({ plan })}`, file);
  }
  const { reading, problem, isStale } = useReading(() => post("import/preview"), [text, hints]);
  const good = problem ? null : reading;
  const tables = reading?.tables ?? [];
  const onHints = (/** @type {Hints} */ more) => setHints({ ...hints, ...more });

  return html`<${Masthead}
      title=${tr("editor.import.title", { name: fileName })}
      back=${[tr("editor.title"), "/packs"]}
    />
    <main class="columns importer" aria-busy=${String(isStale)}>
      <section class="card stack">
        <h2 aria-live="polite">
          ${isStale ? tr("editor.import.reading") : good ? summaryOf(good) : tr("editor.import.failed")}
        </h2>
        <${Problem} text=${problem} />
        ${good && html`<${Doubts} reading=${good} />`}
        ${
          !arrival.file &&
          html`<label class="field">
            ${tr("editor.import.mend")}
            <textarea
              class="pasted"
              rows="6"
              dir="auto"
              value=${text}
              onInput=${changed(({ value }) => setText(value))}
            ></textarea>
          </label>`
        }
      </section>
      <section class="card stack">
        <h2>${tr("editor.import.keep")}</h2>
        <${Saver}
          suggested=${fileName.replace(/(.)\.\w+$/, "$1").slice(0, about.limits.name)}
          mendable=${good?.mendable ?? 0}
          isReady=${good?.playable && !isStale}
          onSave=${(/** @type {object} */ how) => post("import", how)}
        />
        ${good && html`<${Uses} shows=${good.shows} />`}
      </section>
      ${tables.length > 0 && html`<${Columns} tables=${tables} hints=${hints} onHints=${onHints} />`}
      <${HintFields}
        tables=${tables}
        hints=${hints}
        onHints=${onHints}
        onReset=${() => setHints({})}
      />
      <div class="stack">${good && html`<${Entries} reading=${good} />`}</div>
    </main>`;
}

/** The latest reading that worked stays, so that the choice which broke it can be taken back.
 * @param {() => Promise<Reading>} read @param {unknown[]} inputs */
function useReading(read, inputs) {
  const [got, setGot] = useState({
    reading: /** @type {Reading | null} */ (null),
    problem: "",
    inputs: /** @type {unknown[]} */ ([]),
  });
  useEffect(() => {
    let isWanted = true;
    /** @param {Partial<typeof got>} news */
    const take = (news) =>
      isWanted && setGot((before) => ({ ...before, problem: "", inputs, ...news }));
    const start = () =>
      read().then(
        (reading) => take({ reading }),
        (error) => take({ problem: error.message }),
      );
    const timeout = setTimeout(start, got.inputs.length ? PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timeout);
    };
  }, inputs);
  return { ...got, isStale: inputs.some((input, index) => input !== got.inputs[index]) };
}

/** @param {{suggested: string, mendable: number, isReady: boolean,
 *   onSave: (how: object) => Promise<{name: string}>}} props */
function Saver({ suggested, mendable, isReady, onSave }) {
  const [name, setName] = useState(suggested);
  const [keepsSkipped, setKeepsSkipped] = useState(true);
  const [taken, setTaken] = useState(/** @type {string | null} */ (null));
  const [attempt, problem] = useAttempt();
  /** @param {"refuse" | "replace" | "append"} ifTaken */
  const save = (ifTaken) =>
    attempt(async () => {
      try {
        const stored = await onSave({ name, if_taken: ifTaken, keep_skipped: keepsSkipped });
        location.assign(packPage(stored.name));
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 409 && ifTaken === "refuse"))
          throw error;
        setTaken(name);
      }
    });
  /** @param {"replace" | "append"} way */
  const choice = (way) =>
    html`<button type="button" class="button" disabled=${!isReady} onClick=${() => save(way)}>
      ${tr(`editor.import.${way}`)}
    </button>`;
  return html`<form class="stack" onSubmit=${submitted(() => save("refuse"))}>
    <${NameField} value=${name} onInput=${changed(({ value }) => setName(value))} />
    ${
      mendable > 0 &&
      html`<${Tick}
        label=${tr("editor.import.keep_skipped", { count: mendable })}
        checked=${keepsSkipped}
        onChange=${changed(({ checked }) => setKeepsSkipped(checked))}
      />`
    }
    <button class="button primary" disabled=${!isReady}>${tr("editor.import.save")}</button>
    ${
      taken === name &&
      html`<div class="stack notice-box">
        <p role="alert">${tr("editor.import.taken", { name })}</p>
        <div class="cluster">${choice("append")}${choice("replace")}</div>
      </div>`
    }
    <${Problem} text=${problem} />
  </form>`;
}

// A show's options as fields, built from its JSON schema. An option with no label still gets one.

import { html } from "../shared/ui.js";
import { hasWords, tr } from "../shared/words.js";
import { Tick } from "../shared/fields.js";

/** @import { Format, Schema } from "../shared/types.js" */

/** Shown first, in this order. The rest wait under "More options". */
const COMMON = ["questions", "rounds", "seconds", "speed_bonus", "hold", "dash", "last_lap"];
/** When everyone answers at once, a timer keeps the room together.
 * @type {Record<string, Record<string, unknown>>} */
const SUGGESTED = { crowd: { seconds: 20 }, everyone: { seconds: 30 } };

/** @param {{format: Format}} props */
export function OptionFields({ format }) {
  const options = format.options.properties;
  /** @param {string} name */
  const field = (name) =>
    html`<${OptionField}
      name=${name}
      schema=${options[name]}
      first=${SUGGESTED[format.format]?.[name] ?? options[name].default}
    />`;
  // A browser cannot point at a wrong value while it is folded away.
  const unfold = (/** @type {{currentTarget: HTMLDetailsElement}} */ event) =>
    (event.currentTarget.open = true);
  return html`<div class="fields">${COMMON.filter((name) => name in options).map(field)}</div>
    <details onInvalidCapture=${unfold}>
      <summary>${tr("console.more_options")}</summary>
      <div class="fields">
        ${Object.keys(options)
          .filter((name) => !COMMON.includes(name))
          .map(field)}
      </div>
    </details>`;
}

/** @param {{name: string, schema: Schema, first: any}} props */
function OptionField({ name, schema, first }) {
  const key = `console.option.${name}`;
  const label = hasWords(key) ? tr(key) : name.replaceAll("_", " ");
  const hint = hasWords(`${key}.hint`) ? tr(`${key}.hint`) : "";
  const id = `option.${name}`;
  if (schema.type === "boolean") {
    return html`<${Tick} name=${id} label=${label} hint=${hint} defaultChecked=${first} />`;
  }
  const limits =
    schema.type === "integer"
      ? { type: "number", required: true, min: schema.minimum, max: schema.maximum }
      : { maxlength: schema.maxLength };
  return html`<label class="field ${schema.type === "array" ? "wide" : ""}">
    ${label}
    <input
      name=${id}
      ...${limits}
      defaultValue=${Array.isArray(first) ? first.join(" ") : (first ?? "")}
    />
    ${hint && html`<span class="hint">${hint}</span>`}
  </label>`;
}

/** @param {Record<string, string>} values Those of a form with `OptionFields`. @param {Format}
 *   format */
export function optionsIn(values, format) {
  const options = Object.entries(format.options.properties);
  return Object.fromEntries(
    options.map(([name, schema]) => [name, read(values[`option.${name}`], schema)]),
  );
}

/** What cannot be read goes as typed, and the server says what is wrong with it.
 * @param {string | undefined} typed @param {Schema} schema @returns {unknown} */
function read(typed = "", schema) {
  if (schema.type === "boolean") return Boolean(typed);
  if (schema.type === "string") return typed;
  if (schema.type === "array") {
    // Commas part the values in "100,200", but group digits in "1,000" and in "500 1,500".
    const areGrouping = /\S\s+\S|,0\d\d/.test(typed);
    const plain = areGrouping ? typed.replace(/,(?=\d{3}\b)/g, "") : typed;
    return (plain.match(/[^\s,]+/g) ?? []).map((word) => read(word, schema.items ?? {}));
  }
  if (!typed) return undefined;
  return Number.isFinite(Number(typed)) ? Number(typed) : typed;
}

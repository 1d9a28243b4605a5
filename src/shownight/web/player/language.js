// A phone speaks the language last picked on it, or else its browser's.

import { onDevice } from "../shared/storage.js";
import { html } from "../shared/ui.js";
import { language, languages, loadWords, tr } from "../shared/words.js";

export const loadOwnWords = (picked = onDevice.get("language")) =>
  loadWords({ wanted: picked ? [picked] : navigator.languages });

export function LanguagePicker() {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  function pick({ currentTarget: { value } }) {
    onDevice.set("language", value);
    // If the server is away, the words come when the socket is back.
    loadOwnWords(value).catch(() => {});
  }
  return html`<select class="language" aria-label=${tr("web.language")} value=${language}
    onChange=${pick}>
    ${Object.entries(languages).map(
      ([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`,
    )}
  </select>`;
}

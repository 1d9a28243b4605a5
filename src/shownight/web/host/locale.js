// The language of the big screen and the host's pages, and the currency of every page.

import { useAttempt } from "../shared/api.js";
import { changed, Select } from "../shared/fields.js";
import { Problem, submitted } from "../shared/forms.js";
import { html } from "../shared/ui.js";
import { language, languages, tr } from "../shared/words.js";

const POINTS = "points";
const COMMON_SIGNS = ["$", "€", "£", "CHF", "¥", "₹"];

/** @param {{host: import("./main.js").Host}} props */
export function Locale({ host: { info, change } }) {
  const [attempt, problem] = useAttempt();
  const signs = new Set([...COMMON_SIGNS, info.currency].filter((sign) => sign && sign !== POINTS));
  const pickTyped = submitted(({ sign }, form) =>
    attempt(() => change({ currency: sign.trim() }).then(() => form.reset())),
  );
  return html`<${Select}
      label=${tr("web.language")}
      value=${language}
      options=${Object.entries(languages)}
      onChange=${changed(({ value }) => attempt(() => change({ language: value })))}
    />
    <p class="hint">${tr("console.language.hint")}</p>
    <${Select}
      label=${tr("console.currency")}
      value=${info.currency}
      options=${[
        ["", tr("console.currency.usual")],
        [POINTS, tr("console.currency.points")],
        ...[...signs].map((sign) => [sign, sign]),
      ]}
      onChange=${changed(({ value }) => attempt(() => change({ currency: value })))}
    />
    <form class="entry" onSubmit=${pickTyped}>
      <label class="field">
        ${tr("console.currency.other")}<input name="sign" required autocomplete="off" />
      </label>
      <button class="button">${tr("console.currency.use")}</button>
    </form>
    <${Problem} text=${problem} />`;
}

// The end of a solo game: once more, or back to the choice of shows.

import { useAttempt } from "../shared/api.js";
import { Problem } from "../shared/forms.js";
import { startSolo } from "../shared/solo.js";
import { onDevice } from "../shared/storage.js";
import { html } from "../shared/ui.js";
import { tr } from "../shared/words.js";

/** @param {{code: string, view: import("../shared/types.js").View}} props */
export function Again({ code, view }) {
  const [attempt, problem] = useAttempt();
  const last = onDevice.get("solo");
  const wish = last?.code === code ? last.wish : { show: view.show, name: view.you?.name };
  return html`<${Problem} text=${problem} />
    <div class="controls">
      <button class="button primary" data-focus onClick=${() => attempt(() => startSolo(wish))}>
        ${tr("web.solo.again")}
      </button>
      <a class="button" href=${onDevice.get("hostKey") ? "/host" : "/"}>${tr("web.solo.other")}</a>
    </div>`;
}

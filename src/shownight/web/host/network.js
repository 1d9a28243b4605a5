// The address that phones use, and links that are for one phone only.

import { useAttempt } from "../shared/api.js";
import { Problem } from "../shared/forms.js";
import { html, useState } from "../shared/ui.js";
import { tr } from "../shared/words.js";
import { generate } from "../vendor/lean-qr.js";
import { changed, Select } from "../shared/fields.js";

/** @import { Host } from "./main.js" */

/** @param {{host: Host}} props */
export function Network({ host: { info, change } }) {
  const [attempt, problem] = useAttempt();
  return html`<${Select}
      label=${tr("console.address")}
      value=${info.address}
      options=${info.addresses.map((address) => [address, address])}
      onChange=${changed(({ value }) => attempt(() => change({ address: value })))}
    />
    <p class="hint">${tr("console.address.hint")}</p>
    <${Problem} text=${problem} />`;
}

/** The link holds the host's key, so it shows only when asked for.
 * @param {{host: Host, code: string}} props */
export function Remote({ host, code }) {
  const [isShown, setShown] = useState(false);
  const url = `${host.info.address}/host#${new URLSearchParams({ key: host.key, room: code })}`;
  return html`<p>${tr("console.remote.warning")}</p>
    <button class="button" onClick=${() => setShown(!isShown)}>
      ${tr(isShown ? "console.remote.hide" : "console.remote")}
    </button>
    ${isShown && html`<${PrivateLink} url=${url} about=${tr("console.remote.about")} />`}`;
}

/** Its QR code is drawn here, so that the secret in it goes into no request.
 * @param {{url: string, about: string}} props */
export function PrivateLink({ url, about }) {
  /** @param {HTMLCanvasElement | null} canvas */
  const draw = (canvas) => canvas && generate(url).toCanvas(canvas);
  return html`<canvas class="qr" role="img" aria-label=${tr("console.qr")} ref=${draw} />
    <label class="field">
      ${about}<input readonly value=${url} onFocus=${changed((field) => field.select())} />
    </label>`;
}

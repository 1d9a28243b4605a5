// Most phones never play alone, so that code stays out of their first load.

import { html, useEffect, useState } from "../shared/ui.js";

/** @param {{part: "Offer" | "Again"}} props The rest go to that part. */
export function Solo({ part, ...props }) {
  const [solo, setSolo] = useState(/** @type {typeof import("./solo.js") | null} */ (null));
  useEffect(() => void import("./solo.js").then(setSolo), []);
  return solo && html`<${solo[part]} ...${props} />`;
}

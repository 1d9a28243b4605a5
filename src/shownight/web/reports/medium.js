// A question's picture or, where that cannot be shown, the words that stand for it.

import { request } from "../shared/api.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { tr } from "../shared/words.js";
import { key } from "./place.js";

/** @param {{media: import("./types.js").Media | null}} props */
export function Medium({ media }) {
  const [url, setUrl] = useState("");
  useEffect(() => {
    setUrl("");
    if (media?.kind !== "picture") return;
    const made = request(`media/${media.id}`, { key })
      .then(async (reply) => URL.createObjectURL(await reply.blob()))
      .catch(() => "");
    let wanted = true;
    made.then((url) => wanted && setUrl(url));
    return () => {
      wanted = false;
      made.then(URL.revokeObjectURL);
    };
  }, [media?.id]);
  if (!media) return null;
  if (url) return html`<img class="picture" src=${url} alt=${media.alt} />`;
  return html`<p class="hint" dir="auto">${tr(`reports.question.${media.kind}`, { alt: media.alt })}</p>`;
}

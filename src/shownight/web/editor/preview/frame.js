// The entry on the real big screen: a page of its own at 1280 by 720, scaled down to fit.

import { changed, Tick } from "../../shared/fields.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../shared/ui.js";
import { render, tr } from "../../shared/words.js";
import { about } from "../server.js";
import { sceneWith, suits } from "./scenes.js";

/** @import { Entry } from "../types.js" */

const [WIDTH, HEIGHT] = [1280, 720];

/** @param {{entry: Entry}} props */
export function Preview({ entry }) {
  const frame = useRef(/** @type {HTMLIFrameElement | null} */ (null));
  const [scale, setScale] = useState(0);
  const [greetings, setGreetings] = useState(0);
  const [wanted, setWanted] = useState(/** @type {unknown} */ (null));
  const [isRevealed, setRevealed] = useState(false);
  const backdrops = about.backdrops.filter((scene) => suits(scene, entry));
  const backdrop = backdrops.find((scene) => scene === wanted) ?? backdrops.at(-1);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setScale(contentRect.width / WIDTH));
    observer.observe(/** @type {Element} */ (frame.current?.parentElement));
    const listening = new AbortController();
    addEventListener(
      "message",
      ({ source }) => source === frame.current?.contentWindow && setGreetings((count) => count + 1),
      listening,
    );
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);
  useEffect(() => {
    if (greetings && backdrop)
      frame.current?.contentWindow?.postMessage(
        sceneWith(backdrop, entry, isRevealed),
        location.origin,
      );
  }, [greetings, backdrop, entry, isRevealed]);

  return html`<section class="card stack" aria-label=${tr("editor.preview")}>
    <div class="screen-frame">
      <iframe
        ref=${frame}
        src="/static/editor/preview/screen.html"
        title=${tr("editor.preview")}
        width=${WIDTH}
        height=${HEIGHT}
        style=${{ scale: String(scale) }}
      ></iframe>
    </div>
    <div class="cluster spread">
      <div class="tabs" role="group" aria-label=${tr("editor.preview.show")}>
        ${backdrops.map(
          (scene) =>
            html`<button
              aria-pressed=${String(scene === backdrop)}
              onClick=${() => setWanted(scene)}
            >
              ${render(scene.title)}
            </button>`,
        )}
      </div>
      <${Tick}
        label=${tr("editor.preview.reveal")}
        checked=${isRevealed}
        onChange=${changed(({ checked }) => setRevealed(checked))}
      />
    </div>
  </section>`;
}

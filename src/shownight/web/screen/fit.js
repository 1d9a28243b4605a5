// Nothing on the big screen scrolls or clips: a box's content takes the largest type that fits it.

import { html, useLayoutEffect, useRef } from "../shared/ui.js";

const SMALLEST = 0.3;
const HALVINGS = 7;

/**
 * `most` is the largest font size, in rem. The box must get its height from the layout around it.
 * @param {{most: number, name: string, children: unknown}} props
 */
export function Fit({ most, name, children }) {
  const content = useRef(/** @type {HTMLElement | null} */ (null));
  const refit = () => content.current && fit(content.current, most);
  useLayoutEffect(() => void refit());
  useLayoutEffect(() => {
    // Waiting for a frame keeps the observer from reporting a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    for (const element of [content.current, content.current?.parentElement]) {
      if (element) observer.observe(element);
    }
    return () => observer.disconnect();
  }, [most]);
  return html`<div class="fit ${name}"><div ref=${content}>${children}</div></div>`;
}

/** @param {HTMLElement} content @param {number} most */
function fit(content, most) {
  const box = /** @type {HTMLElement} */ (content.parentElement);
  /** @param {number} size */
  const fitsAt = (size) => {
    content.style.fontSize = `${size}rem`;
    return content.offsetHeight <= box.clientHeight;
  };
  if (fitsAt(most)) return;
  let [fits, overflows] = [SMALLEST, most];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const size = (fits + overflows) / 2;
    if (fitsAt(size)) fits = size;
    else overflows = size;
  }
  fitsAt(fits);
}

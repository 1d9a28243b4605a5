// The barker's megaphone, shown while the host reads a question out.

import { html } from "../shared/ui.js";

export function Megaphone() {
  return html`<svg class="megaphone" viewBox="0 0 200 124" aria-hidden="true">
    <g transform="rotate(-10 80 60)">
      <path fill="var(--art-blue)" d="M44 72l4 36q9 6 17-2l-3-28z" />
      <path fill="var(--cream)" d="M24 50 128 16v92L24 74z" />
      <path fill="var(--art-red)" d="M45 43l21-7v52l-21-7zM87 29l21-6v78l-21-6z" />
      <rect fill="var(--art-gold)" x="10" y="47" width="16" height="30" rx="6" />
      <ellipse fill="var(--art-gold)" cx="128" cy="62" rx="14" ry="47" />
      <ellipse fill="var(--soot)" cx="130" cy="62" rx="5" ry="30" />
      <path class="megaphone-call" d="M158 36l22-12M162 62h26M158 88l22 12" />
    </g>
  </svg>`;
}

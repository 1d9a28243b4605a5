// Draws any block of a scene or a panel. Every drawing takes its size from its container.

import { html } from "../shared/ui.js";
import { Bars } from "./bars.js";
import { Board } from "./board.js";
import { Choices } from "./choices.js";
import { Kit } from "./kit.js";
import { Path } from "./path.js";
import { Standings } from "./standings.js";
import { Tally } from "./tally.js";
import { Text } from "./text.js";
import { Wheel } from "./wheel.js";

/** @type {Record<string, (props: {block: any}) => unknown>} */
const DRAWINGS = {
  bars: Bars,
  board: Board,
  choices: Choices,
  kit: Kit,
  path: Path,
  standings: Standings,
  tally: Tally,
  text: Text,
  wheel: Wheel,
};

/** @param {{block: import("../shared/types.js").Block}} props */
export function Block({ block }) {
  const Drawing = DRAWINGS[block.kind] ?? Plain;
  return html`<${Drawing} block=${block} />`;
}

/** A kind that this page does not know still shows the text it holds.
 * @param {{block: object}} props */
function Plain({ block }) {
  const texts = Object.entries(block).filter(([key, v]) => key !== "kind" && typeof v === "string");
  return texts.map(([, words]) => html`<${Text} block=${{ words, tone: "news" }} />`);
}

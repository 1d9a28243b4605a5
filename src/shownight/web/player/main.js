// The player's page: straight to a seat that this device holds, or else to the door.

import { html, mount, useState } from "../shared/ui.js";
import { useLocale } from "../shared/words.js";
import { Door } from "./door.js";
import { Game } from "./game.js";
import { loadOwnWords } from "./language.js";
import { forgetSeat, keepSeat, seatIn } from "./seats.js";

const linkedCode = location.pathname.match(/^\/r\/(\w+)/)?.[1].toUpperCase() ?? "";
const handedOver = new URLSearchParams(location.hash.slice(1)).get("seat");
addEventListener("hashchange", () => location.reload());

/** @param {string} code @param {string} token */
function sitDown(code, token) {
  keepSeat(code, token);
  history.replaceState(null, "", `/r/${code}`);
  return { code, token };
}

function Player() {
  useLocale();
  const [seat, setSeat] = useState(() => {
    const token = linkedCode && (handedOver ?? seatIn(linkedCode));
    return token ? sitDown(linkedCode, token) : null;
  });
  const [door, setDoor] = useState({ code: linkedCode, news: "" });
  if (!seat) {
    const onSeat = (/** @type {string} */ code, /** @type {string} */ token) =>
      setSeat(sitDown(code, token));
    return html`<${Door} ...${door} onSeat=${onSeat} />`;
  }
  /** @param {string} news The key of why the seat is gone. */
  const onGone = (news) => {
    forgetSeat(seat.code, seat.token);
    setDoor({ code: seat.code, news });
    setSeat(null);
  };
  return html`<${Game} ...${seat} onGone=${onGone} />`;
}

await loadOwnWords();
mount(html`<${Player} />`);

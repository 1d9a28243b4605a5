// The seats that this device holds. A tab keeps its own, so two tabs can be two players.

import { inTab, onDevice } from "../shared/storage.js";

/** @param {string} code @returns {string | null} The token. */
export const seatIn = (code) => inTab.get(`seat.${code}`) ?? onDevice.get(`seat.${code}`);

/** @param {string} code @param {string} token */
export function keepSeat(code, token) {
  for (const memory of [inTab, onDevice]) memory.set(`seat.${code}`, token);
}

/** @param {string} code @param {string} token */
export function forgetSeat(code, token) {
  for (const memory of [inTab, onDevice]) {
    if (memory.get(`seat.${code}`) === token) memory.set(`seat.${code}`, null);
  }
}

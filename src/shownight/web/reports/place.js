// What the page's address asks for, and the host key that the console has left on this device.

import { onDevice } from "../shared/storage.js";

export const asked = new URLSearchParams(location.search);

/** @type {string | null} */
export const key = onDevice.get("hostKey");

/** Empty values are left out. @param {Record<string, string | null>} values */
export const queryOf = (values) =>
  String(new URLSearchParams(/** @type {string[][]} */ (Object.entries(values).filter(([, value]) => value))));

/** @param {Record<string, string | null>} values */
export const linkTo = (values) => `/reports?${queryOf(values)}`;

/** Keep a choice over a reload. @param {Record<string, string | null>} values */
export const remember = (values) => history.replaceState(null, "", linkTo(values));

/** @param {string} name */
export const packPath = (name) => `packs/${encodeURIComponent(name)}`;

// Requests to the server. A failure is always an `ApiError` whose message a person can act on.

import { useState } from "./ui.js";
import { render, tr } from "./words.js";

const KEEP_FILE_MS = 60_000;

export class ApiError extends Error {
  /** @param {string} message @param {number} status 0 if the server was not reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @typedef {{method?: string, body?: unknown, key?: string | null}} Asking */

/** @param {string} path Below `/api/`. @param {Asking} [asking] */
export async function request(path, { body, key, method = body ? "POST" : "GET" } = {}) {
  const headers = {
    "Content-Type": "application/json",
    ...(key && { Authorization: `Bearer ${key}` }),
  };
  const reply = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) }).catch(
    () => {
      throw new ApiError(tr("web.unreachable"), 0);
    },
  );
  if (reply.ok) return reply;
  const told = await reply.json().catch(() => ({ error: tr("web.unreachable") }));
  throw new ApiError(render(told.message ?? told.error), reply.status);
}

/** @param {string} path @param {Asking} [asking] @returns {Promise<any>} */
export const api = async (path, asking) => (await request(path, asking)).json();

/** Saves a file under the name that the server gives it. A plain link cannot carry the key.
 * @param {string} path @param {Asking} asking */
export async function download(path, asking) {
  const reply = await request(path, asking);
  const told = reply.headers.get("Content-Disposition") ?? "";
  const name = told.split("UTF-8''")[1] ?? told.split('"')[1];
  const file = await reply.blob().catch(() => {
    throw new ApiError(tr("web.unreachable"), 0);
  });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** Runs one request at a time, and keeps the reason for its failure.
 * @returns {[attempt: (action: () => Promise<unknown>) => Promise<void>, problem: string]} */
export function useAttempt() {
  const [problem, setProblem] = useState("");
  const [running] = useState({ now: false });
  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    if (running.now) return;
    running.now = true;
    setProblem("");
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setProblem(error.message);
    } finally {
      running.now = false;
    }
  }
  return [attempt, problem];
}

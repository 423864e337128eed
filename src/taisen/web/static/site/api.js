/** The server's HTTP API. */

import { _ } from "./i18n.js";

export class ApiError extends Error {
  /**
   * @param {number} status the HTTP status, or 0 if no whole answer came
   * @param {string} [message] the server's own words, if it sent any
   */
  constructor(status, message = _("The server cannot be reached. Check the connection and try again.")) {
    super(message);
    this.status = status;
  }
}

/**
 * Sends a request and returns the answer. Any failure is thrown as an `ApiError`.
 * @param {string} method
 * @param {string} path under `api/`
 * @param {unknown} [body]
 * @param {RequestInit} [more] such as a body that is not JSON
 * @returns {Promise<any>}
 */
export async function call(method, path, body, more) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), ...more }).catch(
    () => null,
  );
  if (!response) throw new ApiError(0);
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => undefined);
  if (!response.ok) throw new ApiError(response.status, answer?.message);
  if (answer === undefined) throw new ApiError(0);
  return answer;
}

/** No event says that the reader has stopped a page from loading, so a visit is given up after this long. */
const VISIT_TIMEOUT_MS = 10_000;

/** @type {Promise<unknown> | undefined} */
let visiting;

/**
 * Goes to another page.
 * @param {string} path from the site's home
 * @param {{replace?: boolean}} [options] `replace` leaves this page out of the history, so that Back skips it
 */
export function visit(path, { replace = false } = {}) {
  visiting = new Promise((resolve) => {
    addEventListener("pagehide", resolve, { once: true });
    setTimeout(resolve, VISIT_TIMEOUT_MS);
  });
  location[replace ? "replace" : "assign"](new URL(path, document.baseURI));
}

/** Waits until the page has been left, if `visit` has begun to leave it. */
export async function pendingVisit() {
  await visiting;
}

/** The server's HTTP API. */

import { _ } from "./i18n.js";

/**
 * The answer to a request. A refusal is thrown, with the server's words as its message.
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
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  throw new Error(answer?.message ?? _("The server cannot be reached. Check the connection and try again."));
}

/** @param {string} path from the site's home */
export function visit(path) {
  location.assign(new URL(path, document.baseURI));
}

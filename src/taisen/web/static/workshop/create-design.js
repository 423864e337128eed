/** Creates a deck or a field on the server, and opens its editor. */

import { call, visit } from "../site/api.js";
import { contentOf } from "./merge.js";

/** @param {import("./types.js").Content} content */
export async function createDesign(content) {
  const { id } = await call("POST", "designs", contentOf(content));
  visit(`d/${id}`);
}

/** Draws the portraits of singers. */

import { all } from "../../site/dom.js";
import { portrait } from "../art/index.js";

/** @import {Pack} from "../types.js" */

/**
 * Draws a portrait in each element that has a `data-singer`.
 * @param {Pack} pack
 */
export function drawPortraits({ singers }) {
  for (const element of all("[data-singer]"))
    element.append(portrait(singers[element.dataset.singer ?? ""].look, 1));
}

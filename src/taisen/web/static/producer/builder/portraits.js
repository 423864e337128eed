import { all } from "../../site/dom.js";
import { portrait } from "../art/index.js";

/** @import {Pack} from "../types.js" */

/**
 * Draw each singer where the page has left a `data-singer`.
 * @param {Pack} pack
 */
export function drawPortraits({ singers }) {
  for (const place of all("[data-singer]"))
    place.append(portrait(singers[place.dataset.singer ?? ""].look, 1));
}

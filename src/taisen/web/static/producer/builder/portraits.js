/** Draws the portraits of singers. */

import { all } from "../../site/dom.js";
import { singerPortrait } from "../cards/own-picture.js";

/** @import {Pack} from "../types.js" */

/**
 * Draws a portrait in each element that has a `data-singer`.
 * @param {Pack} pack
 */
export function drawPortraits({ singers }) {
  for (const element of all("[data-singer]"))
    element.append(singerPortrait(singers[element.dataset.singer ?? ""]));
}

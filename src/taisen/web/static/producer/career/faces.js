/** Draws the rivals. */

import { portrait } from "../art/index.js";
import { span } from "../cards/symbols.js";

/** @import {Art, Look} from "../art/singer.js" */

/** A rival names every part of her picture, so the class only picks the trimming of her clothes. */
const CLASS = 5;

/** @param {{look: Look, art: Art}} rival */
export const pictureOf = ({ look, art }) => portrait(look, CLASS, art);

/**
 * Returns a round close-up. Standing still, every figure has her head in the same place.
 * @param {{look: Look, art: Art}} rival
 */
export function faceOf({ look, art }) {
  const face = span("rival-face", pictureOf({ look, art: { ...art, pose: "stand", prop: "none" } }));
  face.style.setProperty("--tint", look.colour);
  return face;
}

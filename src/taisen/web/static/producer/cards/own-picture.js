/** Shows a picture that a pack brings with it. */

import { make } from "../../site/dom.js";
import { withFocus } from "../art/draw.js";
import { portrait } from "../art/index.js";

/** @import {Pack, Pictured} from "../types.js" */

/** @param {string} image its path in the pack */
export const addressOf = (image) => `static/packs/${image.split("/").map(encodeURIComponent).join("/")}`;

/**
 * Returns a card's or a singer's own picture, if it has one. In a `.picture`, it is cropped around its focus.
 * @param {Pictured} owner
 */
export function ownPicture({ image, focus }) {
  if (!image) return null;
  const picture = make("img", { className: "own", src: addressOf(image), alt: "", draggable: false });
  return withFocus(picture, focus.x / 100, focus.y / 100);
}

/**
 * Returns a singer's own picture, or else her drawing at class 1.
 * @param {Pack["singers"][string]} singer
 */
export const singerPortrait = (singer) => ownPicture(singer) ?? portrait(singer.look, 1);

/** The one line that says what to do next. */

import { _ } from "../../site/i18n.js";
import { COLOUR_NAMES, HAND_NAMES } from "../board/cell-notation.js";

/** @import {Page, Scene} from "../../match/types.js" */
/** @import {Growth} from "../board/growth.js" */

/**
 * Returns whether the player may start the growth early. When the computer leads each round, the player never
 * has the move after a complete one, so the server offers `stop`, which first takes the computer's piece back.
 * @param {Scene} scene
 */
export const mayGo = ({ legal, can }) => legal.includes("go") || can.includes("stop");

/**
 * @param {Page} page
 * @param {Scene} scene
 * @param {string[]} hands those that may be placed
 * @param {boolean} previewing
 */
export function placingPrompt(page, scene, hands, previewing) {
  const { to_move, match, legal } = scene;
  if (scene.outcome) return "";
  if (to_move === null) return _("Waiting for a rival to join…");
  const colour = COLOUR_NAMES[to_move];
  if (scene.replay) return _("{colour} to move", { colour });
  if (!legal.length) return _("{name} is thinking…", { name: page.nameOf(to_move) });
  if (previewing) return _("Tap it again to place it.");
  if (scene.exercise === "lesson") return _("Tap where the arrow points.");
  const who = match.mode === "screen" ? _("{colour} to move", { colour }) : _("Your move");
  if (hands.length === 1) return _("{who}: place {hand} too.", { who, hand: HAND_NAMES[hands[0]] });
  return mayGo(scene)
    ? _("{who}: place a piece, or Go.", { who })
    : _("{who}: pick a hand and a cell.", { who });
}

/** @param {number} pieces how many are on the board. The forecast leaves out one that has opened a round */
export function forecastPrompt(pieces) {
  if (pieces % 2 === 0) return _("If Go were pressed now. Tap to go back.");
  return _("As of round {round}. Tap to go back.", { round: (pieces - 1) / 2 });
}

/** @param {Growth} growth */
export function growthPrompt({ begun, finished, current, countdown: count }) {
  if (!begun) return count ? _("Growing in {count}…", { count }) : _("All set. Press Go!");
  if (finished || !current) return "";
  return current.kind === "spread"
    ? _("Generation {number}: spreading", { number: current.generation })
    : _("Generation {number}: capturing", { number: current.generation });
}

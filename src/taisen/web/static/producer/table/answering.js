/**
 * Decides how a person is asked for an answer. It reads only what both players can see, so that how they are
 * asked, and how soon they pass, tells nothing of a face-down card.
 */

/** @import {Scene} from "../types.js" */

/** In an untimed match, the seconds after which the page passes on a minor move. */
export const PASS_SECONDS = 3;
/** These moves decide games, and most happenings answer one of them. They always wait for a tap. */
const MAJOR_MOVES = ["event", "happen"];

/**
 * Returns the kind of move that the reader is asked to answer, if there is one.
 * @param {Scene} scene
 */
const moveToAnswer = ({ view, legal }) => (legal.includes("pass") ? view.pending.at(-1)?.move : undefined);

/**
 * Returns whether the page counts down to a pass. With a clock, the server does.
 * @param {Scene} scene
 */
export function passesUnlessHeld(scene) {
  const move = moveToAnswer(scene);
  return scene.match.mode === "online" && !scene.clock && move !== undefined && !MAJOR_MOVES.includes(move);
}

/**
 * Returns whether the player who holds a shared screen may keep it, and ask the rival aloud. At the end of a
 * turn it changes hands anyway.
 * @param {Scene} scene
 */
export function mayAskAloud(scene) {
  const move = moveToAnswer(scene);
  return scene.match.mode === "screen" && move !== undefined && move !== "end";
}

/** Decides how a person is asked for an answer. The page never passes up an answer that they could make. */

/** @import {Scene} from "../types.js" */

const [MIN_PASS_SECONDS, MAX_PASS_SECONDS] = [1.5, 4];
/** These moves decide games, and most happenings answer one of them. They always wait for a tap. */
const MAJOR_MOVES = ["event", "happen"];

/**
 * Returns the seconds after which the page passes in an untimed match. They vary as a person's do, so that the
 * rival cannot tell this pass from the tap of a player who could have answered.
 */
export const secondsToPass = () => MIN_PASS_SECONDS + Math.random() * (MAX_PASS_SECONDS - MIN_PASS_SECONDS);

/**
 * Returns the kind of move that the reader is asked to answer, if there is one.
 * @param {Scene} scene
 */
const moveToAnswer = ({ view, legal }) => (legal.includes("pass") ? view.pending.at(-1)?.move : undefined);

/**
 * Returns whether the page counts down to a pass, which it does only if no card can answer. With a clock, the server does.
 * @param {Scene} scene
 */
export function passesUnlessHeld(scene) {
  const move = moveToAnswer(scene);
  const isMinor = move !== undefined && !MAJOR_MOVES.includes(move);
  return scene.match.mode === "online" && !scene.clock && isMinor && scene.legal.length === 1;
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

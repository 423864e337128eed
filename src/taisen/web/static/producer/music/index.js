/** Plays the singers' themes, one at a time. */

import { speaker } from "../../site/sound.js";
import { score } from "./score.js";
import { perform } from "./synth.js";

/** @import {Look} from "../art/singer.js" */
/** @import {Note} from "./score.js" */

/** Events come every turn, so a show plays only the start of a long theme. */
const SHOW_BARS = 2;
const APPLAUSE = { instrument: "crowd", at: 0, length: 2, pitch: 0 };
/** The time that the last theme has to fade, and the next one to be scheduled. */
const CHANGEOVER_SECONDS = 0.08;

/** @type {GainNode | undefined} */
let playing;

/** @type {(notes: Note[], delay?: number) => void} */
function play(notes, delay = 0) {
  const output = speaker();
  if (!output || document.hidden) return;
  const now = output.context.currentTime;
  playing?.gain.setTargetAtTime(0, now, CHANGEOVER_SECONDS / 5);
  playing = new GainNode(output.context);
  playing.connect(output);
  perform(notes, playing, now + CHANGEOVER_SECONDS + delay);
}

/**
 * Plays a singer's theme, after `delay` seconds.
 * @type {(look: Look, rank: number, delay?: number) => void}
 */
export const playTheme = (look, rank, delay) => play(score(look, rank), delay);

/**
 * Plays the start of a singer's theme to a cheering crowd.
 * @type {(look: Look, rank: number) => void}
 */
export const playShow = (look, rank) => play([...score(look, rank, SHOW_BARS), APPLAUSE]);

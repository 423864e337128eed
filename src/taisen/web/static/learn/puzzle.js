/** The puzzle page. It keeps the moves so far, and the server plays the rival's best answer to each. */

import { call } from "../site/api.js";
import { onActivate, toast } from "../site/controls.js";
import { one } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { Exercise, pageData, say } from "./exercise.js";
import { markSolved } from "./solved-puzzles.js";

/** @import {Position} from "./exercise.js" */
/** @typedef {{moves: string[], scenes: Position[], streak?: number | null}} Progress */

const { game, number, firstScene } = pageData;
const path = `puzzles/${game}/${number}`;

/** @type {Progress[]} the start, and where each of the learner's moves has led */
const steps = [{ moves: [], scenes: [firstScene] }];
const latest = () => steps[steps.length - 1];

const puzzle = new Exercise("puzzle", {
  async play(move) {
    enableButtons(false, false);
    try {
      steps.push(await call("POST", path, { moves: [...latest().moves, move] }));
      show(latest().scenes);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      goBackTo(steps.length);
    }
  },
  end(won) {
    if (won) markSolved(game, number);
    say(won ? praise(latest().streak) : _("Not quite. There is a way to win."));
    one("#retry").hidden = won;
    one("#next-exercise").hidden = !won;
  },
});

/** @param {number | null | undefined} streak only the puzzle of the day has one */
function praise(streak) {
  if (!streak) return _("Solved!");
  return ngettext("Solved! Your streak is {count} day.", "Solved! Your streak is {count} days.", streak);
}

/** @param {Position[]} scenes */
function show(scenes) {
  for (const scene of scenes) puzzle.show(scene);
  enableButtons(
    scenes.some(({ legal }) => legal.length),
    steps.length > 1,
  );
}

/** @param {number} length how many steps of the attempt to keep */
function goBackTo(length) {
  steps.length = length;
  say(firstScene.caption);
  show(latest().scenes.slice(-1));
}

/**
 * @param {boolean} hint
 * @param {boolean} undo
 */
function enableButtons(hint, undo) {
  one("#hint").hidden = !hint;
  one("#undo").toggleAttribute("disabled", !undo);
}

one("#retry").addEventListener("click", () => goBackTo(1));
one("#undo").addEventListener("click", () => goBackTo(steps.length - 1));
onActivate(one("#hint"), async () => {
  const asked = latest();
  const { move, wins } = await call("POST", `${path}/hint`, { moves: asked.moves });
  if (asked !== latest()) return;
  if (wins) (await puzzle.scenePlayer.table).advise({ [move]: 1 });
  else say(_("No move wins from here any more. Press Undo, and try another way."));
});
show([firstScene]);

/** A puzzle. The page keeps the moves so far, and the server answers the last with its best. */

import { call } from "../site/api.js";
import { onUse, toast } from "../site/controls.js";
import { one } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Exercise, say, setting } from "./exercise.js";
import { markSolved } from "./solved-puzzles.js";

/** @import {Position} from "./exercise.js" */
/** @typedef {{moves: string[], scenes: Position[]}} Progress */

const { game, number, opening } = setting;
const path = `puzzles/${game}/${number}`;

/** @type {Progress[]} the opening, and where each of the learner's moves has led */
const trail = [{ moves: [], scenes: [opening] }];
const latest = () => trail[trail.length - 1];

const puzzle = new Exercise("puzzle", {
  async play(move) {
    offerHelp(false, false);
    try {
      trail.push(await call("POST", path, { moves: [...latest().moves, move] }));
      show(latest().scenes);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      goBackTo(trail.length);
    }
  },
  end(won) {
    if (won) markSolved(game, number);
    say(won ? _("Solved!") : _("Not quite. There is a way to win."));
    one("#retry").hidden = won;
    one("#onward").hidden = !won;
  },
});

/** @param {Position[]} scenes */
function show(scenes) {
  for (const scene of scenes) puzzle.show(scene);
  offerHelp(
    scenes.some(({ legal }) => legal.length),
    trail.length > 1,
  );
}

/** @param {number} length of the trail that stays */
function goBackTo(length) {
  trail.length = length;
  show(latest().scenes.slice(-1));
}

/**
 * @param {boolean} hint
 * @param {boolean} undo
 */
function offerHelp(hint, undo) {
  one("#hint").hidden = !hint;
  one("#undo").toggleAttribute("disabled", !undo);
}

one("#retry").addEventListener("click", () => goBackTo(1));
one("#undo").addEventListener("click", () => goBackTo(trail.length - 1));
onUse(one("#hint"), async () => {
  const asked = latest();
  const { move } = await call("POST", `${path}/hint`, { moves: asked.moves });
  if (asked === latest()) (await puzzle.tabletop.table).advise({ [move]: 1 });
});
show([opening]);

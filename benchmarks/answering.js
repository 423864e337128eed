/** Counts taps and hand-overs in the games that `answering.py` pipes in, and prints the means. */

import { json } from "node:stream/consumers";
import { mayAskAloud, passesUnlessHeld } from "../src/taisen/web/static/producer/table/answering.js";
import { Curtain } from "../src/taisen/web/static/producer/table/curtain.js";

/** Counts the passes that take a tap in an untimed game online. */
function tapsToPass(steps, alwaysAsks) {
  const takesTap = (scene) => alwaysAsks || !passesUnlessHeld({ ...scene, match: { mode: "online" } });
  return steps.filter(({ scene, move }) => move === "pass" && takesTap(scene)).length;
}

/** Counts how often a shared screen changes hands, after the first player has taken it. */
function handOvers(steps, alwaysAsks) {
  const curtain = new Curtain();
  curtain.raiseFor(0);
  let count = 0;
  for (const step of steps) {
    const scene = { ...step.scene, match: { mode: "screen" } };
    curtain.follow(scene, !alwaysAsks && mayAskAloud(scene));
    if (!curtain.isDown(scene) || (curtain.isAskingAloud(scene) && step.move === "pass")) continue;
    curtain.raiseFor(scene.seat);
    count += 1;
  }
  return count;
}

const games = await json(process.stdin);
const mean = (count) => (games.reduce((sum, steps) => sum + count(steps), 0) / games.length).toFixed(1);

console.log(`${games.length} games; in each, ${mean((steps) => steps.at(-1).scene.view.turn - 1)} changes of turn`);
for (const [name, count] of Object.entries({ "taps to pass online": tapsToPass, "hand-overs": handOvers })) {
  const [byDefault, always] = [false, true].map((alwaysAsks) => mean((steps) => count(steps, alwaysAsks)));
  console.log(`${name}: ${byDefault} by default, ${always} if always asked`);
}

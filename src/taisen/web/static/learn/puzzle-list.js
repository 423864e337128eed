/** The list of puzzles: which are solved, which comes next, and which is today's. */

import { all, one, write } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { solvedIn } from "./solved-puzzles.js";

const DAY = 86_400_000;
/** A prime, so that the days visit every puzzle, and far enough to change the level from day to day. */
const STRIDE = 37;

/** @type {HTMLAnchorElement[]} */
const rungs = all(".rungs a");

function draw() {
  const solved = solvedIn(one("#ladder").dataset.game ?? "");
  for (const [index, rung] of rungs.entries()) {
    if (!solved.has(index + 1)) continue;
    rung.classList.add("solved");
    rung.ariaLabel = _("{number}: solved", { number: index + 1 });
  }
  write(one("#solved"), _("{count} of {total} solved", { count: solved.size, total: rungs.length }));

  const next = rungs.find((rung) => !rung.matches(".solved")) ?? rungs[0];
  Object.assign(one("#unsolved"), {
    href: next.href,
    textContent: _("Puzzle {number}", { number: next.text }),
  });

  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
  const daily = rungs[(day * STRIDE) % rungs.length];
  one("#daily").setAttribute("href", daily.href);
  one("#daily").classList.toggle("solved", daily.matches(".solved"));
}

draw();
addEventListener("pageshow", draw); // going back brings the page as it was left

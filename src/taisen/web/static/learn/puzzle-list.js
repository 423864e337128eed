/** The list of puzzles: which are solved, which comes next, and which is today's. */

import { all, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { solvedIn } from "./solved-puzzles.js";

const DAY = 86_400_000;
/** A prime, so that the days visit every puzzle, and far enough to change the level from day to day. */
const STRIDE = 37;

/** @type {HTMLAnchorElement[]} */
const links = all(".puzzle-grid a");

function draw() {
  const solved = solvedIn(one("#puzzle-list").dataset.game ?? "");
  for (const [index, link] of links.entries()) {
    if (!solved.has(index + 1)) continue;
    link.classList.add("solved");
    link.ariaLabel = _("{number}: solved", { number: index + 1 });
  }
  setText(one("#solved"), _("{count} of {total} solved", { count: solved.size, total: links.length }));

  const next = links.find((link) => !link.matches(".solved")) ?? links[0];
  Object.assign(one("#unsolved"), {
    href: next.href,
    textContent: _("Puzzle {number}", { number: next.text }),
  });

  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
  const daily = links[(day * STRIDE) % links.length];
  one("#daily").setAttribute("href", daily.href);
  one("#daily").classList.toggle("solved", daily.matches(".solved"));
}

draw();
addEventListener("pageshow", draw); // going back brings the page as it was left

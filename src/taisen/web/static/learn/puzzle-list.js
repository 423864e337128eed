/** The list of puzzles: for each level, how many are solved, which comes next, and a page of them to choose from. */

import { all, make, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { solvedIn } from "./solved-puzzles.js";

const PAGE_SIZE = 24;

/** @type {{game: string, levels: Record<string, number[]>, daily: number}} */
const { game, levels, daily } = JSON.parse(one("#page-data").textContent ?? "");

/** @param {number} number */
const pathOf = (number) => `puzzles/${game}/${number}`;

/**
 * @param {number[]} numbers
 * @param {Set<number>} solved
 */
const describeProgress = (numbers, solved) =>
  _("{count} of {total} solved", {
    count: numbers.filter((n) => solved.has(n)).length,
    total: numbers.length,
  });

/**
 * @param {HTMLElement} card
 * @param {number[]} numbers
 * @param {Set<number>} solved
 * @param {number} page
 */
function drawPage(card, numbers, solved, page) {
  const links = numbers.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((number) => {
    const link = make("a", { className: "button", href: pathOf(number) }, String(number));
    if (link.classList.toggle("solved", solved.has(number)))
      link.ariaLabel = _("{number}: solved", { number });
    return link;
  });
  const pages = Math.ceil(numbers.length / PAGE_SIZE);
  one(".puzzle-grid", card).replaceChildren(...links);
  setText(one("output", card), `${page + 1} / ${pages}`);
  for (const button of /** @type {HTMLButtonElement[]} */ (all(".pager button", card))) {
    button.onclick = () => drawPage(card, numbers, solved, (page + Number(button.value) + pages) % pages);
  }
}

/**
 * @param {HTMLElement} card
 * @param {Set<number>} solved
 */
function drawLevel(card, solved) {
  const numbers = levels[card.dataset.level ?? ""];
  const next = numbers.find((number) => !solved.has(number)) ?? numbers[0];
  Object.assign(one("progress", card), { value: numbers.filter((number) => solved.has(number)).length });
  Object.assign(one(".unsolved", card), { href: pathOf(next), text: _("Puzzle {number}", { number: next }) });
  setText(one(".count", card), describeProgress(numbers, solved));
  drawPage(card, numbers, solved, Math.floor(numbers.indexOf(next) / PAGE_SIZE));
}

function draw() {
  const solved = solvedIn(game);
  for (const card of all("[data-level]")) drawLevel(card, solved);
  setText(one("#solved"), describeProgress(Object.values(levels).flat(), solved));
  one("#daily").classList.toggle("solved", solved.has(daily));
}

draw();
// Going back may bring the page as it was left, with the streak of that time.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

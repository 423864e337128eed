/** The study page: it opens the board from a link or from the history, and connects its buttons and keys. */

import { call, visit } from "../../site/api.js";
import { onActivate, toast } from "../../site/controls.js";
import { one } from "../../site/dom.js";
import { lastLevel } from "../../site/start-match.js";
import { linkTo, options, pageData, seats } from "./page-data.js";
import { drawSheets, setUpSheets } from "./sheets.js";
import { Study } from "./study.js";
import { Node } from "./tree.js";

/** @import {ReviewedMove} from "../../match/review.js" */

/** Safari refuses a page that rewrites its address many times a second, as holding an arrow key would. */
const REMEMBER_MS = 150;

// The address holds one position, and the history's entry holds the whole tree, for a reload or Back.
const root = history.state?.tree ? Node.restore(history.state.tree) : new Node();
const study = new Study(root, () => {
  drawSheets(study.current.moves);
  clearTimeout(rememberTimer);
  rememberTimer = setTimeout(remember, REMEMBER_MS);
});
let rememberTimer = 0;
/** @type {{match: string, moves: string[]} | null} the match whose review has yet to be added to the tree */
let unreviewed = pageData.match
  ? { match: pageData.match, moves: pageData.moves }
  : (history.state?.unreviewed ?? null);

function remember() {
  clearTimeout(rememberTimer);
  rememberTimer = 0;
  history.replaceState({ tree: root.save(), unreviewed }, "", linkTo(study.current.moves));
}

/**
 * Marks the mistakes that a match's review has found, and adds each better move as a variation.
 * @param {{match: string, moves: string[]}} game
 */
async function addReview({ match, moves }) {
  /** @type {ReviewedMove[]} */
  const reviewed = await call("GET", `matches/${match}/review`);
  for (const { n, move, best } of reviewed.filter(({ move, best }) => move !== best)) {
    const before = root.after(moves.slice(0, n));
    before.after([move]).verdict = "mistake";
    before.after([best]).verdict = "better";
  }
  unreviewed = null;
  study.goTo(study.current);
}

/** @type {Record<string, () => unknown>} by the id of the button */
const ACTIONS = {
  first: () => study.goTo(root),
  previous: () => study.goTo(study.current.parent),
  next: () => study.goTo(study.current.children[0]),
  last: () => study.goTo(study.current.end),
  remove: () => study.remove(),
  promote: () => study.promote(),
  go: () => study.play("go"),
  retry: () => study.goTo(study.current),
  "show-values": () => study.toggleValues(),
  "show-growth": () => study.toggleGrowth(),
};

/** @type {Record<string, () => unknown>} */
const KEYS = {
  Home: ACTIONS.first,
  End: ACTIONS.last,
  ArrowLeft: ACTIONS.previous,
  ArrowRight: ACTIONS.next,
  ArrowUp: () => study.goTo(study.current.sibling(-1)),
  ArrowDown: () => study.goTo(study.current.sibling(1)),
  Delete: ACTIONS.remove,
  b: () => study.playBest(),
  m: ACTIONS.promote,
  v: ACTIONS["show-values"],
  g: ACTIONS["show-growth"],
};

for (const [id, action] of Object.entries(ACTIONS)) one(`#${id}`).addEventListener("click", action);

document.addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  const target = /** @type {Element} */ (event.target);
  const action = KEYS[key.length > 1 ? key : key.toLowerCase()];
  const movesAControl = target.matches("input") && /^(Arrow|Home|End)/.test(key);
  if (!action || ctrlKey || metaKey || altKey || defaultPrevented || movesAControl) return;
  if (target.closest("dialog")) return;
  event.preventDefault();
  action();
});
// After a click the arrow keys step through the moves. They stay on the field only for whoever tabbed to it.
document.addEventListener("click", ({ detail }) => {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (detail && focused.closest("#board, #hands")) focused.blur();
});
// A button may lead to another page before the timer has run.
addEventListener("click", () => rememberTimer && remember(), true);

onActivate(one("#play-on"), async () => {
  const { moves } = study.current;
  const computer = `bot:${lastLevel("territory")}`;
  const holders = seats[moves.length] ? [computer, "me"] : ["me", computer];
  visit(`m/${(await call("POST", "matches", { game: "territory", options, seats: holders, moves })).id}`);
});

setUpSheets(() => study.current.moves);
root.after(pageData.moves);
study.goTo(root.after(pageData.moves.slice(0, pageData.ply)));
if (unreviewed) addReview(unreviewed).catch((error) => toast(error.message));

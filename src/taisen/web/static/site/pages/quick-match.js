/** The page that waits for a quick match. */

import { visit } from "../api.js";
import { onActivate } from "../controls.js";
import { one } from "../dom.js";
import { beginSearch, currentSearch, leaveQueue, waitForMatch } from "../queue.js";
import { lastDeck, start } from "../start-match.js";

const game = one("#quick").dataset.game ?? "";

/** @param {boolean} searching */
function draw(searching) {
  one("#searching").hidden = !searching;
  one("#stopped").hidden = searching;
}

async function search() {
  if (currentSearch()?.request.game !== game) beginSearch({ game, deck: await lastDeck(game) });
  draw(true);
  // The match takes this page's place in the history, so that Back leads to where the player came from.
  waitForMatch({ replace: true }).then((paired) => draw(paired || currentSearch() !== null));
}

onActivate(one("#meanwhile"), () =>
  start({ game, way: "computer", decks: { mine: currentSearch()?.request.deck } }),
);
onActivate(one("#stop"), async () => (await leaveQueue()) && visit("./"));
onActivate(one("#search"), search);
addEventListener("pageshow", ({ persisted }) => persisted && draw(currentSearch() !== null));

// Back, Forward and a reload go on with a search, but never begin one: its match would be rated.
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (navigation.type === "navigate" || currentSearch()?.request.game === game) search();
else draw(false);

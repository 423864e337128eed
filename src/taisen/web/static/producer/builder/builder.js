/** The deck builder. The server decides whether a deck can be played, and finds the gaps in its promotions. */

import { all, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { change, design, mine, openEditor } from "../../workshop/editor.js";
import { CardDialogs } from "../cards/card-dialogs.js";
import { Tiles } from "../cards/tiles.js";
import { drawAnalysis } from "./analysis.js";
import { add, cards, copies, deckCards, distinct, hasRoomFor, limits, nameOf, remove } from "./deck.js";
import { drawList } from "./deck-contents.js";
import { drawDeckTest } from "./deck-test.js";
import { CardPool } from "./stock.js";

/** @import {Offer} from "../table/card-actions.js" */
/** @import {Spot} from "../types.js" */

/** @type {(spot: Spot) => Offer[]} */
function offersAt({ card }) {
  if (!mine || !card) return [];
  const reason = hasRoomFor(card) ? undefined : _("The deck has no room for another copy.");
  const adding = {
    move: `add ${card}`,
    label: _("Add a copy ({n} in the deck)", { n: copies(card) }),
    reason,
  };
  return copies(card) ? [adding, { move: `remove ${card}`, label: _("Remove a copy") }] : [adding];
}

const sheets = new CardDialogs(cards, offersAt, (move) => {
  const [verb, card] = move.split(" ");
  (verb === "add" ? add : remove)(card);
});
const stock = new CardPool(new Tiles(cards, (spot) => sheets.openCard(spot)));

one("#toggle-list").onclick = () => {
  one("#toggle-list").ariaPressed = String(one(".builder").classList.toggle("showing-list"));
};

for (const choice of /** @type {HTMLSelectElement[]} */ (all("#pack"))) {
  choice.onchange = () => change({ options: { pack: choice.value } });
}

openEditor({
  draw() {
    setText(
      one("#size"),
      limits.size ? `${deckCards().length} / ${limits.size}` : String(deckCards().length),
    );
    stock.draw();
    drawList(sheets);
    drawAnalysis();
    drawDeckTest();
    sheets.refresh();
  },
  exportText: () =>
    deckCards().length
      ? [`# ${design.name}`, ...distinct().map((id) => `${copies(id)} ${nameOf(id)}`), ""].join("\n")
      : "",
  applyImport: change,
});

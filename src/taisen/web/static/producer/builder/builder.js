/** The deck builder. Whether a deck can be played, and where its lines break, is for the server to say. */

import { all, one, write } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { change, design, mine, open, saver } from "../../workshop/editor.js";
import { Sheets } from "../cards/card-dialogs.js";
import { Tiles } from "../cards/tiles.js";
import { drawAnalysis } from "./analysis.js";
import { add, cards, copies, distinct, hasRoomFor, held, limits, nameOf, remove } from "./deck.js";
import { drawList } from "./deck-list.js";
import { drawTrial } from "./deck-test.js";
import { Stock } from "./stock.js";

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

const sheets = new Sheets(cards, offersAt, (move) => {
  const [verb, card] = move.split(" ");
  (verb === "add" ? add : remove)(card);
});
const stock = new Stock(new Tiles(cards, (spot) => sheets.openCard(spot)));

one("#listing").onclick = () => {
  one("#listing").ariaPressed = String(one(".builder").classList.toggle("listing"));
};

for (const choice of /** @type {HTMLSelectElement[]} */ (all("#pack"))) {
  choice.onchange = async () => {
    change({ options: { pack: choice.value } });
    if (await saver.flush()) location.reload();
  };
}

open({
  draw() {
    write(one("#size"), limits.size ? `${held().length} / ${limits.size}` : String(held().length));
    stock.draw();
    drawList(sheets);
    drawAnalysis();
    drawTrial();
    sheets.refresh();
  },
  asText: () =>
    held().length
      ? [`# ${design.name}`, ...distinct().map((id) => `${copies(id)} ${nameOf(id)}`), ""].join("\n")
      : "",
  take: change,
});

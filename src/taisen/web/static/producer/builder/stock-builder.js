/** Builds a deck from a tournament's random stock. */

import { call, visit } from "../../site/api.js";
import { one } from "../../site/dom.js";
import { goToNewMatch } from "../../tournament/follow.js";
import { followWithStatus } from "../../tournament/status.js";
import { Cards } from "../cards/cards.js";
import { countsOf } from "../cards/counts.js";
import { StockDeck } from "./stock-deck.js";

/** @import {Pack} from "../types.js" */

/** @type {{id: string, description: Pack, stock: string[], deck: string[]}} */
const { id, description, stock, deck } = JSON.parse(one("#page-data").textContent ?? "");

const builder = new StockDeck({
  cards: new Cards(description),
  stock: countsOf(stock),
  deck,
  draftKey: `stock-deck/${id}`,
  store: (built) => call("POST", `tournaments/${id}/join`, { deck: built }),
});

followWithStatus(id, ({ match, phase }) => {
  if (phase === "finished") return visit(`t/${id}`, { replace: true });
  return goToNewMatch(match, { replace: true }) || builder.save();
});

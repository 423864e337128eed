/** Shows every card of a pack as it looks in a match, grouped by singer or type. */

import { all, one } from "../../site/dom.js";
import { CardDialogs } from "../cards/card-dialogs.js";
import { Cards, familyOf } from "../cards/cards.js";
import { lazyCard } from "./lazy-card.js";
import { drawPortraits } from "./portraits.js";

const cards = new Cards(JSON.parse(one("#page-data").textContent ?? "").description);
const { tiles } = new CardDialogs(cards);

for (const section of all("[data-family]")) {
  const members = Object.entries(cards.pack.cards).filter(
    ([, card]) => familyOf(card) === section.dataset.family,
  );
  one("ul", section).append(...members.map(([id]) => lazyCard(document, tiles, id)));
  section.hidden = members.length === 0;
}
drawPortraits(cards.pack);

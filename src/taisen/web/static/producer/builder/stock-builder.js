/** Builds a deck from a tournament's random stock. A deck of the right size is saved at once. */

import { call, visit } from "../../site/api.js";
import { make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { loadSetting, saveSetting } from "../../site/storage.js";
import { goToNewMatch } from "../../tournament/follow.js";
import { followWithStatus } from "../../tournament/status.js";
import { CardDialogs } from "../cards/card-dialogs.js";
import { Cards } from "../cards/cards.js";
import { countsOf } from "../cards/counts.js";
import { lazyCard } from "./lazy-card.js";

/** @import {Pack} from "../types.js" */

/** @type {{id: string, description: Pack, stock: string[], deck: string[]}} */
const { id, description, stock, deck: dealt } = JSON.parse(one("#page-data").textContent ?? "");
const cards = new Cards(description);
const { tiles } = new CardDialogs(cards);
const owned = countsOf(stock);
const draftKey = `stock-deck/${id}`;

let saved = dealt;
/** An unfinished deck cannot be saved, so the tab keeps it over a reload and over a match. */
let deck = loadSetting(draftKey, saved, sessionStorage);
let saving = false;
let failure = "";

const slots = Object.keys(description.cards)
  .filter((card) => owned[card])
  .map((card) => {
    const name = cards.name(card);
    const less = stepper("−", _("Remove {card}", { card: name }), () =>
      deck.toSpliced(deck.indexOf(card), 1),
    );
    const more = stepper("+", _("Add {card}", { card: name }), () => [...deck, card]);
    const count = make("b");
    return { card, less, count, more, element: lazyCard(document, tiles, card, less, count, more) };
  });

/**
 * @param {string} sign
 * @param {string} ariaLabel
 * @param {() => string[]} changed returns the deck after a press
 */
function stepper(sign, ariaLabel, changed) {
  const onclick = () => {
    deck = changed();
    saveSetting(draftKey, deck, sessionStorage);
    save();
  };
  return make("button", { className: "step", ariaLabel, onclick }, sign);
}

const isUnsaved = () => deck.length === saved.length && deck !== saved;

/** Sends the deck if it is complete, one request at a time, so that the latest is the one that stays. */
async function save() {
  if (saving || !isUnsaved()) return draw();
  const sent = deck;
  saving = true;
  draw();
  try {
    await call("POST", `tournaments/${id}/join`, { deck: sent });
    [saved, failure] = [sent, ""];
    if (deck === sent) saveSetting(draftKey, null, sessionStorage);
  } catch (error) {
    failure = /** @type {Error} */ (error).message;
  }
  saving = false;
  if (failure) draw();
  else await save();
}

function draw() {
  const counts = countsOf(deck);
  for (const { card, less, count, more, element } of slots) {
    const copies = counts[card] ?? 0;
    setText(count, `${copies}/${owned[card]}`);
    less.disabled = !copies;
    more.disabled = copies >= owned[card];
    element.classList.toggle("in-deck", copies > 0);
  }
  setText(one("#size"), `${deck.length} / ${saved.length}`);
  setText(one("#deck-status"), describeDeck());
}

function describeDeck() {
  if (deck.length !== saved.length) {
    return _("Until this has {size} cards, you play with your last complete deck.", { size: saved.length });
  }
  if (!isUnsaved()) return _("Ready to play");
  return failure || _("Saving…");
}

one("#stock").append(...slots.map(({ element }) => element));
save();
followWithStatus(id, ({ match, phase }) => {
  if (phase === "finished") return visit(`t/${id}`, { replace: true });
  return goToNewMatch(match, { replace: true }) || save();
});

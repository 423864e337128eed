/** Builds the deck of a career or of the day's challenge, and completes or improves it in one tap. */

import { call, visit } from "../../site/api.js";
import { onActivate, toast } from "../../site/controls.js";
import { all, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { StockDeck } from "../builder/stock-deck.js";
import { builtDeck, keepDeck } from "./challenge-deck.js";
import { markSeen } from "./new-cards.js";
import { cards, data } from "./page.js";
import { describeSwaps, without } from "./swaps.js";

/** @type {"career" | "challenge"} */
const mode = data.mode;
const state = await call("GET", mode).catch((error) => {
  toast(error.message);
  throw error;
});
/** @type {string[] | undefined} the deck before the last suggestion, until it is changed by hand */
let undoable;

/** @param {any} held the career or the challenge, as the server has it */
const storedDeck = (held) => (mode === "challenge" && builtDeck(held)) || held.deck;

const source =
  mode === "career"
    ? {
        newCards: state.new,
        draftKey: `career-deck/${state.singer}`,
        store: (/** @type {string[]} */ deck) => call("PUT", "career/deck", { deck }),
      }
    : {
        draftKey: `challenge-deck/${state.day}`,
        store: async (/** @type {string[]} */ deck) => keepDeck(state, deck),
      };

const builder = new StockDeck({
  ...source,
  cards,
  stock: state.stock,
  deck: storedDeck(state),
  onChange() {
    undoable = undefined;
    draw();
  },
});

function draw() {
  const suggest = one("#suggest");
  setText(suggest, builder.isWhole ? _("Improve it") : _("Make it {size}", { size: state.deck.length }));
  // Choosing the best cards is the challenge itself.
  suggest.hidden = builder.isWhole && mode === "challenge";
  one("#swaps").hidden = !undoable;
  setText(one("#swapped"), undoable ? describeSwaps(undoable, builder.deck) : "");
}

/** Starts afresh if the stock or the deck has changed elsewhere, since the next edit here would undo that. */
async function reloadIfStale() {
  await builder.save();
  const stored = builder.stored;
  const latest = await call("GET", mode).catch(() => null);
  if (!latest || builder.stored !== stored) return;
  const sameStock = JSON.stringify(latest.stock) === JSON.stringify(state.stock);
  if (!sameStock || without(storedDeck(latest), stored).length) location.reload();
}

onActivate(one("#suggest"), async () => {
  const before = builder.deck;
  const { deck } = await call("POST", `${mode}/suggestions`, { deck: before });
  if (builder.deck !== before) return;
  if (!describeSwaps(before, deck)) return toast(_("Your stock has nothing better to offer."));
  builder.change(deck);
  undoable = before;
  draw();
});
// A card stays in its place until the filter changes. If it left at once, the next tap would land on its neighbour.
one("#stock").onclick = ({ target }) =>
  /** @type {Element} */ (target).closest(".slot")?.classList.add("touched");
one("#shown").onchange = () => {
  for (const slot of all(".touched")) slot.classList.remove("touched");
};
one("#undo").onclick = () => undoable && builder.change(undoable);
onActivate(one("#done"), async () => {
  await builder.save();
  visit(mode);
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
document.addEventListener("visibilitychange", () => document.hidden || reloadIfStale());
if (mode === "career") markSeen(state);
draw();

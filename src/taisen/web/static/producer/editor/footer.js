/** The foot of the editor: what to do next, the list of problems, and the buttons that lead to a match. */

import { all, make, one, setText } from "../../site/dom.js";
import { _, ngettext } from "../../site/i18n.js";
import { asTable, autosave, countOf, entriesOf, limits, pack } from "./pack.js";
import { goTo, linkTo, placeOf } from "./places.js";

/** @import {Problem} from "./types.js" */

/** @type {Problem[] | undefined} */
let listedProblems;

const missingCards = () => Math.ceil(limits.deck_size / limits.copies) - countOf("cards");

/** @param {string} card */
const isInDeck = (card) =>
  Object.values(entriesOf("decks")).some((deck) => Object.hasOwn(asTable(deck?.cards), card));

/**
 * Says what a pack without faults needs next.
 * @param {string} [openCard]
 */
function nextStep(openCard) {
  if (!countOf("cards")) return _("Begin with a singer card.");
  if (missingCards() > 0) {
    return ngettext(
      "You can try it already. A match needs {count} more card.",
      "You can try it already. A match needs {count} more cards.",
      missingCards(),
    );
  }
  if (!countOf("decks")) return _("Ready to play, with a deck that the computer makes.");
  if (openCard !== undefined && !isInDeck(openCard))
    return _("Ready to play. No starter deck holds this card.");
  return _("Ready to play.");
}

/** @type {(problem: Problem, index: number) => HTMLElement} */
function problemItem({ path, place, message }, index) {
  const link = make("a", { href: linkTo(path) }, make("strong", {}, place), message);
  link.onclick = (event) => {
    event.preventDefault();
    goTo(placeOf(path).id === undefined ? [] : path);
    all(`#problem-${index}`)[0]?.focus();
  };
  return make("li", {}, link);
}

/** @param {string} [openCard] */
export function drawFooter(openCard) {
  const { problems } = pack;
  const [first] = problems;
  autosave.drawStatus(first ? `${first.place}\n${first.message}` : "", nextStep(openCard));
  for (const button of all("#try, #play")) button.hidden = problems.length > 0;
  one("#try").toggleAttribute("disabled", countOf("cards") === 0);
  one("#play").toggleAttribute("disabled", missingCards() > 0);
  one("#show-problems").hidden = problems.length === 0;
  setText(one("#show-problems"), ngettext("Show {count} problem", "Show {count} problems", problems.length));
  if (listedProblems !== problems) one("#problems ul").replaceChildren(...problems.map(problemItem));
  listedProblems = problems;
}

/** Tests the deck against the starter decks. The deck can still be edited meanwhile. */

import { call } from "../../site/api.js";
import { make, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { design } from "../../workshop/editor.js";
import { span } from "../cards/symbols.js";
import { deckCards, pack } from "./deck.js";

/** @typedef {{games: number, rate: number, low: number, high: number}} Rate */

/** @type {HTMLButtonElement} */
const button = one("#test");
/** @type {{deck: string, rows: HTMLElement[]} | undefined} */
let result;
let running = false;

const deckKey = () => deckCards().toSorted().join();

/** @param {string} text */
const note = (text) => make("p", { className: "note" }, text);

/** @param {number} share */
const percent = (share) => Math.round(100 * share);

export function drawDeckTest() {
  button.disabled = running || design.faults.length > 0;
  const stale = result && result.deck !== deckKey();
  const status = running
    ? _("Playing. This takes a few seconds…")
    : design.faults.length
      ? _("Finish the deck to test it.")
      : stale
        ? _("The deck has changed since this test.")
        : result
          ? ""
          : _("The computer plays both sides, at Normal.");
  one("#rates").replaceChildren(...(result?.rows ?? []), status && note(status));
}

/**
 * @param {string} rival
 * @param {Rate} rate
 */
function row(rival, { rate, low, high }) {
  const range = span("range");
  for (const [key, share] of Object.entries({ rate, low, high }))
    range.style.setProperty(`--${key}`, `${100 * share}%`);
  const interval = make("small", {}, ` ${percent(low)}–${percent(high)}`);
  return make(
    "div",
    { className: "rate" },
    span("", rival),
    span("", make("b", {}, `${percent(rate)}%`), interval),
    range,
  );
}

/** @param {{overall: Rate, starters: Record<string, Rate>}} rates */
const resultRows = ({ overall, starters }) => [
  row(_("Overall"), overall),
  ...Object.entries(starters).map(([id, rate]) => row(pack.decks[id]?.name ?? id, rate)),
  note(
    _("Win rates over {n} games. The true rate lies in each range, with 95% confidence.", {
      n: overall.games,
    }),
  ),
];

button.onclick = async () => {
  const [{ game, options }, deck] = [design, deckKey()];
  running = true;
  drawDeckTest();
  const rows = await call("POST", "trials", { game, options, deck: deckCards() }).then(
    resultRows,
    ({ message }) => [note(message)],
  );
  result = { deck, rows };
  running = false;
  drawDeckTest();
  button.scrollIntoView({ block: "nearest" });
};

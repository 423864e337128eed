/** Draws the games of one round. */

import { make, one } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { drawRows } from "./rows.js";
import { nameIn } from "./standings.js";

/** @import {Pairing, Tournament} from "./types.js" */

export const RESULTS = { first: "1–0", second: "0–1", draw: "½–½", void: "0–0" };

/**
 * @param {Tournament} tournament
 * @param {(pairing: Pairing, names: string[]) => HTMLElement} [control] makes a button for each game
 */
export function drawPairings(tournament, control) {
  const items = tournament.pairings.map((pairing) => ({
    pairing,
    names: pairing.players.map((player) => nameIn(tournament, player)),
    mine: pairing.players.includes(tournament.entry?.player ?? ""),
  }));
  drawRows(one("#pairings"), items, ({ pairing, names, mine }) => {
    const { match, result } = pairing;
    const className = mine ? "row game mine" : "row game";
    const [first, second] = names.map((name) => make("bdi", {}, name));
    if (!match)
      return make("li", {}, make("span", { className }, first, badge("1"), make("i", {}, _("Bye"))));
    const href = `m/${match}${result ? "?replay=1" : ""}`;
    const middle = result ? badge(RESULTS[result]) : badge(_("Live"), "loud");
    return make(
      "li",
      {},
      make("a", { className, href }, first, middle, second),
      control?.(pairing, names) ?? "",
    );
  });
}

/** @param {string} text */
const badge = (text, style = "") => make("span", { className: `badge ${style}` }, text);

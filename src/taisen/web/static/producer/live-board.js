/** Draws a small, still picture of a table as a spectator sees it, for a tournament's projector page. */

import { make } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Cards } from "./cards/cards.js";
import { formatNumber, span } from "./cards/symbols.js";

/** @import {Pack, View} from "./types.js" */

const POPULARITY_TO_WIN = 100;

/** @param {Pack} pack */
export function createBoardDrawer(pack) {
  const cards = new Cards(pack);

  /** @param {View["players"][0]} player */
  function side({ popularity, funds, stages }) {
    const ariaLabel = _("Popularity");
    const meter = make("progress", { max: POPULARITY_TO_WIN, value: popularity, ariaLabel });
    const singers = Object.values(stages).map(({ card }) => cards.picture(card));
    return span(
      "live-side",
      span("live-race", meter, make("b", {}, String(popularity))),
      span("live-stages", ...singers),
      make("small", {}, `${_("Funds")} ${formatNumber(funds)}`),
    );
  }

  return (/** @type {View} */ view) => span("live-table", ...view.players.map(side));
}

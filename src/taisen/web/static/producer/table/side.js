/** One producer's side of the table: popularity, funds, stages, zones and piles. */

import { one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { spotsFromCounts } from "../cards/card-dialogs.js";
import { Counter } from "./animation/counter.js";
import { LOW_FUNDS } from "./card-actions.js";

/** @import {Seat} from "../../match/types.js" */
/** @import {CardDialogs} from "../cards/card-dialogs.js" */
/** @import {Player, Scene, Spot} from "../types.js" */

export class Side {
  /** @type {Seat} */
  seat = 0;

  /**
   * @param {"near" | "far"} edge
   * @param {CardDialogs} sheets
   */
  constructor(edge, sheets) {
    this.sheets = sheets;
    this.lane = one(`.${edge}.lane`);
    this.bar = one(`.${edge}.bar`);
    this.stages = one(`.${edge}.stages`);
    this.zones = one(`.${edge}.zones`);
    this.popularity = new Counter(one(".popularity", this.lane));
    this.funds = new Counter(one(".funds", this.bar));
  }

  /**
   * @param {Scene} scene
   * @param {Seat} seat
   * @param {string} name
   */
  draw({ view, outcome }, seat, name) {
    const player = view.players[seat];
    this.seat = seat;
    one("[data-player]", this.bar).dataset.player = String(seat);
    this.bar.classList.toggle("active", view.active === seat && !outcome);
    setText(one(".lane-name", this.lane), name);
    this.lane.style.setProperty("--popularity", String(player.popularity));
    this.popularity.set(player.popularity);
    this.funds.set(player.funds);
    one(".funds", this.bar).classList.toggle("low", player.funds < LOW_FUNDS);
    this.#drawStages(player);
    this.#drawZones(player);
    this.#drawPiles(player, name);
  }

  /** @param {string} singer */
  stage(singer) {
    return this.stages.children[Object.keys(this.sheets.cards.pack.singers).indexOf(singer)];
  }

  /** @param {"hand" | "deck" | "retired"} name */
  pile(name) {
    return one(`[data-pile=${name}]`, this.bar);
  }

  /** @param {Player} player */
  #drawStages({ stages, performed }) {
    const { cards, tiles } = this.sheets;
    tiles.draw(
      this.stages,
      Object.entries(cards.pack.singers).map(([singer, { name }]) => {
        if (!Object.hasOwn(stages, singer)) return { vacant: name, singer };
        const spent = performed.includes(singer);
        const tag = spent ? _("Done") : undefined;
        return { place: "stage", seat: this.seat, singer, spent, tag, ...stages[singer] };
      }),
    );
  }

  /** @param {Player} player */
  #drawZones({ zones }) {
    this.sheets.tiles.draw(
      this.zones,
      zones.map((zone, index) => {
        if (!zone) return { vacant: _("Event zone {n}", { n: index + 1 }) };
        const up = zone.turns ? _("Turns: {n}", { n: zone.turns }) : _("In play");
        const tag = { down: zone.card ? _("Hidden") : undefined, exposed: _("Exposed"), up }[zone.face];
        return { place: "zone", seat: this.seat, zone: index + 1, card: zone.card, tag };
      }),
    );
  }

  /**
   * @param {Player} player
   * @param {string} name
   */
  #drawPiles(player, name) {
    const { sheets } = this;
    const { deck, deck_size, retired, hand_size } = player;
    /** @type {(card: string | null) => Spot} */
    const inPile = (card) => ({ place: "pile", card });

    this.#drawPile("hand", hand_size, () =>
      sheets.openPile(_("Hand · {name}", { name }), handOf(player).map(inPile)),
    );
    this.#drawPile("retired", retired.length, () =>
      sheets.openPile(_("Retired · {name}", { name }), retired.map(inPile).reverse()),
    );
    this.#drawPile("deck", deck_size, () =>
      sheets.openPile(
        _("Deck · {name}", { name }),
        deck
          ? spotsFromCounts(sheets.cards, deck)
          : deck_size
            ? [{ ...inPile(null), tag: `×${deck_size}` }]
            : [],
        deck ? _("The cards that are left. Nobody knows their order.") : _("Only its owner knows this deck."),
      ),
    );
  }

  /**
   * @param {"hand" | "deck" | "retired"} name
   * @param {number} size
   * @param {() => void} open
   */
  #drawPile(name, size, open) {
    setText(one("b", this.pile(name)), String(size));
    this.pile(name).onclick = open;
  }
}

/**
 * Returns a hand as far as it is known, with null for each hidden card.
 * @param {Player} player
 * @returns {(string | null)[]}
 */
export const handOf = ({ hand, shown, hand_size }) =>
  hand ?? [...shown, ...Array(hand_size - shown.length).fill(null)];

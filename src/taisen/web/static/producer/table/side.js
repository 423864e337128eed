/** One producer's side of the table: popularity, funds, stages, zones and piles. */

import { one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { spotsFromCounts } from "../cards/card-dialogs.js";
import { formatChange } from "../cards/symbols.js";
import { Counter } from "./animation/counter.js";
import { LOW_FUNDS } from "./card-actions.js";
import { facesBankruptcy, nextTurnChange } from "./next-turn.js";
import { cardSigns, singerSigns } from "./tile-signs.js";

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
  draw(scene, seat, name) {
    const { view, outcome } = scene;
    const player = view.players[seat];
    this.seat = seat;
    one("[data-player]", this.bar).dataset.player = String(seat);
    this.bar.classList.toggle("active", view.active === seat && !outcome);
    setText(one(".lane-name", this.lane), name);
    this.lane.style.setProperty("--popularity", String(player.popularity));
    this.popularity.set(player.popularity);
    this.funds.set(player.funds);
    one(".funds", this.bar).classList.toggle("low", player.funds < LOW_FUNDS);
    this.#drawNextTurn(scene);
    this.#drawStages(scene);
    this.#drawZones(scene);
    this.#drawPiles(scene, name);
  }

  /** @param {string} singer */
  stage(singer) {
    return this.stages.children[Object.keys(this.sheets.cards.pack.singers).indexOf(singer)];
  }

  /** @param {"hand" | "deck" | "retired"} name */
  pile(name) {
    return one(`[data-pile=${name}]`, this.bar);
  }

  /**
   * Shows what both players' cards add to this side by themselves, in the next turn of each.
   * @param {Scene} scene
   */
  #drawNextTurn(scene) {
    const popularity = nextTurnChange(scene, this.seat, "popularity");
    const funds = nextTurnChange(scene, this.seat, "funds");
    for (const [row, amount] of new Map([
      [this.lane, popularity],
      [this.bar, funds],
    ])) {
      one(".next-turn", row).hidden = !amount;
      one(".next-turn", row).classList.toggle("falling", amount < 0);
      setText(one(".next-turn i", row), formatChange(amount));
    }
    this.lane.style.setProperty("--next-popularity", String(popularity));
    one(".next-turn", this.bar).classList.toggle("ruinous", facesBankruptcy(scene, this.seat));
  }

  /** @param {Scene} scene */
  #drawStages(scene) {
    const { cards, tiles } = this.sheets;
    const { stages, performed } = scene.view.players[this.seat];
    const [own, rivals] = [scene.seat === this.seat, scene.seat === 1 - this.seat];
    const goals = new Map(Object.entries((own && scene.preview?.goals) || {}));
    tiles.draw(
      this.stages,
      Object.entries(cards.pack.singers).map(([singer, { name }]) => {
        if (!Object.hasOwn(stages, singer)) return { vacant: name, singer };
        const spent = performed.includes(singer);
        const tag = spent ? _("Done") : undefined;
        const signs = own && !spent ? singerSigns(scene, singer) : [];
        const goal = goals.get(singer);
        return {
          place: "stage",
          seat: this.seat,
          singer,
          spent,
          tag,
          rivals,
          signs,
          goal,
          ...stages[singer],
        };
      }),
    );
  }

  /** @param {Scene} scene */
  #drawZones(scene) {
    const { zones } = scene.view.players[this.seat];
    const [own, rivals] = [scene.seat === this.seat, scene.seat === 1 - this.seat];
    this.sheets.tiles.draw(
      this.zones,
      zones.map((zone, index) => {
        if (!zone) return { vacant: _("Event zone {n}", { n: index + 1 }) };
        const up = zone.turns ? _("Turns: {n}", { n: zone.turns }) : _("In play");
        const tag = { down: zone.card ? _("Hidden") : undefined, exposed: _("Exposed"), up }[zone.face];
        const { card, face } = zone;
        const signs = own && card && face !== "up" ? cardSigns(this.sheets.cards.pack, scene, card) : [];
        return { place: "zone", seat: this.seat, zone: index + 1, card, tag, rivals, signs };
      }),
    );
  }

  /**
   * @param {Scene} scene
   * @param {string} name
   */
  #drawPiles({ view, seat }, name) {
    const { sheets } = this;
    const player = view.players[this.seat];
    const { deck, deck_size, retired, hand_size } = player;
    /** @type {(card: string | null) => Spot} */
    const inPile = (card) => ({ place: "pile", card, rivals: seat === 1 - this.seat });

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

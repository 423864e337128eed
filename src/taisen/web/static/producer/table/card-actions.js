/** Lists the moves that a card offers. The engine's `legal` and `why` decide; this only finds and names the moves. */

import { _ } from "../../site/i18n.js";
import { resultSigns } from "../cards/signs.js";

/** @import {SignGroup} from "../cards/signs.js" */
/** @import {Pack, Pick, Scene, Spot} from "../types.js" */

/**
 * @typedef {object} Offer
 * @property {string} move
 * @property {string} label
 * @property {number} [price]
 * @property {number} [left] the funds that its price would leave
 * @property {boolean} [risky] whether those funds are low
 * @property {string} [note] what a newcomer should know of this kind of move
 * @property {string} [picture] the card whose picture stands beside it
 * @property {SignGroup[]} [signs] what it would do
 * @property {string} [tag] what to call it on the tile
 * @property {string} [reason] why it cannot be made
 * @property {boolean} [waits] whether the reason is only that the rival is to move
 * @property {boolean} [advised]
 */

/** Below this, a player is reminded of bankruptcy. With this much, no card of the built-in pack bankrupts them. */
export const LOW_FUNDS = 1000;
const WARNING = _("Careful: the rival can take funds, and below 0 you lose.");
const WAITING = _("It waits for your move. The rival is moving now.");

/** @type {Record<string, string>} by the kind of move */
const NOTES = {
  hire: _("A singer’s arrival brings its class in popularity."),
  event: _("Each singer performs once a turn."),
  use: _("An ability counts as this turn’s performance."),
  set: _("Pay when you spring it: in your turn, or to answer the rival."),
};

/**
 * @param {Pack} pack
 * @param {Scene} scene
 * @param {Spot} spot
 * @param {string} advised the move that a hint has named
 * @returns {Offer[]}
 */
export function offersAt(pack, scene, spot, advised) {
  const { legal, why, view, seat, to_move, replay } = scene;
  const pick = view.pick && `pick ${choiceAt(view.pick, spot)}`;
  const moves =
    pick && legal.includes(pick)
      ? [{ move: pick, label: _("Choose this card") }]
      : movesAt(pack, scene, spot);
  if (seat === null) return [];
  const { funds } = view.players[seat];
  const waits = to_move === 1 - seat && !replay;
  const waiting =
    spot.place === "zone" ? _("It waits until you are asked to answer, or for your turn.") : WAITING;
  const results = scene.preview?.moves ?? {};
  /** @param {string} move */
  const resultOf = (move) => results[move] ?? results[move.replace(/^(?:set|happen) (\S+).*/, "happen $1")];
  return moves
    .filter(({ move }) => legal.includes(move) || move in why || (waits && resultOf(move)))
    .map((offer) => {
      const { move, price } = offer;
      const left = price ? funds - price : undefined;
      const risky = left !== undefined && left < LOW_FUNDS;
      const note = risky ? WARNING : NOTES[move.split(" ")[0]];
      const [signs, reason] = [resultSigns(resultOf(move), seat), waits ? waiting : why[move]];
      return { ...offer, signs, left, risky, note, reason, waits, advised: move === advised };
    });
}

/**
 * Returns whether the cards to pick from are off the table, and so need a sheet.
 * @param {Pick} pick
 */
export const picksFromPile = ({ among }) => among === "deck" || among === "retired";

/**
 * Returns the argument of the `pick` move that would choose this spot.
 * @param {Pick} pick
 * @param {Spot} spot
 */
function choiceAt(pick, { place, seat, card, singer, zone }) {
  if (pick.what === "card") return place === (picksFromPile(pick) ? "choices" : "hand") ? card : "";
  return (seat === pick.owner && { singer, zone }[pick.what]) || "";
}

/**
 * @param {Pack} pack
 * @param {Scene} scene
 * @param {Spot} spot
 * @returns {Offer[]}
 */
function movesAt(pack, { view, seat: own, legal }, { place, seat, card: id, singer, zone = 1 }) {
  if (!id || seat !== own) return [];
  const card = pack.cards[id];
  if (place === "stage") {
    const abilities = card.abilities.map(({ name, cost }, index, { length }) => ({
      move: index ? `use ${singer} ${index + 1}` : `use ${singer}`,
      label: name ?? (length > 1 ? _("Use ability {n}", { n: index + 1 }) : _("Use the ability")),
      price: cost,
    }));
    const events = Object.entries(pack.cards).flatMap(([event, other]) => {
      const move = `event ${event} ${singer}`;
      if (other.type !== "event" || !legal.includes(move)) return [];
      return { move, label: other.name, price: other.cost, picture: event };
    });
    return [...abilities, ...events];
  }
  if (place === "zone" && card.type === "happening") {
    // Where an exposed and a hidden copy differ, a move names the first zone that holds one like this.
    const { zones } = view.players[seat];
    const first = zones.findIndex((other) => other?.card === id && other.face === zones[zone - 1]?.face);
    const exact = `happen ${id} ${first + 1}`;
    return [
      { move: legal.includes(exact) ? exact : `happen ${id}`, label: _("Spring it"), price: card.cost },
    ];
  }
  if (place !== "hand") return [];
  if (legal.includes(`discard ${id}`)) return [{ move: `discard ${id}`, label: _("Discard") }];
  if (card.type === "singer") {
    const hire = { move: `hire ${id}`, label: _("Hire"), price: card.fee };
    const promote = { move: `promote ${id}`, label: _("Promote"), price: 0, tag: _("Promote") };
    return card.text.some(({ section }) => section === "promote") ? [promote, hire] : [hire];
  }
  if (card.type === "happening") return [{ move: `set ${id}`, label: _("Set face down"), price: 0 }];
  const performances = Object.entries(view.players[seat].stages).map(([performer, stage]) => ({
    move: `event ${id} ${performer}`,
    label: _("{singer} performs", { singer: pack.singers[performer].name }),
    price: card.cost,
    picture: stage.card,
  }));
  return [...performances, { move: `event ${id}`, label: _("Hold the event"), price: card.cost }];
}

/** Puts the game's events into words, and draws the log. */

import { all, make } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { formatChange, formatNumber } from "../cards/symbols.js";

/** @import {Seat} from "../../match/types.js" */
/** @import {Declared, GameEvent, Pack} from "../types.js" */

const MOVES = ["declare", "cancel", "discard"];

/**
 * Returns the events from the first turn on, without the passes that follow most moves. That a move takes
 * effect is logged only when an answer has come between.
 * @param {GameEvent[]} events
 */
const loggedEvents = (events) => {
  let answered = false;
  return events.slice(events.findIndex(({ type }) => type === "turn")).flatMap((event) => {
    const { type } = event;
    if (type === "resolve" && answered) return { ...event, type: "resume" };
    if (["declare", "resolve", "cancel"].includes(type)) answered = type !== "declare";
    return type === "pass" ? [] : event;
  });
};

export class Log {
  /** @type {{text: string, className: string}[]} */
  #drawn = [];

  /**
   * @param {Pack} pack
   * @param {(seat: Seat) => string} nameOf
   */
  constructor(pack, nameOf) {
    this.pack = pack;
    this.nameOf = nameOf;
  }

  /**
   * @param {GameEvent[]} events
   * @param {Seat} near
   */
  draw(events, near) {
    const lines = this.lines(loggedEvents(events)).map(({ text, type, seat }) => ({
      text,
      className: `${type}-line ${seat === near ? "near" : "far"}`,
    }));
    const changed = this.#drawn.findIndex(
      ({ text, className }, index) => text !== lines[index]?.text || className !== lines[index].className,
    );
    const kept = changed < 0 ? this.#drawn.length : changed;
    for (const list of all(".log ol")) {
      while (list.children.length > kept) list.lastElementChild?.remove();
      list.append(...lines.slice(kept).map(({ text, className }) => make("li", { className }, text)));
    }
    this.#drawn = lines;
  }

  /** @param {GameEvent[]} events */
  lines(events) {
    return events.map((event) => ({ ...event, text: this.#sentence(event) })).filter(({ text }) => text);
  }

  /**
   * Describes the last move other than a pass or the end of a turn, or before any move the aim of the game.
   * @param {GameEvent[]} events
   */
  latest(events) {
    const last = events.findLast(({ type, card }) => type === "set" || (card && MOVES.includes(type)));
    return last ? this.#sentence(last) : _("100 popularity wins. Funds below 0 lose.");
  }

  /**
   * Describes the last thing that a card did, which may have been by itself as a turn began.
   * @param {GameEvent[]} events
   */
  lastCause(events) {
    const last = events.findLast(({ type }) => type === "each_turn" || type === "declare");
    return last?.type === "each_turn" ? this.#sentence(last) : this.latest(events);
  }

  /** @param {Declared} declared */
  declaration({ move, seat, card: id, singer: performer, ability = 1 }) {
    const name = this.nameOf(seat);
    const card = id ? this.pack.cards[id].name : "";
    const singer = performer ? this.pack.singers[performer].name : "";
    if (move === "hire") return _("{name} hired {card}.", { name, card });
    if (move === "promote") return _("{name} promoted to {card}.", { name, card });
    if (move === "event") return _("{name} held {card} with {singer}.", { name, card, singer });
    if (move === "happen") return _("{name} sprang {card}!", { name, card });
    const action = move === "use" && id && this.pack.cards[id].abilities[ability - 1].name;
    if (action) return _("{name} had {singer} use {ability}.", { name, singer, ability: action });
    if (move === "use") return _("{name} used {singer}’s ability.", { name, singer });
    return _("{name} ended the turn.", { name });
  }

  /**
   * Describes an event, or returns "" if the events around it already say as much.
   * @param {GameEvent} event
   */
  #sentence(event) {
    if (event.type === "end") return "";
    const name = this.nameOf(event.seat);
    const card = this.pack.cards[event.card ?? event.secret]?.name;
    const singer = this.pack.singers[event.singer]?.name;
    const score = () => ({
      name,
      singer,
      change: formatChange(event.amount),
      total: formatNumber(event.total),
    });
    switch (event.type) {
      case "turn":
        return _("Turn {turn} · {name}", { turn: event.turn, name });
      case "declare":
        return this.declaration(event);
      case "resume":
        return card ? _("{card} takes effect.", { card }) : "";
      case "cancel":
        return event.move === "use"
          ? _("{singer}’s ability was cancelled!", { singer })
          : _("{card} was cancelled!", { card });
      case "set":
        return card ? _("{name} set {card} face down.", { name, card }) : _("{name} set a card.", { name });
      case "pass":
        return _("{name} passed.", { name });
      case "draw":
        return card ? _("{name} drew {card}.", { name, card }) : _("{name} drew a card.", { name });
      case "fetch":
        return card
          ? _("{name} took {card} from the deck.", { name, card })
          : _("{name} took a card from the deck.", { name });
      case "pick":
        return event.what === "none" ? _("{name} had nothing to choose.", { name }) : "";
      case "recover":
        return _("{name} took back {card}.", { name, card });
      case "discard":
        return _("{name} discarded {card}.", { name, card });
      case "reveal":
      case "expose":
        return _("{name} had to show {card}.", { name, card });
      case "retire":
        return _("{card} retired.", { card });
      case "encore":
        return _("{singer} may perform again.", { singer });
      case "stay":
        return _("{card} stays. Turns left: {n}.", { card, n: event.turns });
      case "each_turn":
        return _("{card} takes effect.", { card });
      case "funds":
        return _("{name}: funds {change} → {total}", score());
      case "popularity":
        return _("{name}: popularity {change} → {total}", score());
      case "voice":
        return _("{name}: {singer}’s voice {change} → {total}", score());
      default:
        return "";
    }
  }
}

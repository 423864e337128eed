/** Puts the computer's advice into words. */

import { _ } from "../../site/i18n.js";

/** @import {Pack, Player} from "../types.js" */

/** @param {Record<string, number>} values what each move is worth */
export const bestMove = (values) => Object.keys(values).reduce((a, b) => (values[b] > values[a] ? b : a));

/**
 * Describes a move as an instruction.
 * @param {Pack} pack
 * @param {string} move
 * @param {Player["stages"]} [stages] the mover's
 */
export function describeMove({ cards, singers }, move, stages = {}) {
  const [kind, word, argument] = move.split(" ");
  const card = cards[word]?.name;
  const singer = singers[kind === "event" ? argument : word]?.name;
  switch (kind) {
    case "hire":
      return _("Hire {card}", { card });
    case "promote":
      return _("Promote to {card}", { card });
    case "event":
      return _("Hold {card} with {singer}", { card, singer });
    case "set":
      return _("Set {card}", { card });
    case "happen":
      return argument ? _("Spring {card} in zone {n}", { card, n: argument }) : _("Spring {card}", { card });
    case "use": {
      const ability = cards[stages[word]?.card]?.abilities[Number(argument ?? 1) - 1].name;
      if (ability) return _("Have {singer} use {ability}", { singer, ability });
      return argument
        ? _("Use {singer}’s ability {n}", { singer, n: argument })
        : _("Use {singer}’s ability", { singer });
    }
    case "discard":
      return _("Discard {card}", { card });
    case "pick":
      if (word === "none") return _("Go on");
      if (!card && !singer) return _("Choose zone {n}", { n: word });
      return _("Choose {choice}", { choice: card ?? singer });
    default:
      return kind === "pass" ? _("Pass") : _("End turn");
  }
}

/** @param {number} loss a share of the chance to win */
export const describeLoss = (loss) =>
  _("about {percent}% of the chance to win", { percent: Math.round(100 * loss) });

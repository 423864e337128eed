/** The near player's controls: the hand, what stands in for it, and the buttons that move the game on. */

import { all, make, one, write } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { span } from "../cards/symbols.js";
import { picksFromPile } from "./card-actions.js";
import { handOf } from "./side.js";

/** @import {Seat} from "../../match/types.js" */
/** @import {Sheets} from "../cards/card-dialogs.js" */
/** @import {Declared, Scene} from "../types.js" */

/** A phone's hand is one row of up to five, or two of up to seven each. A larger one scrolls. */
const [ONE_ROW, MOST_COLUMNS] = [5, 7];

export class Dock {
  /** @param {Sheets} sheets */
  constructor(sheets) {
    this.sheets = sheets;
  }

  /**
   * @param {Scene} scene
   * @param {Seat} seat
   */
  drawHand({ view }, seat) {
    const hand = handOf(view.players[seat]);
    const rows = hand.length > ONE_ROW ? 2 : 1;
    const columns = Math.min(MOST_COLUMNS, Math.ceil(hand.length / rows));
    one("#hand").style.setProperty("--columns", String(columns || 1));
    one("#hand").style.setProperty("--rows", String(rows));
    this.sheets.tiles.lay(
      one("#hand"),
      hand.map((card) => ({ place: "hand", seat, card })),
    );
  }

  /**
   * @param {Scene} scene
   * @param {number} abilities how many free abilities ending the turn would use
   * @param {string | null} awaited who must take a shared screen
   */
  drawButtons({ view, legal, seat, outcome, replay }, abilities, awaited) {
    const choosing = Boolean(view.pick && picksFromPile(view.pick) && legal.length);
    const nothing = legal.includes("pick none");
    const answering = view.phase === "answer" && legal.length > 0;
    const shown = {
      hand: !outcome && !awaited,
      curtain: awaited,
      window: answering,
      choose: choosing && !nothing,
      "go-on": nothing,
      end: seat !== null && !outcome && !replay && !awaited && !choosing && !nothing && !answering,
      "just-end": abilities,
    };
    for (const [id, seen] of Object.entries(shown)) one(`#${id}`).toggleAttribute("hidden", !seen);
    one(".concert").classList.toggle("answering", answering);
    one(".concert").classList.toggle("curtained", Boolean(awaited));
    for (const [id, move] of Object.entries({ end: "end", pass: "pass", "pass-turn": "pass" })) {
      one(`#${id}`).toggleAttribute("disabled", !legal.includes(move));
    }
    one("#end").classList.toggle("ready", legal.includes("end") && legal.length === abilities + 1);
    write(one("#end small"), abilities ? _("Abilities ×{n}, then", { n: abilities }) : "");
    write(one("#raise"), _("I am {name}: show my cards", { name: awaited ?? "" }));
    this.#drawAnswered(answering ? view.pending.at(-1) : undefined);
  }

  /** @param {Declared | undefined} declared the move that waits for an answer */
  #drawAnswered(declared) {
    const { cards } = this.sheets;
    const { move = "", card } = declared ?? {};
    const panel = one("#answered");
    panel.dataset.move = move;
    if (!card) return write(panel, move && _("Your last chance to spring a happening in the rival’s turn."));
    const words = span(
      "told",
      make("strong", {}, _("The rival’s {card}", { card: cards.name(card) })),
      cards.text(card),
    );
    panel.replaceChildren(span("frame", cards.face(card)), words);
  }

  /** @param {Scene} scene */
  openChoices({ view, legal }) {
    if (!view.pick || !picksFromPile(view.pick) || !legal.length || legal.includes("pick none")) return;
    if (all(".pile-sheet[open]").length) return;
    const cards = Object.keys(this.sheets.cards.pack.cards).filter((card) => legal.includes(`pick ${card}`));
    this.sheets.openPile(
      one("#prompt").textContent ?? "",
      cards.map((card) => ({ place: "choices", card })),
    );
  }
}

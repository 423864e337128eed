/** Draws the near player's hand, the answer window or curtain that replaces it, and the turn's buttons. */

import { all, make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { span } from "../cards/symbols.js";
import { picksFromPile } from "./card-actions.js";
import { handOf } from "./side.js";

/** @import {Seat} from "../../match/types.js" */
/** @import {CardDialogs} from "../cards/card-dialogs.js" */
/** @import {Declared, Scene} from "../types.js" */

/** A phone's hand is one row of up to five, or two of up to seven each. A larger one scrolls. */
const [MAX_IN_ONE_ROW, MAX_COLUMNS] = [5, 7];

export class HandArea {
  /** @param {CardDialogs} sheets */
  constructor(sheets) {
    this.sheets = sheets;
  }

  /**
   * @param {Scene} scene
   * @param {Seat} seat
   */
  drawHand({ view }, seat) {
    const hand = handOf(view.players[seat]);
    const rows = hand.length > MAX_IN_ONE_ROW ? 2 : 1;
    const columns = Math.min(MAX_COLUMNS, Math.ceil(hand.length / rows));
    one("#hand").style.setProperty("--columns", String(columns || 1));
    one("#hand").style.setProperty("--rows", String(rows));
    this.sheets.tiles.draw(
      one("#hand"),
      hand.map((card) => ({ place: "hand", seat, card })),
    );
  }

  /**
   * @param {Scene} scene
   * @param {number} abilities how many free abilities ending the turn would use
   * @param {string | null} nextPlayer the name of whoever must take a shared screen
   */
  drawButtons({ view, legal, seat, outcome, replay }, abilities, nextPlayer) {
    const choosing = Boolean(view.pick && picksFromPile(view.pick) && legal.length);
    const nothing = legal.includes("pick none");
    const answering = view.phase === "answer" && legal.length > 0;
    const shown = {
      hand: !outcome && !nextPlayer,
      curtain: nextPlayer,
      window: answering,
      choose: choosing && !nothing,
      "go-on": nothing,
      end: seat !== null && !outcome && !replay && !nextPlayer && !choosing && !nothing && !answering,
      "just-end": abilities,
    };
    for (const [id, visible] of Object.entries(shown)) one(`#${id}`).toggleAttribute("hidden", !visible);
    one(".producer-table").classList.toggle("answering", answering);
    one(".producer-table").classList.toggle("curtained", Boolean(nextPlayer));
    for (const [id, move] of Object.entries({ end: "end", pass: "pass", "pass-turn": "pass" })) {
      one(`#${id}`).toggleAttribute("disabled", !legal.includes(move));
    }
    one("#end").classList.toggle("ready", legal.includes("end") && legal.length === abilities + 1);
    setText(one("#end small"), abilities ? _("Abilities ×{n}, then", { n: abilities }) : "");
    setText(one("#raise"), _("I am {name}: show my cards", { name: nextPlayer ?? "" }));
    this.#drawPendingMove(answering ? view.pending.at(-1) : undefined);
  }

  /** @param {Declared | undefined} declared the move that waits for an answer */
  #drawPendingMove(declared) {
    const { cards } = this.sheets;
    const { move = "", card } = declared ?? {};
    const panel = one("#pending-move");
    panel.dataset.move = move;
    if (!card)
      return setText(panel, move && _("Your last chance to spring a happening in the rival’s turn."));
    const words = span(
      "pending-text",
      make("strong", {}, _("The rival’s {card}", { card: cards.name(card) })),
      cards.text(card),
    );
    panel.replaceChildren(span("frame", cards.face(card)), words);
  }

  /**
   * Opens the pile that the player must pick a card from, if there is one.
   * @param {Scene} scene
   */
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

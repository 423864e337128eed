/** Draws the near player's hand, the curtain that replaces it, and the turn's buttons. */

import { all, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { picksFromPile } from "./card-actions.js";
import { handOf } from "./side.js";
import { cardSigns } from "./tile-signs.js";

/** @import {Seat} from "../../match/types.js" */
/** @import {CardDialogs} from "../cards/card-dialogs.js" */
/** @import {Scene} from "../types.js" */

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
  drawHand(scene, seat) {
    const { pack } = this.sheets.cards;
    const hand = handOf(scene.view.players[seat]);
    const rows = hand.length > MAX_IN_ONE_ROW ? 2 : 1;
    const columns = Math.min(MAX_COLUMNS, Math.ceil(hand.length / rows));
    one("#hand").style.setProperty("--columns", String(columns || 1));
    one("#hand").style.setProperty("--rows", String(rows));
    this.sheets.tiles.draw(
      one("#hand"),
      hand.map((card) => ({ place: "hand", seat, card, signs: card ? cardSigns(pack, scene, card) : [] })),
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
    const answering = legal.includes("pass");
    const shown = {
      hand: !outcome && !nextPlayer,
      curtain: nextPlayer,
      choose: choosing && !nothing,
      "go-on": nothing,
      end: seat !== null && !outcome && !replay && !nextPlayer && !choosing && !nothing && !answering,
      "just-end": abilities,
    };
    for (const [id, visible] of Object.entries(shown)) one(`#${id}`).toggleAttribute("hidden", !visible);
    one(".producer-table").classList.toggle("curtained", Boolean(nextPlayer));
    one("#end").toggleAttribute("disabled", !legal.includes("end"));
    one("#end").classList.toggle("ready", legal.includes("end") && legal.length === abilities + 1);
    setText(one("#end small"), abilities ? _("Abilities ×{n}, then", { n: abilities }) : "");
    setText(one("#raise"), _("I am {name}: show my cards", { name: nextPlayer ?? "" }));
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

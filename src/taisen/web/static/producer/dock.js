/** The near player's controls: the hand, what stands in for it, and the buttons that move the game on. */

import { all, one, write } from "../site/dom.js";
import { _ } from "../site/words.js";
import { picksFromPile } from "./offers.js";
import { handOf } from "./side.js";

/** @import {Seat} from "../match/types.js" */
/** @import {Sheets} from "./sheets.js" */
/** @import {Scene} from "./types.js" */

/** A phone's hand has two rows of five, and squeezes up to this many into each before it scrolls. */
const MOST_COLUMNS = 7;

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
    const columns = Math.min(MOST_COLUMNS, Math.max(5, Math.ceil(hand.length / 2)));
    one("#hand").style.setProperty("--columns", String(columns));
    one("#hand").style.setProperty("--rows", hand.length > columns ? "2" : "1");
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
    const shown = {
      hand: !outcome && !awaited,
      curtain: awaited,
      window: legal.includes("pass"),
      choose: choosing && !nothing,
      "go-on": nothing,
      end: seat !== null && !outcome && !replay && !choosing && !nothing,
      "just-end": abilities,
    };
    for (const [id, seen] of Object.entries(shown)) one(`#${id}`).hidden = !seen;
    one("#end").toggleAttribute("disabled", !legal.includes("end"));
    one("#end").classList.toggle("ready", legal.includes("end") && legal.length === abilities + 1);
    write(one("#end small"), abilities ? _("Abilities ×{n}, then", { n: abilities }) : "");
    write(one("#raise"), _("I am {name}: show my cards", { name: awaited ?? "" }));

    const answered = shown.window ? view.pending.at(-1) : undefined;
    one("#answered").replaceChildren(answered?.card ? this.sheets.cards.text(answered.card) : "");
    one("#answered").dataset.move = answered?.move ?? "";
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

/** Draws the panel that takes the hand's place while a move waits for an answer. */

import { make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { showOnlyMove } from "../cards/cards.js";
import { drawSpokenSigns, resultSigns } from "../cards/signs.js";
import { span } from "../cards/symbols.js";

/** @import {Cards} from "../cards/cards.js" */
/** @import {Scene} from "../types.js" */

export class AnswerWindow {
  #panel = one("#pending-move");

  /** @param {Cards} cards */
  constructor(cards) {
    this.cards = cards;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} aloud whether the reader holds a shared screen, and asks the rival aloud
   */
  draw(scene, aloud) {
    const isOpen = scene.legal.includes("pass");
    one("#window").hidden = !isOpen;
    one(".producer-table").classList.toggle("answering", isOpen);
    one(".producer-table").classList.toggle("asking-aloud", aloud);
    one("#hand-over").hidden = !aloud;
    setText(one("#pass"), aloud ? _("No answer") : _("Pass"));
    setText(one("#pass-turn"), aloud ? _("No answers this turn") : _("Pass for the rest of this turn"));
    if (isOpen) this.#drawPendingMove(scene);
    else this.#panel.replaceChildren();
  }

  /** @param {Scene} scene */
  #drawPendingMove({ view, seat, preview }) {
    const declared = view.pending[view.pending.length - 1];
    const { card } = declared;
    if (!card) return setText(this.#panel, _("Your last chance to spring a happening in the rival’s turn."));
    const name = this.cards.name(card);
    const words = span(
      "pending-text",
      make("strong", {}, seat === null ? name : _("The rival’s {card}", { card: name })),
      seat === null ? "" : drawSpokenSigns(resultSigns(preview?.pending, seat)),
      this.cards.text(card, seat !== null),
    );
    this.#panel.replaceChildren(span("frame", this.cards.face(card)), words);
    showOnlyMove(words, declared);
  }
}

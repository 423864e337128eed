/** The sheet that shows what a match has earned, and on which the player chooses a card. */

import { call } from "../../site/api.js";
import { onActivate, openSheet, toast } from "../../site/controls.js";
import { all, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { sound } from "../../site/sound.js";
import { spotsFromCounts } from "../cards/card-dialogs.js";
import { countsOf } from "../cards/counts.js";
import { Tiles } from "../cards/tiles.js";
import { campaign, cards } from "./page.js";
import { describeSwaps, without } from "./swaps.js";

/** @import {Career, Reward} from "./types.js" */

export class RewardSheet {
  /** @type {Reward | undefined} */
  #reward;
  /** @type {string | null} */
  #chosen = null;
  #tiles = new Tiles(cards, ({ card }) => card && this.#read(card));

  /** @param {() => Promise<unknown>} refresh reads the career again, and shows it */
  constructor(refresh) {
    // If another tab was first, the refresh takes this reward away.
    onActivate(one("#keep"), () => this.#collect().finally(refresh));
    onActivate(one("#add"), () => this.#collect().then(addToDeck).finally(refresh));
  }

  /** @param {Reward | undefined} reward the oldest that is still to be collected */
  show(reward) {
    if (JSON.stringify(reward) === JSON.stringify(this.#reward)) return;
    this.#reward = reward;
    this.#chosen = null;
    if (!reward) return /** @type {HTMLDialogElement} */ (one("#reward")).close();
    setText(one("#gift-words"), describeGift(reward));
    this.#tiles.draw(one("#gift-cards"), spotsFromCounts(cards, countsOf(reward.cards)));
    this.#tiles.draw(
      one("#choices"),
      reward.choices.map((card) => ({ place: "pile", card })),
    );
    one("#choice").hidden = !reward.choices.length;
    this.#read(reward.choices.length ? undefined : reward.cards[0]);
    this.open();
    sound("gain");
  }

  open() {
    openSheet("reward");
  }

  /**
   * Shows a card's text. Of the cards on offer, the one that was read last is the choice.
   * @param {string} [card]
   */
  #read(card) {
    const choices = this.#reward?.choices ?? [];
    if (card && choices.includes(card)) this.#chosen = card;
    one("#reading").replaceChildren(card ? cards.enlarged(card) : "");
    for (const tile of all("#choices .tile")) tile.ariaPressed = String(tile.dataset.card === this.#chosen);
    for (const button of all(".reward-actions button")) {
      button.toggleAttribute("disabled", choices.length > 0 && !this.#chosen);
    }
    if (card && choices.length) one("#choices").scrollIntoView({ block: "start" });
  }

  /** Closes the reward. Returns the career, and the reward's cards that are not in its deck. */
  async #collect() {
    const { match, cards: gift } = /** @type {Reward} */ (this.#reward);
    const earned = [...gift, this.#chosen];
    /** @type {Career} */
    const career = await call("POST", `career/rewards/${match}`, { card: this.#chosen });
    const owned = Object.entries(career.stock).flatMap(([card, count]) => Array(count).fill(card));
    return { career, spare: without(owned, career.deck).filter((card) => earned.includes(card)) };
  }
}

/**
 * Puts cards into the deck in place of its weakest, and says which those were.
 * @param {{career: Career, spare: string[]}} collected
 */
async function addToDeck({ career, spare }) {
  if (!spare.length) return;
  const { deck } = await call("POST", "career/suggestions", { deck: [...career.deck, ...spare] });
  await call("PUT", "career/deck", { deck });
  toast(describeSwaps(career.deck, deck));
}

/** @param {Reward} reward */
function describeGift({ rival, won, cards: gift }) {
  const name = campaign.rivals[rival]?.name ?? _("Computer");
  if (!gift.length) return _("There is no card left to earn for now.");
  return won
    ? _("You beat {name}, and this is yours.", { name })
    : _("You learnt something from {name}.", { name });
}

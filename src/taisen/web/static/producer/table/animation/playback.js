/** Shows moves slowly enough to follow: first the card that was played, then what it changed. */

import { all, make, one, reducedMotion, setText } from "../../../site/dom.js";
import { _ } from "../../../site/i18n.js";
import { sound } from "../../../site/sound.js";
import { showOnlyMove } from "../../cards/cards.js";
import { playTheme } from "../../music/index.js";
import { isCounting } from "../countdown.js";
import { isShared } from "../curtain.js";
import { PULSE, restartAnimation } from "./motion.js";
import { SHOW_MS, Show } from "./show.js";
import { animateTurnEffects, splitAtTurn } from "./turn-effects.js";

/** @import {Page} from "../../../match/types.js" */
/** @import {Cards} from "../../cards/cards.js" */
/** @import {Log} from "../log.js" */
/** @import {Side} from "../side.js" */
/** @import {GameEvent, Scene} from "../../types.js" */

/** Milliseconds to read a card, to note an ability, and to see what either did. */
const READ_MS = 1500;
const GLANCE_MS = 750;
const SETTLE_MS = 650;

// Only what the compositor can animate by itself, so that no frame needs a repaint.
const LAND = { scale: [1.7, 0.94, 1], opacity: [0, 1, 1], filter: ["brightness(3)", "brightness(1)"] };
const DEAL = { translate: ["60% 70%", "0 0"], rotate: ["14deg", "0deg"], opacity: [0, 1] };
const SWEEP = { opacity: [0, 1, 1, 1, 0], translate: ["-30%", "0", "0", "0", "30%"] };

/** @param {number} duration */
const paced = (duration) => (reducedMotion.matches ? duration / 10 : duration);

export class Playback {
  #spotlight = one("#spotlight");
  #spotlightTimer = 0;
  #skipped = false;

  /**
   * @param {Page} page
   * @param {Cards} cards
   * @param {Log} log
   * @param {Side[]} sides the near one first
   */
  constructor(page, cards, log, sides) {
    this.page = page;
    this.cards = cards;
    this.log = log;
    this.sides = sides;
    this.show = new Show(cards);
    one(".producer-table").addEventListener("pointerdown", () => {
      this.#skipped = true;
    });
  }

  /**
   * Shows each card that someone else has played. It runs before the table is redrawn.
   * @param {Scene} scene
   */
  async showPlayedCards(scene) {
    if (isShared(scene) || isCounting(scene)) return;
    for (const event of /** @type {GameEvent[]} */ (scene.fresh)) {
      if (event.type !== "declare" || !event.card || (event.seat === scene.seat && !scene.replay)) continue;
      const duration = event.move === "use" ? GLANCE_MS : READ_MS;
      sound("tap");
      this.#showSpotlight(scene, event, duration);
      await this.#pause(scene, duration);
      this.#hideSpotlight();
    }
  }

  /**
   * Animates each change. It runs after the table is redrawn.
   * @param {Scene} scene
   */
  animateChanges(scene) {
    /** @type {GameEvent[]} */
    const fresh = scene.fresh;
    const [ofMove, ofTurn] = splitAtTurn(fresh);
    for (const side of this.sides) {
      const own = fresh.filter(({ seat }) => seat === side.seat);
      for (const type of /** @type {const} */ (["funds", "popularity"])) {
        /** @param {GameEvent[]} events */
        const amounts = (events) =>
          events
            .filter((event) => event.seat === side.seat && event.type === type)
            .map(({ amount }) => amount);
        const automatic = amounts(ofTurn).reduce((sum, amount) => sum + amount, 0);
        side[type].showChanges([...amounts(ofMove), automatic].filter(Boolean));
      }
      for (const event of own) this.#animateEvent(side, event);
    }
    const cancelled = fresh.findLast(({ type }) => type === "cancel");
    if (cancelled) this.#showSpotlight(scene, cancelled, READ_MS);
    animateTurnEffects(ofTurn, this.sides);
    const sung = this.#sing(scene);
    const near = fresh.filter(({ seat }) => seat === this.sides[0].seat);
    const taken = near.filter(({ type }) => ["draw", "fetch", "recover"].includes(type)).length;
    if (taken) for (const tile of all("#hand .tile").slice(-taken)) restartAnimation(tile, DEAL, 450);
    const popularity = near.findLast(({ type }) => type === "popularity");
    if (popularity && !sung) sound(popularity.amount > 0 ? "gain" : "loss");
  }

  /**
   * Leaves time to see the changes before the next move, unless that move is the reader's own.
   * @param {Scene} scene
   */
  async pauseAfterChanges(scene) {
    if (!scene.fresh.length || (scene.seat === scene.to_move && !scene.outcome)) return;
    if (this.show.running) await this.#pause(scene, SHOW_MS);
    else await this.#pause(scene, this.#spotlight.hidden ? SETTLE_MS : READ_MS);
  }

  /**
   * Plays the theme of a singer who has just arrived, or starts her show, and returns whether there was one.
   * @param {Scene} scene
   */
  #sing({ fresh, view }) {
    const { cards, singers } = this.cards.pack;
    /** @type {GameEvent | undefined} */
    const event = fresh.findLast(
      ({ type, move }) => type === "arrive" || (type === "resolve" && move === "event"),
    );
    // An event may have sent its own performer off the stage.
    const stage = event && view.players[event.seat].stages[event.singer];
    const singer = stage && cards[stage.card];
    if (!event || singer?.type !== "singer") return false;
    if (event.type === "arrive") playTheme(singers[singer.singer].look, singer.class);
    else this.show.start(event.card, singer);
    return true;
  }

  /**
   * @param {Side} side
   * @param {GameEvent} event
   */
  #animateEvent(side, event) {
    const { type, singer, zone } = event;
    if (type === "arrive") restartAnimation(side.stage(singer), LAND, 500);
    if (type === "set" || type === "expose") restartAnimation(side.zones.children[zone - 1], LAND, 400);
    if (["resolve", "voice", "encore"].includes(type) && singer)
      restartAnimation(side.stage(singer), PULSE, 450);
    if (type === "draw" || type === "fetch") restartAnimation(side.pile("deck"), PULSE, 400);
    if (type === "retire" || type === "discard") restartAnimation(side.pile("retired"), PULSE, 400);
    if (type === "turn") {
      const name = this.log.nameOf(event.seat);
      setText(one("#banner"), name === _("You") ? _("Your turn") : _("{name}’s turn", { name }));
      restartAnimation(one("#banner"), SWEEP, 1100);
    }
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent} event
   * @param {number} duration
   */
  #showSpotlight({ seat }, event, duration) {
    const [{ text }] = this.log.lines([event]);
    this.show.stop();
    this.#spotlight.replaceChildren(
      make("strong", {}, text),
      this.cards.enlarged(event.card, undefined, seat === 1 - event.seat),
      make("small", {}, _("Tap to hurry")),
    );
    this.#spotlight.dataset.type = event.type;
    showOnlyMove(this.#spotlight, event);
    this.#spotlight.hidden = false;
    restartAnimation(
      this.#spotlight,
      { opacity: [0, 1], scale: [0.6, 1.03, 1], translate: ["0 -30%", "0 0"] },
      260,
    );
    clearTimeout(this.#spotlightTimer);
    this.#spotlightTimer = setTimeout(() => this.#hideSpotlight(), paced(duration));
  }

  #hideSpotlight() {
    this.#spotlight.hidden = true;
    this.#spotlight.replaceChildren();
  }

  /**
   * Waits, but stops early at a touch, or when the next scene has come in a timed match or a replay.
   * @param {Scene} scene
   * @param {number} duration
   */
  async #pause({ clock, replay }, duration) {
    const end = performance.now() + paced(duration);
    const hurried = () => this.#skipped || document.hidden || ((clock || replay) && this.page.behind());
    this.#skipped = false;
    while (performance.now() < end && !hurried()) await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

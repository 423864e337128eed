/** Moves played out slowly enough to follow: the card in the spotlight, then what it changed. */

import { all, make, one, stillness, write } from "../../../site/dom.js";
import { _ } from "../../../site/i18n.js";
import { sound } from "../../../site/sound.js";
import { isCounting } from "../countdown.js";
import { isShared } from "../curtain.js";
import { moveAnew } from "./motion.js";

/** @import {Page} from "../../../match/types.js" */
/** @import {Cards} from "../../cards/cards.js" */
/** @import {Log} from "../log.js" */
/** @import {Side} from "../side.js" */
/** @import {News, Scene} from "../../types.js" */

/** Milliseconds to read a card, to note an ability, and to see what either did. */
const READ = 1500;
const GLANCE = 750;
const SETTLE = 650;

// Only what the compositor can animate by itself, so that no frame needs the page painted anew.
const LAND = { scale: [1.7, 0.94, 1], opacity: [0, 1, 1], filter: ["brightness(3)", "brightness(1)"] };
const PULSE = { scale: [1, 1.18, 1], filter: ["brightness(1)", "brightness(1.7)", "brightness(1)"] };
const DEAL = { translate: ["60% 70%", "0 0"], rotate: ["14deg", "0deg"], opacity: [0, 1] };
const SWEEP = { opacity: [0, 1, 1, 1, 0], translate: ["-30%", "0", "0", "0", "30%"] };

/** @param {number} duration */
const paced = (duration) => (stillness.matches ? duration / 10 : duration);

export class Playback {
  #spotlight = one("#spotlight");
  #dimming = 0;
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
    one(".concert").addEventListener("pointerdown", () => {
      this.#skipped = true;
    });
  }

  /**
   * Before the table changes: hold up each card that someone else has played.
   * @param {Scene} scene
   */
  async introduce(scene) {
    if (isShared(scene) || isCounting(scene)) return;
    for (const event of /** @type {News[]} */ (scene.fresh)) {
      if (event.type !== "declare" || !event.card || (event.seat === scene.seat && !scene.replay)) continue;
      const duration = event.move === "use" ? GLANCE : READ;
      sound("tap");
      this.#holdUp(event, duration);
      await this.#pause(scene, duration);
      this.#dim();
    }
  }

  /**
   * After the table has changed: point at each change.
   * @param {Scene} scene
   */
  pointOut(scene) {
    /** @type {News[]} */
    const fresh = scene.fresh;
    for (const side of this.sides) {
      const own = fresh.filter(({ seat }) => seat === side.seat);
      /** @param {string} type */
      const amounts = (type) => own.filter((event) => event.type === type).map(({ amount }) => amount);
      side.funds.showChanges(amounts("funds"));
      side.popularity.showChanges(amounts("popularity"));
      for (const event of own) this.#pointAt(side, event);
    }
    const near = fresh.filter(({ seat }) => seat === this.sides[0].seat);
    const taken = near.filter(({ type }) => ["draw", "fetch", "recover"].includes(type)).length;
    if (taken) for (const tile of all("#hand .tile").slice(-taken)) moveAnew(tile, DEAL, 450);
    const cheer = near.findLast(({ type }) => type === "popularity");
    if (cheer) sound(cheer.amount > 0 ? "gain" : "loss");
  }

  /**
   * Let the changes be seen before the next move, unless that is the reader's own.
   * @param {Scene} scene
   */
  async settle(scene) {
    if (!scene.fresh.length || (scene.seat === scene.to_move && !scene.outcome)) return;
    await this.#pause(scene, this.#spotlight.hidden ? SETTLE : READ);
  }

  /**
   * @param {Side} side
   * @param {News} event
   */
  #pointAt(side, event) {
    const { type, singer, zone } = event;
    if (type === "arrive") moveAnew(side.stage(singer), LAND, 500);
    if (type === "set" || type === "expose") moveAnew(side.zones.children[zone - 1], LAND, 400);
    if (["resolve", "voice", "encore"].includes(type) && singer) moveAnew(side.stage(singer), PULSE, 450);
    if (type === "draw" || type === "fetch") moveAnew(side.pile("deck"), PULSE, 400);
    if (type === "retire" || type === "discard") moveAnew(side.pile("retired"), PULSE, 400);
    if (type === "cancel") this.#holdUp(event, READ);
    if (type === "turn") {
      const name = this.log.nameOf(event.seat);
      write(one("#banner"), name === _("You") ? _("Your turn") : _("{name}’s turn", { name }));
      moveAnew(one("#banner"), SWEEP, 1100);
    }
  }

  /**
   * @param {News} event
   * @param {number} duration
   */
  #holdUp(event, duration) {
    const [{ text }] = this.log.lines([event]);
    this.#spotlight.replaceChildren(
      make("strong", {}, text),
      this.cards.enlarged(event.card),
      make("small", {}, _("Tap to hurry")),
    );
    Object.assign(this.#spotlight.dataset, { type: event.type, move: event.move });
    this.#spotlight.hidden = false;
    moveAnew(this.#spotlight, { opacity: [0, 1], scale: [0.6, 1.03, 1], translate: ["0 -30%", "0 0"] }, 260);
    clearTimeout(this.#dimming);
    this.#dimming = setTimeout(() => this.#dim(), paced(duration));
  }

  #dim() {
    this.#spotlight.hidden = true;
    this.#spotlight.replaceChildren();
  }

  /**
   * A touch ends a pause. So does the next scene, if a clock is running for it or the reader has asked for it.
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

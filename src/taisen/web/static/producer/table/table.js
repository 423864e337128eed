/** Producer's table: it shows each scene, and turns taps into moves. */

import { closeSheets, confirmed } from "../../site/controls.js";
import { one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { Sheets } from "../cards/card-dialogs.js";
import { Peek } from "../cards/card-preview.js";
import { Cards } from "../cards/cards.js";
import { bestOf, spell, spellLoss } from "./advice.js";
import { Finale } from "./animation/finale.js";
import { Playback } from "./animation/playback.js";
import { Chores } from "./auto-moves.js";
import { offersAt } from "./card-actions.js";
import { Countdown, isCounting } from "./countdown.js";
import { Curtain, isShared } from "./curtain.js";
import { Dock } from "./hand.js";
import { Log } from "./log.js";
import { endingOf, promptFor } from "./prompt.js";
import { Middle } from "./prompt-bar.js";
import { Side } from "./side.js";

/** @import {Scene as AnyScene, Page, Seat, Table} from "../../match/types.js" */
/** @import {Chore} from "./auto-moves.js" */
/** @import {Pack, Scene, View} from "../types.js" */

/** Milliseconds after which the prompt says what is on its way. */
const SLOW = 150;
/** After this long without an answer, a shared screen may be in the other player's hands. */
const HANDOVER_MS = 2000;

/**
 * @param {Page<Pack>} page
 * @returns {Table<View>}
 */
export const createTable = (page) => new ConcertTable(page);

class ConcertTable {
  cues = [".offer button:enabled", ".tile.lit", "#end:enabled"];
  /** @type {Scene | undefined} as the server told it */
  #scene;
  /** @type {Scene | undefined} */
  #drawn;
  /** @type {Chore | null} */
  #chore = null;
  /** What this scene has put off until later. */
  #timer = 0;
  /** The `n` of the scene that has been answered, until the next one comes. */
  #answered = -1;
  #advised = "";
  #curtain = new Curtain();

  /** @param {Page<Pack>} page */
  constructor(page) {
    const pack = page.description;
    const cards = new Cards(pack);
    this.page = page;
    this.sheets = new Sheets(
      cards,
      (spot) => offersAt(pack, this.#seen, spot, this.#advised),
      (move) => this.#choose(move),
    );
    this.sides = [new Side("near", this.sheets), new Side("far", this.sheets)];
    this.dock = new Dock(this.sheets);
    this.peek = new Peek(cards);
    this.finale = new Finale(pack);
    this.log = new Log(pack, this.#nameOf);
    this.middle = new Middle(this.sheets.tiles, this.log);
    this.chores = new Chores(pack);
    this.playback = new Playback(page, cards, this.log, this.sides);
    this.countdown = new Countdown(() => page.act("hold"));

    const taps = {
      end: () => this.#send(this.chores.wrapUp(this.#seen)),
      "just-end": () => this.#send("end"),
      "go-on": () => this.#send("pick none"),
      choose: () => this.dock.openChoices(this.#seen),
      pass: () => this.#send("pass"),
      "pass-turn": () => {
        this.chores.passForTheTurn(this.#seen);
        this.#send("pass");
      },
      raise: () => {
        this.#curtain.raiseFor(this.#told.seat);
        this.#draw();
        this.dock.openChoices(this.#seen);
      },
    };
    for (const [id, tap] of Object.entries(taps)) one(`#${id}`).addEventListener("click", tap);
  }

  /** @param {AnyScene<View>} told */
  async show(told) {
    one(".concert").classList.toggle("undealt", !told.view);
    if (!told.view) return this.#showUndealt(told);
    const scene = { ...told, view: told.view, ...(told.replay && { legal: [], why: {} }) };
    clearTimeout(this.#timer);
    // A chore that was refused would only be refused again.
    const chore = scene.n === this.#answered ? null : this.chores.due(scene);
    const moved = scene.n !== this.#scene?.n;
    await this.playback.introduce(scene);

    [this.#scene, this.#chore, this.#answered, this.#advised] = [scene, chore, -1, ""];
    this.#curtain.follow(scene, chore?.move === "pass");
    if (moved && (isCounting(scene) || scene.view.pick || this.#curtain.isDown(scene))) this.sheets.close();
    if (moved && isCounting(scene) && !chore) closeSheets();
    this.countdown.follow(scene);
    this.#draw();
    const seen = this.#seen;
    const news = this.log.lines(seen.fresh).map(({ text }) => text);
    if (moved) this.page.announce(news.join("\n"));
    this.playback.pointOut(seen);

    if (chore) this.#timer = setTimeout(() => this.#send(chore.move), chore.delay);
    else if (moved) this.dock.openChoices(seen);
    if (!scene.outcome) this.page.showResult(false);
    await this.playback.settle(scene);
    this.finale.follow(scene);
    this.page.showResult(Boolean(scene.outcome), endingOf(scene, this.#nameOf, this.log.latest(seen.log)));
  }

  /** @param {string} move */
  spell(move) {
    return spell(this.page.description, move);
  }

  spellLoss = spellLoss;

  /** @param {Record<string, number>} values */
  advise(values) {
    // Advice names cards in the hand.
    if (this.#curtain.isDown(this.#told)) return;
    this.#advised = bestOf(values);
    this.#draw();
  }

  /** @param {AnyScene<View>} scene */
  #showUndealt({ outcome }) {
    this.middle.say(outcome ? "" : _("Waiting for a rival to join…"));
    this.page.showResult(Boolean(outcome));
  }

  /** Nothing on the table can be tapped before the first scene. */
  get #told() {
    return /** @type {Scene} */ (this.#scene);
  }

  /** The scene as it is drawn: with no secrets behind the curtain, and no moves while one is on its way. */
  get #seen() {
    return /** @type {Scene} */ (this.#drawn);
  }

  /** @param {Seat} seat */
  #nameOf = (seat) => {
    const scene = this.#scene;
    const own = seat === scene?.seat && scene.match.mode !== "screen" && !scene.replay;
    return own ? _("You") : this.page.nameOf(seat);
  };

  /** @param {string} move chosen on a card's sheet */
  async #choose(move) {
    const { view, n } = this.#seen;
    const free = view.players[view.active].zones.filter((zone) => !zone);
    if (move.startsWith("set ") && free.length === 1) {
      const question = _("Fill your last event zone? You can hold no events until one is free.");
      if (!(await confirmed(question, _("Set face down"))) || n !== this.#seen.n) return;
    }
    this.sheets.close();
    this.#send(move);
  }

  /** @param {string} move */
  #send(move) {
    [this.#answered, this.#advised] = [this.#seen.n, ""];
    this.page.play(move, this.#answered);
    this.#draw();
    this.#timer = setTimeout(() => this.#showWaiting(move), SLOW);
  }

  /** @param {string} move one that the server has not answered yet */
  #showWaiting(move) {
    if (!this.#chore) this.middle.say(`${this.spell(move)}…`);
    if (!isShared(this.#told) || !this.chores.isLastMove(this.#told, move)) return;
    this.#curtain.cover();
    this.sheets.close();
    this.#draw();
    this.#timer = setTimeout(() => this.#curtain.lower(), HANDOVER_MS);
  }

  #draw() {
    const busy = this.#chore || this.#told.n === this.#answered;
    const scene = { ...this.#curtain.filter(this.#told), ...(busy && { legal: [], why: {} }) };
    this.#drawn = scene;
    const { to_move } = scene;
    const near = this.#curtain.nearSeat(this.#told);
    for (const [index, side] of this.sides.entries()) {
      const seat = index === near ? 0 : 1;
      side.draw(scene, seat, this.#nameOf(seat));
    }
    const behindCurtain = this.#curtain.isDown(this.#told) && !busy;
    const awaited = behindCurtain && to_move !== null ? this.page.nameOf(to_move) : null;
    this.dock.drawHand(scene, near);
    this.dock.drawButtons(scene, this.chores.freeAbilities(scene).length, awaited);
    for (const move of ["end", "pass"]) one(`#${move}`).classList.toggle("advised", move === this.#advised);
    this.sheets.refresh();
    this.peek.draw();
    if (scene.n === this.#answered) return;

    this.log.draw(scene.log, near);
    this.middle.draw(scene);
    const handOver = awaited && _("Hand the screen to {name}.", { name: awaited });
    const hint = this.#advised && _("Hint: {move}", { move: this.spell(this.#advised) });
    this.middle.say(this.#chore?.words || handOver || hint || promptFor(scene, this.#nameOf));
  }
}

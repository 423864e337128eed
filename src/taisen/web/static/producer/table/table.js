/** Producer's table: it shows each scene, and turns taps into moves. */

import { askToConfirm, closeSheets } from "../../site/controls.js";
import { all, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { CardDialogs } from "../cards/card-dialogs.js";
import { CardPreview } from "../cards/card-preview.js";
import { Cards } from "../cards/cards.js";
import { Sandbox } from "../sandbox.js";
import { bestMove, describeLoss, describeMove } from "./advice.js";
import { Finale } from "./animation/finale.js";
import { Playback } from "./animation/playback.js";
import { AnswerWindow } from "./answer-window.js";
import { mayAskAloud } from "./answering.js";
import { AutoMoves } from "./auto-moves.js";
import { offersAt } from "./card-actions.js";
import { alwaysAsks, Countdown, serverIsCounting } from "./countdown.js";
import { Curtain, isShared } from "./curtain.js";
import { HandArea } from "./hand.js";
import { Log } from "./log.js";
import { facesBankruptcy } from "./next-turn.js";
import { describeEnding, promptFor } from "./prompt.js";
import { PromptBar } from "./prompt-bar.js";
import { Side } from "./side.js";

/** @import {Scene as AnyScene, Page, Seat, Table} from "../../match/types.js" */
/** @import {AutoMove} from "./auto-moves.js" */
/** @import {Pack, Scene, View} from "../types.js" */

/** After this long without an answer, the prompt names the move that is being sent. */
const SLOW_ANSWER_MS = 150;
/** After this long without an answer, a shared screen may be in the other player's hands. */
const HANDOVER_MS = 2000;

/**
 * @param {Page<Pack>} page
 * @returns {Table<View>}
 */
export const createTable = (page) => new ProducerTable(page);

class ProducerTable {
  cues = [".offer button:enabled", ".tile.lit", "#end:enabled"];
  /** @type {Scene | undefined} as the server sent it */
  #scene;
  /** @type {Scene | undefined} */
  #drawn;
  /** @type {AutoMove | null} */
  #autoMove = null;
  /** The timeout that the next scene cancels: an automatic move, or a notice that an answer is slow. */
  #timer = 0;
  /** The `n` of the scene that has been answered, until the next one comes. */
  #answeredN = -1;
  #advisedMove = "";
  #adviceReason = "";
  #curtain = new Curtain();

  /** @param {Page<Pack>} page */
  constructor(page) {
    const pack = page.description;
    const cards = new Cards(pack);
    this.page = page;
    this.sheets = new CardDialogs(
      cards,
      (spot) => offersAt(pack, this.#visibleScene, spot, this.#advisedMove),
      (move) => this.#choose(move),
    );
    this.sides = [new Side("near", this.sheets), new Side("far", this.sheets)];
    this.handArea = new HandArea(this.sheets);
    this.answerWindow = new AnswerWindow(cards);
    this.preview = new CardPreview(cards);
    this.sandbox = all("#take").length ? new Sandbox(cards, (move) => this.#send(move)) : null;
    this.finale = new Finale(cards);
    this.log = new Log(pack, this.#nameOf);
    this.promptBar = new PromptBar(this.sheets.tiles, this.log);
    this.autoMoves = new AutoMoves(pack);
    this.playback = new Playback(page, cards, this.log, this.sides);
    this.countdown = new Countdown(
      () => page.act("hold"),
      () => this.#send("pass"),
    );

    const taps = {
      end: () => this.#endTurn(() => this.autoMoves.startEndingTurn(this.#visibleScene)),
      "just-end": () => this.#endTurn(() => "end"),
      "go-on": () => this.#send("pick none"),
      choose: () => this.handArea.openChoices(this.#visibleScene),
      pass: () => this.#send("pass"),
      "pass-turn": () => {
        this.autoMoves.passForTheTurn(this.#fullScene);
        this.#send("pass");
      },
      "hand-over": () => {
        this.#curtain.lower();
        this.#draw();
      },
      raise: () => {
        this.#curtain.raiseFor(this.#fullScene.seat);
        this.#draw();
        this.handArea.openChoices(this.#visibleScene);
      },
    };
    for (const [id, tap] of Object.entries(taps)) one(`#${id}`).addEventListener("click", tap);
    // On a phone a hint's reason covers the rival's stages, so any touch puts it away.
    addEventListener("pointerdown", () => {
      this.#adviceReason = "";
      this.promptBar.setReason("");
    });
  }

  /** @param {AnyScene<View>} received */
  async show(received) {
    one(".producer-table").classList.toggle("undealt", !received.view);
    if (!received.view) return this.#showUndealt(received);
    const scene = { ...received, view: received.view, ...(received.replay && { legal: [], why: {} }) };
    clearTimeout(this.#timer);
    // An automatic move that was refused would only be refused again.
    const autoMove = scene.n === this.#answeredN ? null : this.autoMoves.due(scene);
    const moved = scene.n !== this.#scene?.n;
    await this.playback.showPlayedCards(scene);

    [this.#scene, this.#autoMove, this.#answeredN, this.#advisedMove] = [scene, autoMove, -1, ""];
    // A player who has pressed End turn may have handed the screen over already.
    const asksAloud = mayAskAloud(scene) && !alwaysAsks() && !this.autoMoves.isEndingTurn(scene);
    this.#curtain.follow(scene, autoMove?.move === "pass" || asksAloud);
    if (moved && (serverIsCounting(scene) || scene.view.pick || this.#curtain.isDown(scene)))
      this.sheets.close();
    if (moved && serverIsCounting(scene) && !autoMove) closeSheets();
    this.countdown.follow(scene);
    this.#draw();
    const visible = this.#visibleScene;
    const sentences = this.log.lines(visible.fresh).map(({ text }) => text);
    if (moved) this.page.announce(sentences.join("\n"));
    this.playback.animateChanges(visible);

    if (autoMove) this.#timer = setTimeout(() => this.#send(autoMove.move), autoMove.delay);
    else if (moved) this.handArea.openChoices(visible);
    if (!scene.outcome) this.page.showResult(false);
    await this.playback.pauseAfterChanges(scene);
    this.finale.follow(scene);
    this.page.showResult(
      Boolean(scene.outcome),
      describeEnding(scene, this.#nameOf, this.log.lastCause(visible.log)),
    );
  }

  /** @param {string} move */
  describeMove(move) {
    return describeMove(this.page.description, move);
  }

  describeLoss = describeLoss;

  /**
   * @param {Record<string, number>} values
   * @param {string | null} [reason]
   */
  advise(values, reason) {
    // Advice names cards in the hand.
    if (this.#curtain.isDown(this.#fullScene)) return;
    this.#advisedMove = bestMove(values);
    this.#adviceReason = reason ?? "";
    this.#draw();
  }

  /** @param {AnyScene<View>} scene */
  #showUndealt({ outcome }) {
    this.promptBar.setPrompt(outcome ? "" : _("Waiting for a rival to join…"));
    this.page.showResult(Boolean(outcome));
  }

  /** The scene with its secrets. Nothing on the table can be tapped before there is one. */
  get #fullScene() {
    return /** @type {Scene} */ (this.#scene);
  }

  /** The scene as it is drawn: with no secrets behind the curtain, and no moves while one is on its way. */
  get #visibleScene() {
    return /** @type {Scene} */ (this.#drawn);
  }

  /** @param {string} move one in the scene on the table, where an ability can be called by its name */
  #describeOwnMove(move) {
    const { view } = this.#fullScene;
    return describeMove(this.page.description, move, view.players[view.active].stages);
  }

  /** @param {Seat} seat */
  #nameOf = (seat) => {
    const scene = this.#scene;
    const own = seat === scene?.seat && scene.match.mode !== "screen" && !scene.replay;
    return own ? _("You") : this.page.nameOf(seat);
  };

  /** @param {() => string} firstMove */
  async #endTurn(firstMove) {
    const scene = this.#visibleScene;
    if (facesBankruptcy(scene, scene.view.active)) {
      const question = _(
        "Your funds will fall below 0 as your next turn begins, and you will lose. End the turn?",
      );
      if (!(await askToConfirm(question, _("End turn"))) || scene.n !== this.#visibleScene.n) return;
    }
    this.#send(firstMove());
  }

  /** @param {string} move chosen on a card's sheet */
  async #choose(move) {
    const { view, n } = this.#visibleScene;
    const free = view.players[view.active].zones.filter((zone) => !zone);
    if (move.startsWith("set ") && free.length === 1) {
      const question = _("Fill your last event zone? You can hold no events until one is free.");
      if (!(await askToConfirm(question, _("Set face down"))) || n !== this.#visibleScene.n) return;
    }
    this.sheets.close();
    this.#send(move);
  }

  /** @param {string} move */
  #send(move) {
    this.countdown.stop();
    [this.#answeredN, this.#advisedMove] = [this.#visibleScene.n, ""];
    this.page.play(move, this.#answeredN);
    this.#draw();
    this.#timer = setTimeout(() => this.#showWaiting(move), SLOW_ANSWER_MS);
  }

  /** @param {string} move one that the server has not answered yet */
  #showWaiting(move) {
    if (!this.#autoMove) this.promptBar.setPrompt(`${this.#describeOwnMove(move)}…`);
    if (!isShared(this.#fullScene) || !this.autoMoves.isLastMove(this.#fullScene, move)) return;
    this.#curtain.cover();
    this.sheets.close();
    this.#draw();
    this.#timer = setTimeout(() => this.#curtain.lower(), HANDOVER_MS);
  }

  #draw() {
    const busy = this.#autoMove || this.#fullScene.n === this.#answeredN;
    const scene = { ...this.#curtain.filter(this.#fullScene), ...(busy && { legal: [], why: {} }) };
    this.#drawn = scene;
    const { to_move } = scene;
    const near = this.#curtain.nearSeat(this.#fullScene);
    for (const [index, side] of this.sides.entries()) {
      const seat = index === near ? 0 : 1;
      side.draw(scene, seat, this.#nameOf(seat));
    }
    const behindCurtain = this.#curtain.isDown(this.#fullScene) && !busy;
    const awaited = behindCurtain && to_move !== null ? this.page.nameOf(to_move) : null;
    const [asked, nextPlayer] = this.#curtain.isAskingAloud(this.#fullScene)
      ? [awaited, null]
      : [null, awaited];
    this.handArea.drawHand(scene, near);
    this.handArea.drawButtons(scene, this.autoMoves.freeAbilities(scene).length, nextPlayer);
    this.answerWindow.draw(scene, asked !== null);
    for (const move of ["end", "pass"])
      one(`#${move}`).classList.toggle("advised", move === this.#advisedMove);
    this.promptBar.setReason(this.#advisedMove && this.#adviceReason);
    this.sheets.refresh();
    this.preview.draw();
    this.sandbox?.draw(scene);
    if (scene.n === this.#answeredN) return;

    this.log.draw(scene.log, near);
    this.promptBar.draw(scene);
    const handOver =
      (asked && _("Ask {name} aloud: any answer?", { name: asked })) ||
      (nextPlayer && _("Hand the screen to {name}.", { name: nextPlayer }));
    const hint = this.#advisedMove && _("Hint: {move}", { move: this.#describeOwnMove(this.#advisedMove) });
    this.promptBar.setPrompt(this.#autoMove?.prompt || handOver || hint || promptFor(scene, this.#nameOf));
  }
}

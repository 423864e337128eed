/** Territory's table: the board, the hands, the score and the growth's controls. */

import { call } from "../../site/api.js";
import { onUse } from "../../site/controls.js";
import { one, write } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { sound } from "../../site/sound.js";
import { Board } from "../board/board.js";
import { Picker } from "../board/cell-picker.js";
import { Growth } from "../board/growth.js";
import { drawHeat } from "../board/heat-map.js";
import { cellOf, HAND_NAMES, markOf, spellCell } from "../board/marks.js";
import { Hands } from "./hands.js";
import { whileGrowing, whilePlacing } from "./prompt.js";
import { drawRound, drawScore, drawSides } from "./score.js";

/** @import {Page, Scene, Table} from "../../match/types.js" */
/** @typedef {{pieces: string[], board: string[], generations?: string[][]}} View */
/** @typedef {{options: {field: string, pieces: number, early_go: boolean}}} Description */

/** The computer answers at once, so its piece waits this long after the last. */
const BEAT = 550;
/** A move that has had no answer for this long says so. */
const SLOW = 600;
/** How long growth takes. A puzzle is tried again and again, so there it hurries. */
const GROWTH = 7000;
const PUZZLE_GROWTH = 3500;

/**
 * @param {Page<Description>} page
 * @returns {Table<View>}
 */
export const createTable = (page) => new FieldTable(page);

class FieldTable {
  cues = [".cell.open", "#go.ready"];
  #hands = new Hands(() => this.#offer());
  /** @type {Scene<View> | undefined} */
  #scene;
  /** @type {Growth | null} */
  #growth = null;
  /** The move that was sent and is already on the board. */
  #sent = "";
  /** @type {Record<string, number>} */
  #advice = {};
  #forecasting = false;
  #placedAt = 0;
  #doubt = 0;

  /** @param {Page<Description>} page */
  constructor(page) {
    this.page = page;
    this.board = new Board(page.description.options.field.split("\n"));
    this.picker = new Picker(this.board, {
      pick: (cell) => this.#send(`${this.#hands.chosen}@${cell}`),
      preview: () => (this.#forecasting ? this.#toggleForecast() : this.#draw()),
    });
    one("#go").addEventListener("click", () => (this.#growth ? this.#growth.play() : this.#send("go")));
    one("#resume").addEventListener("click", () => this.#growth?.play());
    one("#step").addEventListener("click", () => this.#growth?.step());
    one("#skip").addEventListener("click", () => this.#growth?.skip());
    one("#again").addEventListener("click", () => this.#growth?.again());
    one("#pause").addEventListener("click", () => {
      this.#growth?.pause();
      this.#draw();
    });
    onUse(one("#forecast"), () => this.#toggleForecast());
  }

  /** @param {Scene<View>} scene */
  async show(scene) {
    const { view, fresh } = scene;
    if (!view) return;
    clearTimeout(this.#doubt);
    const rivals = fresh.filter(({ type, move }) => type === "place" && move !== this.#sent);
    if (rivals.length && !scene.replay) {
      await new Promise((resolve) => setTimeout(resolve, this.#placedAt + BEAT - performance.now()));
    }
    this.#scene = scene;
    this.#sent = "";
    this.#advice = {};
    this.#forecasting = false;
    if (!view.generations) {
      this.#growth?.pause();
      this.#growth = null;
    }
    if (!this.#growth) this.board.draw(view.generations?.[0] ?? view.board, view.pieces);
    for (const { seat, move } of rivals) this.#place(seat, move);
    if (view.generations && !this.#growth) this.#prepareGrowth(scene, view.generations, view.pieces);
    this.#offer();
  }

  /** @param {string} move */
  spell(move) {
    return move === "go"
      ? _("Go!")
      : _("{hand} on {cell}", { hand: HAND_NAMES[move[0]], cell: cellOf(move) });
  }

  /** @param {number} loss */
  spellLoss(loss) {
    return _("about {count} cells", { count: Math.round(loss * this.board.cells.size) });
  }

  /** @param {Record<string, number>} values */
  advise(values) {
    this.#advice = values;
    this.#hands.chosen = this.#best[0];
    this.picker.preview(null);
    if (this.#forecasting) this.#toggleForecast();
    this.#offer();
  }

  get #best() {
    return Object.keys(this.#advice).reduce(
      (a, b) => (this.#advice[b] > (this.#advice[a] ?? -1) ? b : a),
      "",
    );
  }

  async #toggleForecast() {
    const scene = this.#scene;
    if (!scene?.view) return;
    const view = this.#forecasting ? scene.view : await call("GET", `matches/${scene.match.id}/forecast`);
    if (scene !== this.#scene) return;
    this.#forecasting = view !== scene.view;
    this.board.draw(view.board, scene.view.pieces, this.#forecasting);
    this.#offer();
  }

  /** @param {string} move */
  #send(move) {
    this.#sent = move;
    this.#advice = {};
    if (move !== "go") this.#place(this.#scene?.to_move ?? 0, move);
    this.page.play(move, this.#scene?.n ?? 0);
    this.#doubt = setTimeout(() => write(one("#prompt"), _("Sending your move…")), SLOW);
    this.#offer();
  }

  /**
   * @param {number} seat
   * @param {string} move
   */
  #place(seat, move) {
    const cell = this.board.cells.get(cellOf(move));
    if (!cell) return;
    this.board.place(cell, markOf(seat, move[0]));
    this.#placedAt = performance.now();
    sound("tap");
    this.page.announce(spellCell(cell.name, cell.mark));
  }

  /**
   * @param {Scene<View>} scene
   * @param {string[][]} generations
   * @param {string[]} pieces
   */
  #prepareGrowth(scene, generations, pieces) {
    const duration = scene.exercise === "puzzle" ? PUZZLE_GROWTH : GROWTH;
    const growth = new Growth(this.board, generations, pieces, duration, () => this.#draw());
    this.#growth = growth;
    if (scene.log.at(-1).type === "go") growth.play();
    else if (scene.match.mode === "online" && !scene.replay) growth.playIn(3);
  }

  /** Offer the hands and cells of the legal moves. */
  #offer() {
    const legal = this.#sent || this.#forecasting ? [] : (this.#scene?.legal ?? []);
    const seat = this.#scene?.seat ?? 0;
    this.#hands.offer(legal, seat);
    const hand = this.#hands.chosen;
    this.picker.offer(legal.filter((move) => move[0] === hand).map(cellOf), markOf(seat, hand));
    drawHeat(this.board, this.#forecasting ? {} : this.#advice, hand);
    this.#draw();
  }

  #draw() {
    const [scene, growth] = [this.#scene, this.#growth];
    if (!scene?.view) return;
    const prompt = growth
      ? whileGrowing(growth)
      : whilePlacing(this.page, scene, this.#hands.usable, Boolean(this.picker.previewed));
    const advice =
      this.#best &&
      !this.picker.previewed &&
      _("The computer would play {move}.", { move: this.spell(this.#best) });
    const forecast = this.#forecasting && _("If Go were pressed now. Tap to go back.");
    if (!this.#sent) write(one("#prompt"), forecast || advice || prompt);
    one("#forecast").ariaPressed = String(this.#forecasting);
    one("#forecast").toggleAttribute(
      "disabled",
      !scene.view.pieces.length || scene.view.pieces.length % 2 === 1,
    );

    const playing = scene.seat !== null && !scene.replay;
    const mayUndo = playing && !scene.match.rated && scene.exercise !== "lesson";
    const over = growth ? growth.finished : Boolean(scene.outcome);
    const growing = Boolean(growth?.begun) && !over;
    drawScore(this.board);
    drawSides(scene, over);
    drawRound(scene, this.page.description.options.pieces);
    const shown = {
      undo: mayUndo && !growth?.begun && !over && !growth?.countdown,
      forecast: playing && !scene.exercise && scene.match.mode !== "online" && !scene.outcome,
      again: growth?.begun,
      choices: !over,
      hands: playing && !scene.outcome,
      go: growth ? !growth.begun : playing && this.page.description.options.early_go,
      pause: growing && growth?.running,
      resume: growing && !growth?.running,
      step: growing,
      skip: growing,
    };
    for (const [id, seen] of Object.entries(shown)) one(`#${id}`).toggleAttribute("hidden", !seen);
    one("#go").toggleAttribute("disabled", !growth && !scene.legal.includes("go"));
    one("#go").classList.toggle("ready", Boolean(growth));
    this.page.showResult(over);
  }
}

/** Territory's table: the board, the hands, the score and the growth's controls. */

import { call } from "../../site/api.js";
import { onActivate } from "../../site/controls.js";
import { one, setText } from "../../site/dom.js";
import { _, ngettext } from "../../site/i18n.js";
import { sound } from "../../site/sound.js";
import { drawComparison } from "../board/annotations.js";
import { Board } from "../board/board.js";
import { cellOf, describeCell, describeMove, markOf } from "../board/cell-notation.js";
import { CellPicker } from "../board/cell-picker.js";
import { Growth } from "../board/growth.js";
import { drawHeatMap } from "../board/heat-map.js";
import { HandPicker } from "./hand-picker.js";
import { forecastPrompt, growthPrompt, mayGo, placingPrompt } from "./prompt.js";
import { describeKomi, drawRound, drawScore, drawSides } from "./score.js";

/** @import {Page, Scene, Table} from "../../match/types.js" */
/** @typedef {{pieces: string[], board: string[], generations?: string[][]}} View */
/** @typedef {{options: {field: string, pieces: number, komi: number, early_go: boolean}}} Description */

/** The computer answers at once, so its piece is shown only this long after the last one. */
const RIVAL_DELAY_MS = 550;
/** After this long without an answer, the prompt says that the move is being sent. */
const SLOW_ANSWER_MS = 600;
/** How long growth takes. A puzzle is tried again and again, so there it hurries. */
const GROWTH_MS = 7000;
const PUZZLE_GROWTH_MS = 3500;
/** Online the growth starts by itself, so that both players see it together. */
const COUNTDOWN_SECONDS = 3;

/**
 * @param {Page<Description>} page
 * @returns {Table<View>}
 */
export const createTable = (page) => new TerritoryTable(page);

/** @param {Scene} scene */
const isGoOwed = ({ seat, match }) => seat !== null && Boolean(match.players[seat]?.result_hidden);

/**
 * Starts a growth that has not begun, unless it is to wait for Go.
 * @param {Growth} growth
 * @param {Scene} scene
 * @param {Scene | undefined} before the last scene, unless the page has just been opened
 */
function startIfDue(growth, scene, before) {
  const live = !scene.replay && !scene.exercise;
  const pressedElsewhere = before && isGoOwed(before) && !isGoOwed(scene);
  if (live && !before && !isGoOwed(scene)) growth.skip();
  else if (scene.log.at(-1).type === "go" || (live && pressedElsewhere)) growth.play();
  else if (live && scene.match.mode === "online" && !growth.countdown) growth.playIn(COUNTDOWN_SECONDS);
}

class TerritoryTable {
  cues = [".cell.open", "#go.ready"];
  describeMove = describeMove;
  #hands = new HandPicker(() => this.#offerMoves());
  /** @type {Scene<View> | undefined} */
  #scene;
  /** @type {Growth | null} */
  #growth = null;
  /** The move that was sent and is already on the board. */
  #sentMove = "";
  /** @type {Record<string, number>} */
  #advice = {};
  #forecasting = false;
  #placedAt = 0;
  #slowAnswerTimer = 0;
  /** Whether `show_result` has been sent since the last scene came. */
  #resultShown = false;

  /** @param {Page<Description>} page */
  constructor(page) {
    this.page = page;
    this.board = new Board(page.description.options.field.split("\n"));
    this.picker = new CellPicker(this.board, {
      pick: (cell) => this.#send(`${this.#hands.chosen}@${cell}`),
      preview: () => (this.#forecasting ? this.#toggleForecast() : this.#draw()),
    });
    one("#go").addEventListener("click", () => this.#go());
    one("#resume").addEventListener("click", () => this.#growth?.play());
    one("#step").addEventListener("click", () => this.#growth?.step());
    one("#skip").addEventListener("click", () => this.#growth?.skip());
    one("#again").addEventListener("click", () => this.#growth?.restart());
    one("#pause").addEventListener("click", () => {
      this.#growth?.pause();
      this.#draw();
    });
    onActivate(one("#forecast"), () => this.#toggleForecast());
  }

  /** @param {Scene<View>} scene */
  async show(scene) {
    const { view, fresh } = scene;
    if (!view) return;
    clearTimeout(this.#slowAnswerTimer);
    const newPieces = fresh.filter(({ type, move }) => type === "place" && move !== this.#sentMove);
    if (newPieces.length && !scene.replay) {
      await new Promise((resolve) =>
        setTimeout(resolve, this.#placedAt + RIVAL_DELAY_MS - performance.now()),
      );
    }
    const before = this.#scene;
    this.#scene = scene;
    this.#resultShown = false;
    this.#sentMove = "";
    this.#advice = {};
    this.#forecasting = false;
    if (!view.generations) {
      this.#growth?.pause();
      this.#growth = null;
    }
    if (!this.#growth) this.board.draw(view.generations?.[0] ?? view.board, view.pieces);
    for (const { seat, move } of newPieces) this.#place(seat, move);
    if (view.generations && !this.#growth) {
      const duration = scene.exercise === "puzzle" ? PUZZLE_GROWTH_MS : GROWTH_MS;
      this.#growth = new Growth(this.board, view.generations, view.pieces, duration, () => this.#draw());
    }
    if (this.#growth && !this.#growth.begun) startIfDue(this.#growth, scene, before);
    // The server knows the result with the last piece, but other pages must not tell it before Go.
    if (scene.can.includes("hide_result")) this.page.act("hide_result");
    this.#offerMoves();
  }

  /** @param {number} loss */
  describeLoss(loss) {
    const cells = Math.max(1, Math.round(loss * this.board.cells.size));
    return ngettext("about {count} cell", "about {count} cells", cells);
  }

  /** @param {Record<string, number>} values */
  advise(values) {
    this.#advice = values;
    this.#hands.chosen = this.#bestMove[0];
    this.picker.preview(null);
    if (this.#forecasting) this.#toggleForecast();
    this.#offerMoves();
  }

  get #bestMove() {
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
    this.board.draw(view.board, view.pieces, this.#forecasting);
    this.#offerMoves();
  }

  #go() {
    if (this.#growth) this.#growth.play();
    else if (this.#scene?.legal.includes("go")) this.#send("go");
    else this.page.act("stop");
  }

  /** @param {string} move */
  #send(move) {
    this.#sentMove = move;
    this.#advice = {};
    if (move !== "go") this.#place(this.#scene?.to_move ?? 0, move);
    this.page.play(move, this.#scene?.n ?? 0);
    this.#slowAnswerTimer = setTimeout(
      () => setText(one("#prompt"), _("Sending your move…")),
      SLOW_ANSWER_MS,
    );
    this.#offerMoves();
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
    this.page.announce(describeCell(cell.name, cell.mark));
  }

  /** Offers the hands and cells of the legal moves. */
  #offerMoves() {
    const legal = this.#sentMove || this.#forecasting ? [] : (this.#scene?.legal ?? []);
    const seat = this.#scene?.seat ?? 0;
    this.#hands.offer(legal, seat);
    const hand = this.#hands.chosen;
    this.picker.offer(legal.filter((move) => move[0] === hand).map(cellOf), markOf(seat, hand));
    const played = this.#scene?.played;
    drawHeatMap(this.board, this.#forecasting || played ? {} : this.#advice, hand);
    drawComparison(this.board, this.#scene?.to_move ?? 0, played, this.#bestMove);
    this.#draw();
  }

  #draw() {
    const [scene, growth] = [this.#scene, this.#growth];
    if (!scene?.view) return;
    if (growth?.begun && scene.can.includes("show_result") && !this.#resultShown) {
      this.#resultShown = true;
      this.page.act("show_result");
    }
    const prompt = growth
      ? growthPrompt(growth)
      : placingPrompt(this.page, scene, this.#hands.usable, Boolean(this.picker.previewed));
    const advice =
      this.#bestMove &&
      !scene.played &&
      !this.picker.previewed &&
      _("The computer would play {move}.", { move: describeMove(this.#bestMove) });
    const forecast = this.#forecasting && forecastPrompt(scene.view.pieces.length);
    if (!this.#sentMove) setText(one("#prompt"), forecast || advice || prompt);
    one("#forecast").ariaPressed = String(this.#forecasting);
    one("#forecast").toggleAttribute("disabled", scene.view.pieces.length < 2);

    const { pieces, komi, early_go } = this.page.description.options;
    const playing = scene.seat !== null && !scene.replay;
    const mayUndo = playing && !scene.match.rated && scene.exercise !== "lesson";
    const over = growth ? growth.finished : Boolean(scene.outcome);
    const growing = Boolean(growth?.begun) && !over;
    drawScore(this.board, komi);
    drawSides(scene, over);
    drawRound(scene, pieces);
    const shown = {
      undo: mayUndo && !growth?.begun && !over && !growth?.countdown,
      forecast: playing && !scene.exercise && scene.match.mode !== "online" && !scene.outcome,
      again: growth?.begun,
      choices: !over,
      hands: playing && !scene.outcome,
      go: growth ? !growth.begun : playing && early_go,
      pause: growing && growth?.running,
      resume: growing && !growth?.running,
      step: growing,
      skip: growing,
    };
    for (const [id, visible] of Object.entries(shown)) one(`#${id}`).toggleAttribute("hidden", !visible);
    one("#go").toggleAttribute("disabled", !growth && !mayGo(scene));
    one("#go").classList.toggle("ready", Boolean(growth));
    this.page.showResult(over, growth && scene.outcome ? describeKomi(scene.outcome, komi) : "");
  }
}

/** Territory's table: the board, the hands, the score and the growth's controls. */

import { call } from "../site/api.js";
import { onUse } from "../site/controls.js";
import { all, one, write } from "../site/dom.js";
import { sound } from "../site/sound.js";
import { _ } from "../site/words.js";
import { Board, COLOUR_NAMES, HAND_NAMES } from "./board.js";
import { Growth } from "./growth.js";
import { drawHeat } from "./heat.js";
import { whileGrowing, whilePlacing } from "./prompt.js";
import { drawScore } from "./score.js";

/** @import {Page, Scene, Table} from "../match/types.js" */
/** @typedef {{pieces: string[], board: string[], generations?: string[][]}} View */
/** @typedef {{options: {field: string, pieces: number, early_go: boolean}}} Description */

/** The computer answers at once, so its piece waits this long after the last. */
const BEAT = 550;
/** How long growth takes. A puzzle is tried again and again, so there it hurries. */
const GROWTH = 7000;
const PUZZLE_GROWTH = 3500;

/**
 * @param {Page<Description>} page
 * @returns {Table<View>}
 */
export const createTable = (page) => new FieldTable(page);

/** @param {string} move */
const cellOf = (move) => move.slice(2);

class FieldTable {
  cues = [".cell.open", "#go.ready"];
  /** @type {HTMLInputElement[]} */
  #hands = all("#hands input");
  /** @type {Scene<View> | undefined} */
  #scene;
  /** @type {Growth | null} */
  #growth = null;
  /** The move that was sent and is already on the board. */
  #sent = "";
  /** @type {Record<string, number>} */
  #advice = {};
  #forecasting = false;
  #count = 0;
  #counting = 0;
  #placedAt = 0;

  /** @param {Page<Description>} page */
  constructor(page) {
    this.page = page;
    this.board = new Board(one("#board"), page.description.options.field.split("\n"), {
      pick: (cell) => this.#send(`${this.#hand}@${cell}`),
      preview: () => this.#draw(),
    });
    one("#hands").addEventListener("change", () => this.#offer());
    one("#go").addEventListener("click", () => (this.#growth ? this.#growth.play() : this.#send("go")));
    one("#resume").addEventListener("click", () => this.#growth?.play());
    one("#step").addEventListener("click", () => this.#growth?.step());
    one("#again").addEventListener("click", () => this.#growth?.again());
    one("#pause").addEventListener("click", () => {
      this.#growth?.pause();
      this.#draw();
    });
    onUse(one("#forecast"), () => this.#toggleForecast());
    one("#zoom").addEventListener("click", () => {
      one("#zoom").ariaPressed = String(one("#ground").classList.toggle("zoomed"));
    });
    document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, target }) => {
      if (ctrlKey || metaKey || altKey || /** @type {Element} */ (target).closest("dialog")) return;
      (this.#hands[Number(key) - 1] ?? this.#hands.find(({ value }) => value === key.toUpperCase()))?.click();
    });
  }

  /** @param {Scene<View>} scene */
  async show(scene) {
    const { view, fresh } = scene;
    if (!view) return;
    const rivals = fresh.filter(({ type, move }) => type === "place" && move !== this.#sent);
    if (rivals.length && !scene.replay) {
      await new Promise((resolve) => setTimeout(resolve, this.#placedAt + BEAT - performance.now()));
    }
    this.#scene = scene;
    this.#sent = "";
    this.#advice = {};
    this.#forecasting = false;
    if (!view.generations) this.#stopGrowing();
    if (!this.#growth) this.board.draw(view.generations?.[0] ?? view.board, view.pieces.map(cellOf));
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
    const hand = this.#hands.find(({ value }) => value === this.#best[0]);
    if (hand) hand.checked = true;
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
    this.board.draw(view.board, scene.view.pieces.map(cellOf));
    this.#offer();
  }

  get #hand() {
    return this.#hands.find(({ checked }) => checked)?.value ?? "R";
  }

  /** @param {string} move */
  #send(move) {
    this.#sent = move;
    this.#advice = {};
    if (move !== "go") this.#place(this.#scene?.to_move ?? 0, move);
    this.page.play(move, this.#scene?.n ?? 0);
    this.#offer();
  }

  /**
   * @param {number} seat
   * @param {string} move
   */
  #place(seat, move) {
    const cell = this.board.cells.get(cellOf(move));
    if (!cell) return;
    cell.face.classList.add("piece");
    this.board.paint(cell, markOf(seat, move[0]), "place");
    this.#placedAt = performance.now();
    sound("tap");
    this.page.announce(
      _("{cell}: {colour}, {hand}", {
        cell: cell.name,
        colour: COLOUR_NAMES[seat],
        hand: HAND_NAMES[move[0]],
      }),
    );
  }

  /**
   * @param {Scene<View>} scene
   * @param {string[][]} generations
   * @param {string[]} pieces
   */
  #prepareGrowth(scene, generations, pieces) {
    const duration = scene.exercise === "puzzle" ? PUZZLE_GROWTH : GROWTH;
    const growth = new Growth(this.board, generations, pieces.map(cellOf), duration, () => this.#draw());
    this.#growth = growth;
    if (scene.log.at(-1).type === "go") return growth.play();
    if (scene.match.mode !== "online" || scene.replay) return;
    this.#count = 3;
    this.#counting = setInterval(() => {
      if (--this.#count) return this.#draw();
      clearInterval(this.#counting);
      growth.play();
    }, 1000);
  }

  #stopGrowing() {
    clearInterval(this.#counting);
    this.#growth?.pause();
    this.#growth = null;
    this.#count = 0;
  }

  /** Offer the hands and cells of the legal moves. */
  #offer() {
    const legal = this.#sent || this.#forecasting ? [] : (this.#scene?.legal ?? []);
    for (const hand of this.#hands) hand.disabled = !legal.some((move) => move[0] === hand.value);
    const usable = this.#hands.filter(({ disabled }) => !disabled);
    if (usable.length && !usable.some(({ checked }) => checked)) usable[0].checked = true;

    const seat = this.#scene?.seat ?? 0;
    for (const hand of this.#hands)
      one(".piece", hand.parentElement ?? hand).dataset.mark = markOf(seat, hand.value);
    this.board.offer(legal.filter((move) => move[0] === this.#hand).map(cellOf), markOf(seat, this.#hand));
    drawHeat(this.board, this.#forecasting ? {} : this.#advice, this.#hand);
    this.#draw();
  }

  #draw() {
    const [scene, growth] = [this.#scene, this.#growth];
    if (!scene?.view) return;
    const hands = this.#hands.filter(({ disabled }) => !disabled).map(({ value }) => value);
    const prompt = growth
      ? whileGrowing(growth, this.#count)
      : whilePlacing(this.page, scene, hands, Boolean(this.board.previewed));
    const advice =
      this.#best &&
      !this.board.previewed &&
      _("The computer would play {move}.", { move: this.spell(this.#best) });
    write(one("#prompt"), this.#forecasting ? _("If Go were pressed now") : advice || prompt);
    one("#forecast").ariaPressed = String(this.#forecasting);
    one("#forecast").toggleAttribute(
      "disabled",
      !scene.view.pieces.length || scene.view.pieces.length % 2 === 1,
    );
    drawScore(this.board, scene, this.page.description.options.pieces);

    const playing = scene.seat !== null && !scene.replay;
    const mayUndo = playing && !scene.match.rated && scene.exercise !== "lesson";
    const over = growth ? growth.finished : Boolean(scene.outcome);
    const growing = Boolean(growth?.begun) && !over;
    const shown = {
      undo: mayUndo && !growth?.begun && !over && !this.#count,
      forecast: playing && !scene.exercise && scene.match.mode !== "online" && !scene.outcome,
      again: growth?.begun,
      choices: !over,
      hands: playing && !scene.outcome,
      go: growth ? !growth.begun && !this.#count : playing && this.page.description.options.early_go,
      pause: growing && growth?.running,
      resume: growing && !growth?.running,
      step: growing,
    };
    for (const [id, seen] of Object.entries(shown)) one(`#${id}`).hidden = !seen;
    one("#go").toggleAttribute("disabled", !growth && !scene.legal.includes("go"));
    one("#go").classList.toggle("ready", Boolean(growth));
    this.page.showResult(over);
  }
}

/**
 * @param {number} seat
 * @param {string} hand
 */
function markOf(seat, hand) {
  return seat ? hand.toLowerCase() : hand;
}

/** Territory's table: the board, the hands, the score and the growth's controls. */

import { all, one, write } from "../site/dom.js";
import { sound } from "../site/sound.js";
import { _ } from "../site/words.js";
import { Board, COLOUR_NAMES, HAND_NAMES } from "./board.js";
import { Growth } from "./growth.js";
import { whileGrowing, whilePlacing } from "./prompt.js";

/** @import {Page, Scene, Table} from "../match/types.js" */
/** @typedef {{pieces: string[], board: string[], generations?: string[][]}} View */
/** @typedef {{options: {field: string, pieces: number, early_go: boolean}}} Description */

/** The computer answers at once, so its piece waits this long after the last. */
const BEAT = 550;

/**
 * @param {Page<Description>} page
 * @returns {Table<View>}
 */
export const createTable = (page) => new FieldTable(page);

/** @param {string} move */
const cellOf = (move) => move.slice(2);

class FieldTable {
  /** @type {HTMLInputElement[]} */
  #hands = all("#hands input");
  /** @type {Scene<View> | undefined} */
  #scene;
  /** @type {Growth | null} */
  #growth = null;
  /** The move that was sent and is already on the board. */
  #sent = "";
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
    if (!view.generations) this.#stopGrowing();
    if (!this.#growth) this.board.draw(view.generations?.[0] ?? view.board, view.pieces.map(cellOf));
    for (const { seat, move } of rivals) this.#place(seat, move);
    if (view.generations && !this.#growth) this.#prepareGrowth(scene, view.generations, view.pieces);
    this.#offer();
  }

  get #hand() {
    return this.#hands.find(({ checked }) => checked)?.value ?? "R";
  }

  /** @param {string} move */
  #send(move) {
    this.#sent = move;
    if (move !== "go") this.#place(this.#scene?.to_move ?? 0, move);
    this.page.play(move);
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
    const growth = new Growth(this.board, generations, pieces.map(cellOf), () => this.#draw());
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
    const legal = this.#sent ? [] : (this.#scene?.legal ?? []);
    for (const hand of this.#hands) hand.disabled = !legal.some((move) => move[0] === hand.value);
    const usable = this.#hands.filter(({ disabled }) => !disabled);
    if (usable.length && !usable.some(({ checked }) => checked)) usable[0].checked = true;

    const seat = this.#scene?.seat ?? 0;
    for (const hand of this.#hands)
      one(".piece", hand.parentElement ?? hand).dataset.mark = markOf(seat, hand.value);
    this.board.offer(legal.filter((move) => move[0] === this.#hand).map(cellOf), markOf(seat, this.#hand));
    this.#draw();
  }

  #draw() {
    const [scene, growth] = [this.#scene, this.#growth];
    if (!scene?.view) return;
    const hands = this.#hands.filter(({ disabled }) => !disabled).map(({ value }) => value);
    const prompt = growth
      ? whileGrowing(growth, this.#count)
      : whilePlacing(this.page, scene, hands, Boolean(this.board.previewed));
    write(one("#prompt"), prompt);
    this.#drawScore(scene, scene.view);

    const playing = scene.seat !== null && !scene.replay;
    const over = growth ? growth.finished : Boolean(scene.outcome);
    const growing = Boolean(growth?.begun) && !over;
    const shown = {
      undo: playing && !scene.match.rated && !growth?.begun && !over && !this.#count,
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

  /**
   * @param {Scene<View>} scene
   * @param {View} view
   */
  #drawScore({ to_move, match }, { pieces }) {
    const counts = this.board.count();
    for (const [seat, side] of all("[data-side]").entries()) {
      write(one("b", side), String(counts[seat]));
      side.classList.toggle("to-move", seat === to_move);
    }
    const [red, blue] = counts;
    one("#share").style.gridTemplateColumns = `${red}fr ${this.board.cells.size - red - blue}fr ${blue}fr`;

    const rounds = this.page.description.options.pieces;
    const round = to_move === null ? Math.ceil(pieces.length / 2) : Math.floor(pieces.length / 2) + 1;
    const first =
      match.carried && _("first leg {red}–{blue}", { red: match.carried[0], blue: match.carried[1] });
    write(one("#round"), [_("Round {round}/{rounds}", { round, rounds }), first].filter(Boolean).join(" · "));
  }
}

/**
 * @param {number} seat
 * @param {string} hand
 */
function markOf(seat, hand) {
  return seat ? hand.toLowerCase() : hand;
}

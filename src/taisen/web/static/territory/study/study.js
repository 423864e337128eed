/** The study board: it walks a tree of variations, and shows each position with its values. */

import { toast } from "../../site/controls.js";
import { one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { sound } from "../../site/sound.js";
import { loadSetting, saveSetting } from "../../site/storage.js";
import { drawComparison } from "../board/annotations.js";
import { Board } from "../board/board.js";
import { COLOUR_NAMES, cellOf, describeMove, markOf } from "../board/cell-notation.js";
import { CellPicker } from "../board/cell-picker.js";
import { HandPicker } from "../table/hand-picker.js";
import { describeRound } from "../table/score.js";
import { Analyser } from "./analyser.js";
import { BestLine, drawEvaluation } from "./evaluation.js";
import { GrowthSlider } from "./growth-slider.js";
import { MoveList } from "./move-list.js";
import { ask, options, seats } from "./page-data.js";
import { Values } from "./values.js";

/** @import {Node} from "./tree.js" */

export class Study {
  #board = new Board(options.field.split("\n"));
  #values = new Values(this.#board);
  #growth = new GrowthSlider(this.#board);
  #hands = new HandPicker(() => this.#draw());
  #moveList = new MoveList((node) => this.goTo(node));
  #bestLine = new BestLine(this.#board, (moves) => this.goTo(this.current.after(moves)));
  #analyser = new Analyser(() => this.#draw());
  #picker = new CellPicker(this.#board, {
    pick: (cell) => this.play(`${this.#hands.chosen}@${cell}`),
    preview: () => this.#draw(),
    point: (cell) => this.#values.drawHands(cell?.name),
  });
  #showsValues = loadSetting("study.values", true);
  #showsGrowth = false;
  /** Why the current position could not be loaded. */
  #failure = "";

  /**
   * @param {Node} root
   * @param {() => void} onChange called when the tree, or the place in it, has changed
   */
  constructor(root, onChange) {
    this.root = this.current = root;
    this.onChange = onChange;
    document.addEventListener("visibilitychange", () => this.#analyse());
  }

  /**
   * Shows a position, once the server has said what it is.
   * @param {Node | null | undefined} node
   */
  async goTo(node) {
    if (!node) return;
    this.current = node;
    this.#failure = "";
    this.#growth.stop();
    this.#picker.preview(null);
    const better = node.judged("better");
    if (better) this.#hands.chosen = better[0];
    this.#moveList.draw(this.root, node);
    this.onChange();
    if (!node.position) await this.#load(node);
    if (node !== this.current) return;
    if (node.position) this.#growth.show(node.position, this.#isGrown);
    this.#analyse();
    one("#table").dataset.n = String(node.moves.length);
  }

  /** @param {string | undefined} move it is ignored unless the server has listed it as legal */
  async play(move) {
    const seat = seats[this.current.moves.length];
    if (!move || !this.current.position?.legal.includes(move)) return;
    const [node, cell] = [this.current.after([move]), this.#board.cells.get(cellOf(move))];
    if (cell) this.#board.place(cell, markOf(seat, move[0]));
    sound("tap");
    setText(one("#announcer"), `${COLOUR_NAMES[seat]}: ${describeMove(move)}`);
    await this.goTo(node);
    if (node === this.current && node.position?.outcome) this.#growth.play();
  }

  playBest() {
    this.play(this.#analysis?.line[0]);
  }

  /** Deletes the last move, and all that follow it. */
  remove() {
    this.current.remove();
    this.goTo(this.current.parent);
  }

  promote() {
    this.current.promote();
    this.goTo(this.current);
    toast(_("This is the main line."));
  }

  toggleValues() {
    this.#showsValues = !this.#showsValues;
    saveSetting("study.values", this.#showsValues);
    this.#analyse();
  }

  toggleGrowth() {
    this.#showsGrowth = !this.#showsGrowth;
    this.goTo(this.current);
  }

  get #isGrown() {
    return this.#showsGrowth || Boolean(this.current.position?.outcome);
  }

  get #analysis() {
    return this.#showsValues ? this.current.analysis : undefined;
  }

  get #wantsAnalysis() {
    return this.#showsValues && Boolean(this.current.position?.legal.length) && !document.hidden;
  }

  /** @param {Node} node */
  async #load(node) {
    this.#analyse();
    try {
      node.position = await ask("positions", { moves: node.moves });
    } catch (error) {
      if (node === this.current) this.#failure = /** @type {Error} */ (error).message;
    }
  }

  #analyse() {
    this.#analyser.follow(this.#wantsAnalysis ? this.current : null);
    this.#draw();
  }

  #draw() {
    const [node, analysis] = [this.current, this.#analysis];
    const [legal, ply] = [node.position?.legal ?? [], node.moves.length];
    const seat = seats[ply] ?? 0;
    const failure = this.#failure || this.#analyser.failure;
    this.#values.set(analysis, seat);
    this.#hands.offer(legal, seat);
    const hand = this.#hands.chosen;
    this.#picker.offer(legal.filter((move) => move[0] === hand).map(cellOf), markOf(seat, hand));
    this.#values.drawCells(this.#isGrown ? null : hand);
    this.#bestLine.draw(analysis?.line ?? [], ply);
    drawEvaluation(this.#board, node, analysis, this.#wantsAnalysis && !analysis?.finished && !failure);
    drawComparison(this.#board, seat, node.judged("mistake"), node.judged("better"));

    setText(
      one("#round b"),
      describeRound(node.moves.filter(cellOf).length, legal.length > 0, options.pieces),
    );
    setText(one("#prompt"), this.#prompt);
    setText(one("#failure p"), failure);
    one("#failure").hidden = !failure;
    one("#growth").hidden = !this.#isGrown;
    one("#best-line").hidden = this.#isGrown;
    one("#show-values").ariaPressed = String(this.#showsValues);
    one("#show-growth").ariaPressed = String(this.#isGrown);
    const enabled = {
      go: legal.includes("go"),
      "show-growth": !node.position?.outcome,
      first: node.parent,
      previous: node.parent,
      next: node.children.length,
      last: node.children.length,
      remove: node.parent,
      promote: node.variation,
      "play-on": !node.position?.outcome,
    };
    for (const [id, usable] of Object.entries(enabled)) one(`#${id}`).toggleAttribute("disabled", !usable);
  }

  get #prompt() {
    const { position, moves } = this.current;
    if (position?.outcome) return _("The game is over.");
    if (this.#picker.previewed) return _("Tap it again to place it.");
    return moves.length < seats.length
      ? _("{colour} to move", { colour: COLOUR_NAMES[seats[moves.length]] })
      : "";
  }
}

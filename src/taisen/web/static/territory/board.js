/** The field on the page. It is told what stands where and which cells may be picked, and knows no rules. */

import { make, move } from "../site/dom.js";
import { _ } from "../site/words.js";

/** @type {Record<string, string>} */
export const HAND_NAMES = { R: _("Rock"), S: _("Scissors"), P: _("Paper") };
export const COLOUR_NAMES = [_("Red"), _("Blue")];

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, Keyframe[]>} */
const ENTRANCES = {
  place: [{ scale: 1.9, opacity: 0 }, { scale: 0.92, opacity: 1, offset: 0.7 }, { scale: 1 }],
  spread: [{ scale: 0.1 }, { scale: 1.12, offset: 0.7 }, { scale: 1 }],
  capture: [{ scale: "0 1.3", filter: "brightness(2.2)" }, { scale: 1.3, offset: 0.5 }, { scale: 1 }],
};

const MOST_MOVING = 250;

/** @typedef {{name: string, x: number, y: number, mark: string, element: HTMLElement, face: HTMLElement}} Cell */

/** @param {string} mark a hand, in capitals for Red */
const seatOf = (mark) => (mark === mark.toUpperCase() ? 0 : 1);

export class Board {
  /** @type {Map<string, Cell>} */
  cells = new Map();
  /** @type {Cell | null} the cell that a first touch has previewed */
  previewed = null;
  /** @type {Set<string>} */
  #pickable = new Set();

  /**
   * @param {HTMLElement} root
   * @param {string[]} rows
   * @param {{pick: (cell: string) => void, preview: () => void}} listener
   */
  constructor(root, rows, listener) {
    this.root = root;
    this.listener = listener;
    root.style.setProperty("--columns", String(rows[0].length));
    root.style.setProperty("--rows", String(rows.length));
    for (const [y, row] of rows.entries()) {
      root.append(make("div", { role: "row" }, ...[...row].map((mark, x) => this.#lay(mark, x, y))));
    }
    const cells = [...this.cells.values()];
    cells[cells.length >> 1].element.tabIndex = 0;
  }

  /**
   * @param {string[]} rows
   * @param {string[]} pieces the cells of the placed pieces, in order
   */
  draw(rows, pieces) {
    for (const cell of this.cells.values()) {
      this.paint(cell, rows[cell.y][cell.x]);
      const number = pieces.indexOf(cell.name) + 1;
      cell.face.classList.toggle("piece", number > 0);
      cell.face.dataset.number = number ? String(number) : "";
      cell.element.classList.toggle("last", number > 0 && number === pieces.length);
    }
  }

  /**
   * @param {Cell} cell
   * @param {string} mark
   * @param {keyof typeof ENTRANCES} [entrance]
   */
  paint(cell, mark, entrance) {
    // Hundreds of cells moving at once would drop frames, and their ripple is movement enough.
    if (entrance === "place" || (entrance && this.cells.size <= MOST_MOVING))
      move(cell.face, ENTRANCES[entrance], 320);
    if (entrance === "capture") cell.face.classList.remove("piece");
    if (cell.mark === mark) return;
    cell.mark = cell.face.dataset.mark = mark;
    const words = {
      cell: cell.name,
      colour: COLOUR_NAMES[seatOf(mark)],
      hand: HAND_NAMES[mark.toUpperCase()],
    };
    cell.element.ariaLabel = mark === "." ? cell.name : _("{cell}: {colour}, {hand}", words);
  }

  /**
   * Let these cells be picked, showing `mark` as the piece that would go there.
   * @param {string[]} names
   * @param {string} mark
   */
  offer(names, mark) {
    this.#pickable = new Set(names);
    this.root.dataset.offers = mark;
    for (const { name, element } of this.cells.values())
      element.classList.toggle("open", this.#pickable.has(name));
    if (this.previewed && !this.#pickable.has(this.previewed.name)) this.#preview(null);
  }

  /** Red's cells and Blue's. */
  count() {
    const counts = [0, 0];
    for (const { mark } of this.cells.values()) if (mark !== ".") counts[seatOf(mark)]++;
    return counts;
  }

  /**
   * @param {string} mark
   * @param {number} x
   * @param {number} y
   */
  #lay(mark, x, y) {
    if (mark === "#") return make("div", { role: "gridcell", ariaLabel: _("No cell") });
    const face = make("i");
    const element = make("div", { role: "gridcell", className: "cell", tabIndex: -1 }, face);
    const cell = { name: cellName(x, y), x, y, mark: "", element, face };
    let touched = false;
    element.dataset.cell = cell.name;
    element.addEventListener("pointerdown", ({ pointerType }) => {
      touched = pointerType !== "mouse";
    });
    element.addEventListener("click", () => this.#press(cell, touched));
    element.addEventListener("keydown", (event) => this.#type(cell, event));
    this.cells.set(cell.name, cell);
    return element;
  }

  /**
   * @param {Cell} cell
   * @param {boolean} touched a finger hides the cell under it, so its first touch only previews
   */
  #press(cell, touched) {
    this.#focus(cell);
    const open = this.#pickable.has(cell.name);
    if (open && (!touched || cell === this.previewed)) return this.listener.pick(cell.name);
    this.#preview(open ? cell : null);
    this.listener.preview();
  }

  /** @param {Cell | null} cell */
  #preview(cell) {
    this.previewed?.element.classList.remove("previewed");
    this.previewed = cell;
    cell?.element.classList.add("previewed");
  }

  /**
   * @param {Cell} cell
   * @param {KeyboardEvent} event
   */
  #type(cell, event) {
    const arrow = ARROWS[event.key];
    if (event.key === "Enter" || event.key === " ") this.#press(cell, false);
    else if (arrow) this.#focus(this.#nearest(cell, arrow));
    else return;
    event.preventDefault();
  }

  /**
   * The next cell in a direction, over any gap, and off the straight line only if there is none on it.
   * @param {Cell} from
   * @param {[number, number]} direction
   */
  #nearest(from, [dx, dy]) {
    /** @param {Cell} to */
    const ahead = (to) => (to.x - from.x) * dx + (to.y - from.y) * dy;
    /** @param {Cell} to */
    const cost = (to) => ahead(to) + 100 * Math.abs((to.x - from.x) * dy + (to.y - from.y) * dx);
    return (
      [...this.cells.values()].filter((to) => ahead(to) > 0).sort((a, b) => cost(a) - cost(b))[0] ?? from
    );
  }

  /** @param {Cell} focused */
  #focus(focused) {
    for (const cell of this.cells.values()) cell.element.tabIndex = cell === focused ? 0 : -1;
    focused.element.focus();
  }
}

/**
 * @param {number} x
 * @param {number} y
 */
function cellName(x, y) {
  return `${String.fromCharCode(97 + x)}${y + 1}`;
}

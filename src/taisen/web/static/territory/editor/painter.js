/** The field painter. Whether a field can be played on is for the server to say. */

import { all, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { change, design, mine, open } from "../../workshop/editor.js";
import { Canvas } from "./canvas.js";

/** @import {Point} from "../board/grid.js" */

const canvas = new Canvas(one("#canvas"));
/** @type {HTMLSelectElement[]} */
const [width, height] = all(".size select");
/** @type {HTMLButtonElement} */
const undo = one("#undo");

/** @type {Record<string, (at: Point) => Point>} */
const MIRRORS = {
  across: ([x, y]) => [canvas.width - 1 - x, y],
  down: ([x, y]) => [x, canvas.height - 1 - y],
  around: (at) => MIRRORS.across(MIRRORS.down(at)),
};

/** @type {string[]} */
const earlier = [];
/** @type {{cells: boolean[][], adding: boolean} | null} */
let stroke = null;

/** @type {(columns: number, rows: number, present: (x: number, y: number) => boolean) => boolean[][]} */
const grid = (columns, rows, present) =>
  Array.from({ length: rows }, (_row, y) => Array.from({ length: columns }, (_cell, x) => present(x, y)));

const asText = () => design.options.field ?? "";

function cells() {
  const rows = asText().split("\n").slice(0, height.length);
  const columns = Math.min(width.length, Math.max(1, ...rows.map((row) => row.length)));
  return grid(columns, rows.length, (x, y) => rows[y][x] === ".");
}

/** @param {string} field */
function replace(field) {
  earlier.push(asText());
  change({ options: { field } });
}

/** @param {boolean[][]} painted */
function settle(painted) {
  replace(painted.map((row) => row.map((present) => (present ? "." : "#")).join("")).join("\n"));
}

/** @param {Point} at */
function reach(at) {
  if (!stroke) return;
  const mirrors = /** @type {HTMLInputElement[]} */ (all(".mirrors :checked"));
  const images = [at];
  for (const { value } of mirrors) images.push(...images.map(MIRRORS[value]));
  for (const [x, y] of images) stroke.cells[y][x] = stroke.adding;
  canvas.draw(stroke.cells);
}

if (mine) {
  canvas.paintWith({
    begin([x, y]) {
      stroke = { cells: cells(), adding: !cells()[y][x] };
      reach([x, y]);
    },
    reach,
    end() {
      if (stroke) settle(stroke.cells);
      stroke = null;
    },
  });
}

width.onchange = height.onchange = () => {
  const old = cells();
  settle(grid(Number(width.value), Number(height.value), (x, y) => old[y]?.[x] ?? true));
};
one("#fill").onclick = () => settle(grid(canvas.width, canvas.height, () => true));
one("#clear").onclick = () => settle(grid(canvas.width, canvas.height, () => false));
undo.onclick = () => change({ options: { field: earlier.pop() ?? asText() } });
one("#zoom").onclick = () => {
  one("#zoom").ariaPressed = String(canvas.grid.classList.toggle("zoomed"));
};

open({
  draw() {
    canvas.draw(stroke?.cells ?? cells());
    width.value = String(canvas.width);
    height.value = String(canvas.height);
    undo.disabled = earlier.length === 0;
  },
  asText,
  take: ({ options }) => replace(options?.field ?? ""),
  praise: () => _("{n} cells. Ready to play.", { n: cells().flat().filter(Boolean).length }),
});

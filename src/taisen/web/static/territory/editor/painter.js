/** The field painter. The server decides whether a field can be played on. */

import { onActivate } from "../../site/controls.js";
import { all, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { change, design, mine, openEditor } from "../../workshop/editor.js";
import { describeEven, MEASURING, measuredEven, measureEven } from "../even.js";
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

/** @type {{before: string, after: string}[]} the changes that Undo can take back */
const undoStack = [];
/** @type {{points: Point[], adding: boolean} | null} */
let stroke = null;

/** @type {(columns: number, rows: number, present: (x: number, y: number) => boolean) => boolean[][]} */
const grid = (columns, rows, present) =>
  Array.from({ length: rows }, (_row, y) => Array.from({ length: columns }, (_cell, x) => present(x, y)));

/** @returns {string} */
const fieldText = () => design.options.field ?? "";

/** Returns the field's cells, with the stroke that is being drawn. */
function cells() {
  const rows = fieldText().split("\n").slice(0, height.length);
  const columns = Math.min(width.length, Math.max(1, ...rows.map((row) => row.length)));
  const painted = new Set(stroke?.points.map(String));
  return grid(columns, rows.length, (x, y) =>
    stroke && painted.has(String([x, y])) ? stroke.adding : rows[y][x] === ".",
  );
}

/** @param {string} field */
function setText(field) {
  undoStack.push({ before: fieldText(), after: field });
  change({ options: { field } });
}

/** @param {boolean[][]} painted */
function setCells(painted) {
  setText(painted.map((row) => row.map((present) => (present ? "." : "#")).join("")).join("\n"));
}

/** @param {Point} at */
function extend(at) {
  const mirrors = /** @type {HTMLInputElement[]} */ (all(".mirrors :checked"));
  const points = [at];
  for (const { value } of mirrors) points.push(...points.map(MIRRORS[value]));
  stroke?.points.push(...points);
  canvas.draw(cells());
}

if (mine) {
  canvas.paintWith({
    begin([x, y]) {
      stroke = { points: [], adding: !cells()[y][x] };
      extend([x, y]);
    },
    extend,
    end() {
      setCells(cells());
      stroke = null;
    },
  });
}

width.onchange = height.onchange = () => {
  const old = cells();
  setCells(grid(Number(width.value), Number(height.value), (x, y) => old[y]?.[x] ?? true));
};
one("#fill").onclick = () => setCells(grid(canvas.width, canvas.height, () => true));
one("#clear").onclick = () => setCells(grid(canvas.width, canvas.height, () => false));
undo.onclick = () => change({ options: { field: undoStack.pop()?.before ?? fieldText() } });
one("#zoom").onclick = () => {
  one("#zoom").ariaPressed = String(canvas.grid.classList.toggle("zoomed"));
};

for (const button of all("#measure")) {
  onActivate(button, async () => {
    const [field, label] = [fieldText(), button.textContent];
    button.textContent = MEASURING;
    const even = await measureEven(field).finally(() => {
      button.textContent = label;
    });
    // A stroke that came meanwhile has made it another field.
    if (field === fieldText()) change({ options: { ...even, field } });
  });
}

function readyMessage() {
  const ready = _("{n} cells. Ready to play.", { n: cells().flat().filter(Boolean).length });
  const even = measuredEven(design.options);
  return even ? `${ready} ${_("Even: {rules}", { rules: describeEven(even) })}` : ready;
}

openEditor({
  draw() {
    canvas.draw(cells());
    width.value = String(canvas.width);
    height.value = String(canvas.height);
    // Undo must not wipe out a change that came from another tab or device.
    undo.disabled = undoStack.at(-1)?.after !== fieldText();
    for (const button of all("#measure")) button.hidden = Boolean(measuredEven(design.options));
  },
  exportText: fieldText,
  applyImport: ({ options }) => setText(options?.field ?? ""),
  readyMessage,
});

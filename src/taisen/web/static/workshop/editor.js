/** What the deck builder and the field painter share: the name, the verdict, the menu and Play. */

import { visit } from "../site/api.js";
import { confirmed, onUse } from "../site/controls.js";
import { all, one, write } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { setUpText } from "./import-export.js";
import { create, Saver } from "./saving.js";

/** @import {Design, Draft} from "./saving.js" */

/**
 * @typedef {object} Bench a game's part of the editor
 * @property {() => void} draw
 * @property {() => string} asText
 * @property {(read: Partial<Draft>) => void} take what has been imported
 * @property {() => string} [praise] what to say of a design without faults
 */

/** @type {{design: Design, mine: boolean, descriptions: Record<string, any>}} */
export const { design, mine, descriptions } = JSON.parse(one("#setting").textContent ?? "");

/** @type {HTMLButtonElement} */
const play = one("#play");
const verdict = one("#verdict");
/** @type {Bench} */
let bench;

export const saver = new Saver(
  design,
  (judged) => {
    Object.assign(design, judged);
    show();
  },
  ({ message }) => pronounce([_("Not saved yet. {cause}", { cause: message })]),
);

/** @param {Partial<Draft>} changes */
export function change(changes) {
  saver.save(Object.assign(design, changes));
  verdict.ariaBusy = "true";
  bench.draw();
}

/** @param {Bench} games */
export function open(games) {
  bench = games;
  Object.assign(design, mine && saver.unsent);
  show();
  if (mine) setUpOwning();
  setUpText(design, bench);
  for (const button of all("[data-duplicates]")) onUse(button, () => create(design));
  onUse(play, async () => {
    const query = new URLSearchParams({ design: design.id });
    if (design.options.pack) query.set("pack", design.options.pack);
    if (!mine || (await saver.flush())) visit(`new/${design.game}?${query}`);
  });
}

function setUpOwning() {
  /** @type {HTMLInputElement} */
  const name = one("#name");
  name.value = design.name;
  name.addEventListener("input", () => {
    // The server refuses a blank or an invisible name, and the cards or cells would go unsaved with it.
    const typed = name.value.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "").trim();
    if (typed) change({ name: typed });
  });
  name.addEventListener("blur", () => {
    name.value = design.name;
  });
  onUse(one("#delete"), async () => {
    const question = _("Delete “{name}”? Its link will stop working.", { name: design.name });
    if (!(await confirmed(question, _("Delete")))) return;
    await saver.remove();
    visit(`workshop/${design.game}`);
  });
  saver.flush();
}

function show() {
  bench.draw();
  pronounce(design.faults);
}

/** @param {string[]} faults */
function pronounce(faults) {
  write(verdict, faults.join("\n") || (bench.praise?.() ?? _("Ready to play.")));
  verdict.classList.toggle("faulty", faults.length > 0);
  verdict.ariaBusy = null;
  play.disabled = faults.length > 0;
}

/** What the deck builder and the field painter share: saving, the name, the status line, the menu and Play. */

import { visit } from "../site/api.js";
import { onActivate } from "../site/controls.js";
import { all, one } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Autosave } from "./autosave.js";
import { createDesign } from "./create-design.js";
import { setUpImportExport } from "./import-export.js";

/** @import {Content, Design, GameEditor} from "./types.js" */

/** @type {{design: Design, mine: boolean, descriptions: Record<string, any>}} */
export const { design, mine, descriptions } = JSON.parse(one("#page-data").textContent ?? "");

/** @type {HTMLButtonElement} */
const play = one("#play");
/** The pack whose cards the page was sent with. */
const loadedPack = design.options.pack;
const autosave = new Autosave(`designs/${design.id}`, design, draw);

/** @type {GameEditor} */
let game;

/**
 * Shows a change at once, and saves it.
 * @param {Partial<Content>} changes
 */
export function change(changes) {
  autosave.change(changes);
  autosave.send();
}

/** @param {GameEditor} gameEditor */
export function openEditor(gameEditor) {
  game = gameEditor;
  if (mine) setUpEditing();
  draw();
  // Back puts the earlier values into the page's controls after this script has run.
  addEventListener("pageshow", draw);
  setUpImportExport(design, game);
  for (const button of all("[data-duplicates]")) onActivate(button, () => createDesign(design));
  onActivate(play, async () => {
    await autosave.send();
    if (autosave.pending || design.faults.length) return;
    const query = new URLSearchParams({ design: design.id });
    if (design.options.pack) query.set("pack", design.options.pack);
    visit(`new/${design.game}?${query}`);
  });
}

function setUpEditing() {
  autosave.start();
  /** @type {HTMLInputElement} */
  const name = one("#name");
  name.addEventListener("input", () => name.value.trim() && change({ name: name.value.trim() }));
  name.addEventListener("blur", draw);
  onActivate(one("#delete"), () => autosave.askToDelete());
}

function draw() {
  if (!autosave.pending && design.options.pack !== loadedPack) return location.reload();
  game.draw();
  const faults = design.faults.join("\n");
  autosave.drawStatus(faults, game.readyMessage?.() ?? _("Ready to play."));
  play.disabled = Boolean(autosave.failure || faults);
  for (const name of /** @type {HTMLInputElement[]} */ (all("#name:not(:focus)"))) name.value = design.name;
}

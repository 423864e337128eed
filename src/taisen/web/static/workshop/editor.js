/** What the deck builder and the field painter share: saving, the name, the status line, the menu and Play. */

import { call, visit } from "../site/api.js";
import { askToConfirm, onActivate } from "../site/controls.js";
import { all, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { createDesign } from "./create-design.js";
import { loadDraft, removeDraft, storeDraft, watchers } from "./drafts.js";
import { setUpImportExport } from "./import-export.js";
import { contentOf } from "./merge.js";
import { sendDraft } from "./send-drafts.js";

/** @import {Content, Design, Draft, GameEditor} from "./types.js" */

/** @type {{design: Design, mine: boolean, descriptions: Record<string, any>}} */
export const { design, mine, descriptions } = JSON.parse(one("#page-data").textContent ?? "");

/** @type {HTMLButtonElement} */
const play = one("#play");
const status = one("#design-status");
/** The pack whose cards the page was sent with. */
const loadedPack = design.options.pack;

/** @type {GameEditor} */
let game;
/** @type {Draft | null} the unsaved changes that `design` shows */
let draft = null;
/** Why the draft could not be saved, at the last attempt. */
let failure = "";

/**
 * Shows a change at once, and saves it.
 * @param {Partial<Content>} changes
 */
export function change(changes) {
  const { base, version, sent } = draft ?? { base: contentOf(design), version: design.version, sent: [] };
  storeDraft(design.id, { content: { ...contentOf(design), ...changes }, base, version, sent });
  sendDraft(design.id);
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
    await sendDraft(design.id);
    if (draft || design.faults.length) return;
    const query = new URLSearchParams({ design: design.id });
    if (design.options.pack) query.set("pack", design.options.pack);
    visit(`new/${design.game}?${query}`);
  });
}

function setUpEditing() {
  watchers.set(design.id, {
    changed: update,
    saved: showSaved,
    moved: ({ id }) => visit(`d/${id}`, { replace: true }),
    failed: showFailure,
  });
  if (loadDraft(design.id)) update();
  // Another device may have saved while this page was out of sight.
  addEventListener("focus", update);
  addEventListener("pageshow", ({ persisted }) => persisted && update());

  /** @type {HTMLInputElement} */
  const name = one("#name");
  name.addEventListener("input", () => name.value.trim() && change({ name: name.value.trim() }));
  name.addEventListener("blur", draw);
  onActivate(one("#delete"), async () => {
    const question = _("Delete “{name}”? Its link will stop working.", { name: design.name });
    if (!(await askToConfirm(question, _("Delete")))) return;
    await sendDraft(design.id); // A save that came after the deletion would bring the design back as a copy.
    await call("DELETE", `designs/${design.id}`);
    removeDraft(design.id);
    visit(`workshop/${design.game}`);
  });
}

/** Shows the stored draft or, if there is none, what the server holds. */
async function update() {
  const stored = loadDraft(design.id);
  if (stored) {
    draft = stored;
    Object.assign(design, draft.content);
    return draw();
  }
  try {
    const saved = await call("GET", `designs/${design.id}`);
    if (!loadDraft(design.id) && saved.version >= design.version) showSaved(saved);
  } catch (error) {
    if (draft) showFailure(/** @type {Error} */ (error));
  }
}

/** @param {Design} saved */
function showSaved(saved) {
  draft = null;
  failure = "";
  Object.assign(design, saved);
  if (design.options.pack === loadedPack) draw();
  else location.reload();
}

/** @param {Error} error */
function showFailure({ message }) {
  failure = _("Not saved yet. {cause}", { cause: message });
  drawStatus();
}

function draw() {
  game.draw();
  drawStatus();
  for (const name of /** @type {HTMLInputElement[]} */ (all("#name:not(:focus)"))) name.value = design.name;
}

/** The faults are those of the saved design, so they are not shown while there is a draft. */
function drawStatus() {
  const faults = design.faults.join("\n");
  const ready = game.readyMessage?.() ?? _("Ready to play.");
  // A line that shrank during each save would move the page under the player's finger.
  status.style.minHeight = draft ? `${status.offsetHeight}px` : "";
  setText(status, draft ? failure || _("Saving…") : faults || ready);
  status.classList.toggle("faulty", Boolean(draft ? failure : faults));
  status.ariaBusy = draft && !failure ? "true" : null;
  play.disabled = Boolean(failure || faults);
}

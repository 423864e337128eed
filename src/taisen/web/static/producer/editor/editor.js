/** The card editor. The server checks the pack, writes the cards' text and describes the forms. */

import { visit } from "../../site/api.js";
import { closeSheets, onActivate, toast } from "../../site/controls.js";
import { all, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { equal, nameOf } from "../../workshop/merge.js";
import { addCard, addDeck, addSinger, duplicate, entryName, remove } from "./entries.js";
import { drawList } from "./entry-list.js";
import { drawFooter } from "./footer.js";
import { Form } from "./form/form.js";
import { setUpOverview } from "./overview.js";
import {
  autosave,
  canUndo,
  content,
  countOf,
  entriesOf,
  fieldOf,
  form,
  keyOf,
  pack,
  saveNow,
  undo,
} from "./pack.js";
import { currentPlace, goTo, linkTo, placeOf } from "./places.js";
import { drawPreview } from "./preview.js";
import { drawTryIt, setUpTryIt } from "./try-it.js";

/** @import {Section} from "./types.js" */

/** @type {Form | undefined} */
let openForm;

/** Returns the place in the address, without its entry if that does not exist. */
function shownPlace() {
  const { section, id } = currentPlace();
  return {
    section,
    id: section && id !== undefined && Object.hasOwn(entriesOf(section), id) ? id : undefined,
  };
}

/** @type {(section: Section | undefined, id: string | undefined) => void} */
function drawForm(section, id) {
  const isEntry = section && id !== undefined;
  const slot = isEntry ? keyOf(keyOf(content, section), id) : content;
  // The other form is emptied, so that the page holds each key and each problem once.
  if (!pack.mine || (section && !isEntry) || !equal(openForm?.slot.path, slot.path)) {
    openForm?.holder.replaceChildren();
    openForm = undefined;
    one("#entry").scrollTop = 0;
  }
  if (!pack.mine || (section && !isEntry)) return;
  openForm ??= new Form(
    one(isEntry ? "#entry-form" : "#pack-form"),
    isEntry ? fieldOf(section).item : form,
    slot,
  );
  openForm.draw();
}

function draw() {
  const { section, id } = shownPlace();
  setText(one("h1 bdi"), nameOf(pack));
  for (const tab of all("[data-tab]")) {
    const own = placeOf([tab.dataset.tab ?? ""]).section;
    tab.ariaCurrent = own === section ? "true" : null;
    if (own) setText(one("small", tab), String(countOf(own)));
  }
  for (const part of all("[data-section]")) part.hidden = part.dataset.section !== (section ?? "pack");
  one("#entries").hidden = !section;
  one("#entry").hidden = id === undefined;
  one("#no-entry").hidden = !section || id !== undefined;
  for (const hint of all("[data-hint]")) hint.hidden = hint.dataset.hint !== section;
  if (section) drawList(section, id);
  if (section && id !== undefined) drawPreview(section, id);
  drawForm(section, id);
  for (const button of all("#undo")) button.toggleAttribute("disabled", !canUndo());
  drawFooter(section === "cards" ? id : undefined);
  drawTryIt();
}

/**
 * Makes a button add an entry and open it, ready for its name.
 * @type {(button: HTMLElement, add: (section: Section) => string | Promise<string>) => void}
 */
function addsEntry(button, add) {
  onActivate(button, async () => {
    const section = /** @type {Section} */ (currentPlace().section);
    goTo([section, await add(section)]);
    // On a touch screen the keyboard would cover the card.
    if (matchMedia("(hover: hover)").matches)
      /** @type {HTMLInputElement} */ (one("#entry-form input")).select();
  });
}

function setUpEditing() {
  autosave.start();
  one("#undo").onclick = undo;
  addsEntry(one("#add-singer"), addSinger);
  addsEntry(one("#add-deck"), addDeck);
  for (const type of fieldOf("cards").item.variants) {
    addsEntry(one(`[data-adds="${type.key}"]`), () => addCard(type));
  }
  addsEntry(one("#duplicate-entry"), (section) => duplicate(section, shownPlace().id ?? ""));
  onActivate(one("#delete-entry"), async () => {
    const { section, id } = shownPlace();
    if (!section || id === undefined) return;
    const name = entryName(section, id);
    if (await remove(section, id)) toast(_("“{name}” is deleted. Undo brings it back.", { name }));
  });
}

if (pack.mine) setUpEditing();
setUpOverview();
setUpTryIt();
for (const tab of all("[data-tab]")) tab.setAttribute("href", linkTo([tab.dataset.tab ?? ""]));
one("#close-entry").onclick = () => goTo([shownPlace().section ?? ""]);
one("#search").oninput = draw;
onActivate(one("#play"), async () => {
  await saveNow();
  if (!pack.faults.length) visit(`new/producer?pack=${pack.id}`);
});
addEventListener("packchanged", draw);
addEventListener("hashchange", () => {
  closeSheets();
  draw();
});
draw();

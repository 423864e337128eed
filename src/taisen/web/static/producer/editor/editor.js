/** The card editor. The server checks the pack, writes the cards' text and describes the forms. */

import { visit } from "../../site/api.js";
import { closeSheets, onActivate, toast } from "../../site/controls.js";
import { all, make, one, setText } from "../../site/dom.js";
import { _, ngettext } from "../../site/i18n.js";
import { equal, nameOf } from "../../workshop/merge.js";
import { addCard, addDeck, addSinger, duplicate, entryName, remove } from "./entries.js";
import { drawList } from "./entry-list.js";
import { Form } from "./form/form.js";
import { setUpOverview } from "./overview.js";
import {
  autosave,
  canUndo,
  content,
  entriesOf,
  fieldOf,
  form,
  keyOf,
  limits,
  pack,
  saveNow,
  undo,
} from "./pack.js";
import { currentPlace, goTo, linkTo, placeOf } from "./places.js";
import { drawPreview } from "./preview.js";
import { drawTryIt, setUpTryIt } from "./try-it.js";

/** @import {Problem, Section} from "./types.js" */

/** @type {Form | undefined} */
let openForm;
/** @type {Problem[] | undefined} */
let listedProblems;

/** @param {Section} section */
const countOf = (section) => Object.keys(entriesOf(section)).length;

/** Returns the place in the address, without its entry if that does not exist. */
function shownPlace() {
  const { section, id } = currentPlace();
  return {
    section,
    id: section && id !== undefined && Object.hasOwn(entriesOf(section), id) ? id : undefined,
  };
}

/** Says what a pack without faults needs next. */
function nextStep() {
  const missing = Math.ceil(limits.deck_size / limits.copies) - countOf("cards");
  if (!countOf("cards")) return _("Open Cards, and add the first one.");
  if (missing <= 0) return _("Ready to play.");
  return ngettext(
    "You can try it already. A match needs {count} more card.",
    "You can try it already. A match needs {count} more cards.",
    missing,
  );
}

function drawProblems() {
  const { problems } = pack;
  one("#show-problems").hidden = problems.length === 0;
  for (const button of all("#try, #play")) {
    button.hidden = problems.length > 0;
    button.toggleAttribute("disabled", countOf("cards") === 0);
  }
  setText(one("#show-problems"), ngettext("Show {count} problem", "Show {count} problems", problems.length));
  const [first] = problems;
  autosave.drawStatus(first ? `${first.place}\n${first.message}` : "", nextStep());
  if (listedProblems === problems) return;
  listedProblems = problems;
  const items = problems.map(({ path, place, message }, index) => {
    const link = make("a", { href: linkTo(path) }, make("strong", {}, place), message);
    link.onclick = (event) => {
      event.preventDefault();
      closeSheets();
      goTo(placeOf(path).id === undefined ? [] : path);
      draw();
      all(`#problem-${index}`)[0]?.focus();
    };
    return make("li", {}, link);
  });
  one("#problems ul").replaceChildren(...items);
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
  if (section) drawList(section, id);
  if (section && id !== undefined) drawPreview(section, id);
  drawForm(section, id);
  for (const button of all("#undo")) button.toggleAttribute("disabled", !canUndo());
  drawProblems();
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
    draw();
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
  if (pack.mine && !countOf("decks")) await addDeck();
  await saveNow();
  if (!pack.faults.length) visit(`new/producer?pack=${pack.id}`);
});
for (const type of ["packchanged", "hashchange"]) addEventListener(type, draw);
draw();

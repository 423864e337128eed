/** The deck's side of the builder. Rows outlast each drawing, so that neither a touch nor the focus is lost. */

import { make, one } from "../../site/dom.js";
import { _ } from "../../site/words.js";
import { mine } from "../../workshop/editor.js";
import { span } from "../marks.js";
import { cards, copies, distinct, known, limits, nameOf, stepper } from "./deck.js";

/** @import {Sheets} from "../sheets.js" */

const list = one("#deck");

/** @param {Sheets} sheets */
export function drawList(sheets) {
  const ids = distinct();
  const rows = new Map([...list.querySelectorAll("li")].map((row) => [row.dataset.card ?? "", row]));
  for (const [id, row] of rows) if (!ids.includes(id)) row.remove();
  for (const [index, id] of ids.entries()) {
    const row = rows.get(id) ?? list.insertBefore(rowFor(id, sheets), list.children[index] ?? null);
    one(".entry > b", row).textContent = `×${copies(id)}`;
    row.classList.toggle("faulty", !known(id) || copies(id) > limits.copies);
  }
  one("#no-deck").hidden = ids.length > 0;
}

/**
 * @param {string} id
 * @param {Sheets} sheets
 */
function rowFor(id, sheets) {
  const name = span("name", nameOf(id), known(id) ? "" : make("small", {}, _("Not in the pack")));
  const onclick = () => sheets.openCard({ place: "pile", card: id });
  const entry = make("button", { className: "entry", disabled: !known(id), onclick }, name, make("b"));
  const row = make("li", {}, entry, mine ? stepper(id, "−") : "");
  row.dataset.card = id;
  if (known(id)) {
    const face = cards.face(id);
    entry.prepend(span("frame", face));
    row.classList.add(cards.pack.cards[id].type);
    row.style.setProperty("--tint", face.style.getPropertyValue("--tint"));
  }
  return row;
}

/** Draws an entry as it will look in a match, from the server's description of the saved pack. */

import { make, one } from "../../site/dom.js";
import { portrait } from "../art/index.js";
import { singerPortrait } from "../cards/own-picture.js";
import { span } from "../cards/symbols.js";
import { describedCards, pack } from "./pack.js";

/** @import {Section} from "./types.js" */

/** A drawn singer grows grander with her class. */
const SHOWN_CLASSES = [5, 10];

const holder = one("#preview");
let drawnKey = "";

/**
 * Returns an entry's description. One that has just been added has none yet.
 * @type {(section: Section, id: string) => any}
 */
export const describedEntry = (section, id) =>
  Object.hasOwn(pack.description[section], id) ? pack.description[section][id] : undefined;

/** @type {(section: Section, id: string) => HTMLElement} */
export function thumbnail(section, id) {
  const described = describedEntry(section, id);
  if (described && section === "singers") return span("picture", singerPortrait(described));
  return describedCards().picture(described && section === "cards" ? id : null);
}

/** @type {(section: Section, id: string) => Node[]} */
function previewOf(section, id) {
  const described = describedEntry(section, id);
  if (!described) return [];
  const name = make("h2", {}, make("bdi", {}, described.name));
  const cards = describedCards();
  if (section === "cards") {
    const sizes = ["in-hand", "on-stage"].map((size) => span(`frame ${size}`, cards.face(id)));
    return [name, cards.enlarged(id), span("table-sizes", ...sizes)];
  }
  const about = make("p", { className: "note" }, described.about);
  if (section === "decks") {
    const lines = Object.entries(described.cards).map(([card, copies]) =>
      make("li", {}, `${copies} × ${pack.description.cards[card]?.name ?? card}`),
    );
    return pack.mine ? [] : [name, about, make("ul", {}, ...lines)];
  }
  const grander = described.image
    ? []
    : SHOWN_CLASSES.map((n) => span("picture", portrait(described.look, n)));
  return [name, span("portraits", thumbnail(section, id), ...grander), about];
}

/** @type {(section: Section, id: string) => void} */
export function drawPreview(section, id) {
  const described = describedEntry(section, id);
  const key = JSON.stringify([section, id, described, pack.description.singers[described?.singer]]);
  if (key !== drawnKey) holder.replaceChildren(...previewOf(section, id));
  drawnKey = key;
}

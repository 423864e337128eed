/** Lists the singers, the cards or the starter decks. A row is kept until its entry changes. */

import { make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { matchesSearch, normalize, searchText } from "../cards/search.js";
import { span } from "../cards/symbols.js";
import { entryName } from "./entries.js";
import { asTable, describedCards, entriesOf, fieldOf, pack } from "./pack.js";
import { linkTo } from "./places.js";
import { describedEntry, thumbnail } from "./preview.js";

/** @import {Section} from "./types.js" */

const list = one("#entry-list");
/** @type {HTMLInputElement} */
const search = one("#search");

/** @type {Map<string, {key: string, item: HTMLElement, text: string}>} by the entry's address */
const rows = new Map();
/** @type {Element | null} */
let scrolledTo = null;

/** A picture takes a while to compose, so a row gets its own only when it comes near the screen. */
const nearScreen = new IntersectionObserver(
  (changes) => {
    for (const { target } of changes.filter(({ isIntersecting }) => isIntersecting)) {
      nearScreen.unobserve(target);
      target.dispatchEvent(new Event("near"));
    }
  },
  { root: list, rootMargin: "50%" },
);

/** @type {(section: Section, id: string) => {item: HTMLElement, text: string}} */
function makeRow(section, id) {
  const described = describedEntry(section, id);
  const isCard = section === "cards" && described;
  const about = isCard ? describedCards().facts(id).join(" · ") : described?.about;
  const picture = span("picture");
  picture.addEventListener("near", () => picture.replaceWith(thumbnail(section, id)));
  nearScreen.observe(picture);
  const words = span("row-text", make("strong", {}, make("bdi")), make("small", {}, about ?? ""));
  const badge = make("span", { className: "badge loud", hidden: true }, _("Needs work"));
  const link = make("a", { className: "row", href: linkTo([section, id]) }, picture, words, badge);
  return { item: make("li", {}, link), text: isCard ? searchText(id, [pack.description]) : "" };
}

/** @type {(section: Section, id: string) => {item: HTMLElement, text: string}} */
function rowFor(section, id) {
  const described = describedEntry(section, id);
  const key = JSON.stringify([described, pack.description.singers[described?.singer]]);
  const kept = rows.get(`${section}/${id}`);
  const row = kept?.key === key ? kept : { key, ...makeRow(section, id) };
  rows.set(`${section}/${id}`, row);
  return row;
}

/** Orders the cards by type, then by singer, then by class. */
function cardsInOrder() {
  const { tag, variants } = fieldOf("cards").item;
  const singers = Object.keys(entriesOf("singers"));
  const ranked = Object.entries(entriesOf("cards")).map(([id, entry]) => {
    const card = asTable(entry);
    const type = variants.findIndex(({ key }) => key === card[tag]);
    return { id, type, singer: singers.indexOf(card.singer), class: Number(card.class) || 0 };
  });
  ranked.sort((a, b) => a.type - b.type || a.singer - b.singer || a.class - b.class);
  return ranked.map(({ id }) => id);
}

/**
 * @param {Section} section
 * @param {string} [current] the entry that is open
 */
export function drawList(section, current) {
  const ids = section === "cards" ? cardsInOrder() : Object.keys(entriesOf(section));
  const faulty = pack.problems.filter(({ path }) => path[0] === section).map(({ path }) => path[1]);
  const items = ids.flatMap((id) => {
    const { item, text } = rowFor(section, id);
    const name = entryName(section, id);
    setText(one("bdi", item), name);
    one(".badge", item).hidden = !faulty.includes(id);
    one("a", item).ariaCurrent = id === current ? "true" : null;
    return section !== "cards" || matchesSearch(`${normalize(name)}\n${text}`, search.value) ? [item] : [];
  });
  for (const old of [...list.children]) if (!items.some((item) => item === old)) old.remove();
  for (const [index, item] of items.entries()) {
    if (list.children[index] !== item) list.insertBefore(item, list.children[index] ?? null);
  }
  const open = list.querySelector("[aria-current]");
  if (open !== scrolledTo) open?.scrollIntoView({ block: "nearest" });
  scrolledTo = open;
  one("#no-match").hidden = items.length > 0 || ids.length === 0;
}

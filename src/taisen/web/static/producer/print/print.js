/** Lays out cards on sheets of paper, nine to a sheet, for the browser to print. */

import { onActivate, readForm } from "../../site/controls.js";
import { all, make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { Cards } from "../cards/cards.js";
import { span } from "../cards/symbols.js";
import { fitText, paperBack, paperCard } from "./paper-card.js";

const [COLUMNS, PER_SHEET] = [3, 9];

const cards = new Cards(JSON.parse(one("#page-data").textContent ?? "").description);
/** @type {HTMLFormElement} */
const form = one("#print");
const sheets = one("#sheets");

/** Draws a line in the margin at both ends of each cut. */
function cutMarks() {
  return ["across", "down"].flatMap((direction) =>
    Array.from({ length: COLUMNS + 1 }, (_none, cut) => {
      const mark = span(`cut ${direction}`);
      mark.style.setProperty("--cut", String(cut));
      return mark;
    }),
  );
}

/** @type {(side: string, faces: HTMLElement[]) => HTMLElement} */
const sheet = (side, faces) =>
  make("div", { className: "paper" }, make("div", { className: `grid ${side}` }, ...cutMarks(), ...faces));

function draw() {
  const { cards: wanted, paper, backs, lowInk } = readForm(form);
  const order = Object.keys(cards.pack.cards);
  /** @type {string[]} */
  const ids = wanted.filter((/** @type {string} */ id) => order.includes(id));
  ids.sort((a, b) => order.indexOf(a) - order.indexOf(b));

  const pages = [];
  for (let first = 0; first < ids.length; first += PER_SHEET) {
    const nine = ids.slice(first, first + PER_SHEET);
    pages.push(
      sheet(
        "fronts",
        nine.map((id) => paperCard(cards, id, { pictured: !lowInk })),
      ),
    );
    if (backs)
      pages.push(
        sheet(
          "backs",
          nine.map(() => paperBack(cards, { pictured: !lowInk })),
        ),
      );
  }
  sheets.className = `${paper} ${lowInk ? "low-ink" : ""}`;
  sheets.replaceChildren(...pages);
  fitText(all(".fronts .paper-card"));
  fitPreview();

  const lost = wanted.length - ids.length;
  const summary = _("Cards: {cards}. Pages: {pages}.", { cards: ids.length, pages: pages.length });
  const leftOut = lost ? _("Left out, since the pack lacks them: {n}.", { n: lost }) : "";
  setText(one("#summary"), `${summary} ${leftOut}`);
}

/** Shrinks the sheets to a narrow screen, without changing their layout. */
function fitPreview() {
  const [paper] = all(".paper");
  if (paper)
    sheets.style.setProperty("--shrink", String(Math.min(1, sheets.clientWidth / paper.offsetWidth)));
}

form.onchange = draw;
addEventListener("resize", fitPreview);
onActivate(form, async () => {
  await cards.loaded();
  print();
});
draw();

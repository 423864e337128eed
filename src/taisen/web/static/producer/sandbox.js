/** The sandbox's sheet of all the pack's cards, from which a tap puts one in the hand. */

import { closeSheets } from "../site/controls.js";
import { one } from "../site/dom.js";
import { loadSetting } from "../site/storage.js";
import { lazyCard } from "./builder/lazy-card.js";
import { matchesSearch, searchText } from "./cards/search.js";
import { Tiles } from "./cards/tiles.js";

/** @import {Cards} from "./cards/cards.js" */
/** @import {Scene} from "./types.js" */

export class Sandbox {
  /**
   * @param {Cards} cards
   * @param {(move: string) => void} send
   */
  constructor(cards, send) {
    const tiles = new Tiles(cards, ({ card }) => {
      closeSheets();
      send(`take ${card}`);
    });
    const entries = Object.keys(cards.pack.cards).map((id) => ({
      item: lazyCard(one("#sandbox .sheet-body"), tiles, id),
      text: searchText(id, [cards.pack]),
    }));
    one("#sandbox ul").append(...entries.map(({ item }) => item));
    /** @type {HTMLAnchorElement} */
    const back = one("#back-to-editor");
    back.href = loadSetting("sandbox.editor", "workshop/producer/packs", sessionStorage);
    /** @type {HTMLInputElement} */
    const search = one("#sandbox input");
    search.oninput = () => {
      for (const { item, text } of entries) item.hidden = !matchesSearch(text, search.value);
    };
  }

  /** @param {Scene} scene */
  draw({ legal }) {
    one("#sandbox ul").inert = !legal.includes("end");
  }
}

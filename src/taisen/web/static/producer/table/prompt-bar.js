/** The bar between the two sides, which shows the pending or last move and what to do next. */

import { one, setText } from "../../site/dom.js";

/** @import {Log} from "./log.js" */
/** @import {Tiles} from "../cards/tiles.js" */
/** @import {Scene} from "../types.js" */

export class PromptBar {
  /**
   * @param {Tiles} tiles
   * @param {Log} log
   */
  constructor(tiles, log) {
    this.tiles = tiles;
    this.log = log;
  }

  /** @param {Scene} scene */
  draw({ view, log, seat: reader }) {
    const pending = view.pick ? [...view.pending, view.pick.source] : view.pending;
    this.tiles.draw(
      one("#pending"),
      pending
        .filter(({ card }) => card)
        .map(({ card, seat }) => ({ place: "pile", card, rivals: reader === 1 - seat })),
    );
    const top = pending.at(-1);
    setText(one("#latest"), top ? this.log.declaration(top) : this.log.latest(log));
  }

  /** @param {string} text */
  setPrompt(text) {
    setText(one("#prompt"), text);
  }

  /** @param {string} text why the hinted move is good, or nothing */
  setReason(text) {
    setText(one("#hint-reason"), text);
  }
}

/** Loads a game's table, and shows it a queue of scenes one after the other. Matches and lessons share it. */

import { all, one, setText } from "../site/dom.js";
import { loadSetting, saveSetting } from "../site/storage.js";
import { nameOf, PlayerBars } from "./player-bars.js";

/** @import {Page, Scene, Table} from "./types.js" */
/** @typedef {Pick<Page, "description" | "play" | "act" | "showResult"> & {onScene: (scene: Scene) => void}} Host */

for (const box of /** @type {HTMLInputElement[]} */ (all("#menu [role=switch]"))) {
  box.checked = loadSetting(box.id, box.defaultChecked);
  box.addEventListener("change", () => saveSetting(box.id, box.checked));
}

export class ScenePlayer {
  playerBars = new PlayerBars();
  /** @type {Scene[]} the scene that is being shown, and those that wait for it */
  #waiting = [];
  /** @type {Scene | undefined} */
  #shown;

  /**
   * @param {string} game
   * @param {Host} host
   */
  constructor(game, { onScene, ...host }) {
    /** @type {Page} */
    const page = {
      ...host,
      nameOf: (seat) => nameOf(this.shown, seat),
      announce: (text) => setText(one("#announcer"), text),
      behind: () => Math.max(0, this.#waiting.length - 1),
    };
    this.onScene = onScene;
    /** @type {Promise<Table>} */
    this.table = import(`../${game}/table/table.js`).then(({ createTable }) => createTable(page));
  }

  /** The scene on the table. Nothing can ask for it before there is one. */
  get shown() {
    return /** @type {Scene} */ (this.#shown);
  }

  /** @param {Scene} scene */
  async show(scene) {
    this.playerBars.follow(scene);
    if (this.#waiting.push(scene) > 1) return;
    const table = await this.table;
    for (; this.#waiting.length; this.#waiting.shift()) {
      this.#shown = this.#waiting[0];
      this.onScene(this.shown);
      try {
        await table.show(this.shown);
        if (this.shown.advice) table.advise(this.shown.advice);
      } catch (error) {
        reportError(error); // the next scene may well be drawn
      }
      this.playerBars.draw();
      one("#table").dataset.n = String(this.shown.n);
    }
  }
}

/** Steps through the positions of a finished match. */

import { call } from "../site/api.js";
import { toast } from "../site/controls.js";
import { make, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { nameOf } from "./player-bars.js";

/** @import {Scene, Seat} from "./types.js" */
/** @typedef {Pick<Scene, "seat" | "to_move" | "view"> & {events: any[]}} Frame */

export class Replay {
  /** @type {HTMLInputElement} */
  #slider = one("#replay-position");
  /** @type {HTMLSelectElement} */
  #viewpoint = one("#replay-viewpoint");
  /** @type {Frame[]} */
  #frames = [];
  #at = 0;

  /**
   * @param {Scene} end the live match's last scene
   * @param {boolean} secrets whether the seats saw different things
   * @param {(scene: Scene) => void} show
   */
  constructor(end, secrets, show) {
    this.end = end;
    this.show = show;
    one("#replay").hidden = false;
    this.#viewpoint.hidden = !secrets;
    this.follow(end);
    this.#viewpoint.addEventListener("change", () => this.#load());
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    one("#replay-back").addEventListener("click", () => this.goTo(this.#at - 1));
    one("#replay-next").addEventListener("click", () => this.goTo(this.#at + 1));
    document.addEventListener("keydown", ({ key, target }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step && !(/** @type {Element} */ (target).closest("input, select, dialog")))
        this.goTo(this.#at + step);
    });
    this.loaded = this.#load();
  }

  /**
   * Takes the live match's latest scene, since a player may yet agree to show their cards.
   * @param {Scene} end
   */
  follow(end) {
    this.end = end;
    const chosen = this.#viewpoint.value || String(end.seat ?? "public");
    const seats = /** @type {Seat[]} */ ([0, 1]).filter((seat) => end.open || seat === end.seat);
    this.#viewpoint.replaceChildren(
      ...seats.map((seat) => make("option", { value: String(seat) }, nameOf(end, seat))),
      make("option", { value: "public" }, _("Public view")),
    );
    this.#viewpoint.value = chosen;
    this.goTo(this.#at);
  }

  /** The number of moves made in the position on show. */
  get at() {
    return this.#at;
  }

  /** The number of moves in the whole match. */
  get length() {
    return this.#frames.length - 1;
  }

  /**
   * Shows the position before a reviewed move, as its mover saw it, with the better move marked.
   * @param {{n: number, seat: Seat, best: string, best_value: number}} reviewed
   */
  async examine({ n, seat, best, best_value }) {
    if (!this.#viewpoint.hidden) this.#viewpoint.value = String(seat);
    this.#at = n;
    await this.#load();
    this.goTo(n, { [best]: best_value });
  }

  /**
   * @param {number} n
   * @param {Record<string, number>} [advice]
   */
  goTo(n, advice) {
    const frame = this.#frames[n];
    if (!frame) return;
    const fresh = n === this.#at + 1 ? frame.events : [];
    const log = this.#frames.slice(0, n + 1).flatMap(({ events }) => events);
    const outcome = n === this.#frames.length - 1 ? this.end.outcome : null;
    const can = this.end.can.filter((action) => action === "reveal");
    this.#at = this.#slider.valueAsNumber = n;
    setText(one("#replay-count"), `${n}/${this.length}`);
    const to_move = outcome ? null : frame.to_move;
    this.show({
      ...this.end,
      ...frame,
      n,
      to_move,
      log,
      fresh,
      outcome,
      can,
      advice,
      clock: undefined,
      replay: true,
    });
  }

  async #load() {
    try {
      const seat = this.#viewpoint.value;
      const frames = await call("GET", `matches/${this.end.match.id}/replay?seat=${seat}`);
      if (seat !== this.#viewpoint.value) return; // another viewpoint was chosen meanwhile
      this.#frames = frames;
      this.#slider.max = String(this.#frames.length - 1);
      this.goTo(this.#at);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }
}

/** Steps through the positions of a finished match. */

import { call } from "../site/api.js";
import { toast } from "../site/controls.js";
import { make, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { nameOf } from "./player-bars.js";

/** @import {ReviewedMove} from "./review.js" */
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
  /** @type {(mistake?: ReviewedMove) => void} called for each position shown, with the mistake that it shows */
  onStep = () => {};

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
   * Shows the position before a mistake, as its mover saw it, with the better move beside it.
   * @param {ReviewedMove} mistake
   */
  async examine(mistake) {
    if (!this.#viewpoint.hidden) this.#viewpoint.value = String(mistake.seat);
    this.#at = mistake.n;
    await this.#load();
    this.goTo(mistake.n, mistake);
  }

  /**
   * @param {number} n
   * @param {ReviewedMove} [mistake] the one that was made in that position
   */
  goTo(n, mistake) {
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
      advice: mistake && { [mistake.best]: mistake.best_value },
      played: mistake?.move,
      clock: undefined,
      replay: true,
    });
    this.onStep(mistake);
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

/** Hides each player's cards from the other when they share one screen. */

/** @import {Seat} from "../../match/types.js" */
/** @import {Player, Scene} from "../types.js" */

/** @param {Scene} scene */
export const isShared = ({ match, seat, replay }) => match.mode === "screen" && seat !== null && !replay;

export class Curtain {
  /** @type {Seat | null} the seat whose player has raised the curtain */
  #viewer = null;
  /** @type {Seat | undefined} */
  #near;
  /** Whether the cards are covered until the next scene. */
  #covered = false;

  /** @param {Seat | null} seat */
  raiseFor(seat) {
    this.#viewer = seat;
    this.#near = seat ?? this.#near;
  }

  /** Hides the cards until the next scene, while the screen may already be changing hands. */
  cover() {
    this.#covered = true;
  }

  /** Makes the next player say who they are, even if it is the same one. */
  lower() {
    this.#viewer = null;
  }

  /**
   * Lowers the curtain when the screen must change hands, which it need not for an automatic pass.
   * @param {Scene} scene
   * @param {boolean} passing
   */
  follow({ seat, outcome }, passing) {
    this.#covered = false;
    this.#near ??= seat ?? 0;
    if (outcome || (seat !== this.#viewer && !passing)) this.#viewer = null;
  }

  /** @param {Scene} scene */
  isDown(scene) {
    return isShared(scene) && (this.#covered || scene.seat !== this.#viewer);
  }

  /**
   * Returns the seat at the near edge. A shared table turns round only when the next player takes it.
   * @param {Scene} scene
   */
  nearSeat(scene) {
    return (isShared(scene) ? this.#near : scene.seat) ?? 0;
  }

  /**
   * Returns the scene without what the reader must not see.
   * @param {Scene} scene
   * @returns {Scene}
   */
  filter(scene) {
    if (!this.isDown(scene)) return scene;
    const [first, second] = scene.view.players.map(publicPart);
    return { ...scene, seat: null, legal: [], why: {}, view: { ...scene.view, players: [first, second] } };
  }
}

/** @type {(player: Player) => Player} */
const publicPart = (player) => ({
  ...player,
  hand: null,
  deck: null,
  zones: player.zones.map((zone) => (zone?.face === "down" ? { ...zone, card: null } : zone)),
});

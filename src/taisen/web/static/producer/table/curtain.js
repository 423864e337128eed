/** Keeping secrets when two people share one screen. */

/** @import {Seat} from "../../match/types.js" */
/** @import {News, Player, Scene} from "../types.js" */

/** @param {Scene} scene */
export const isShared = ({ match, seat, replay }) => match.mode === "screen" && seat !== null && !replay;

export class Curtain {
  /** @type {Seat | null} who has said that they are the one looking */
  #looking = null;
  /** @type {Seat | undefined} */
  #near;
  /** Whether the cards are covered until the next scene. */
  #covered = false;

  /** @param {Seat | null} seat */
  raiseFor(seat) {
    this.#looking = seat;
    this.#near = seat ?? this.#near;
  }

  /** Hides the cards until the next scene, while the screen may already be changing hands. */
  cover() {
    this.#covered = true;
  }

  /** Makes the next player say who they are, even if it is the same one. */
  lower() {
    this.#looking = null;
  }

  /**
   * Take note that the screen must change hands, unless the other seat only passes by standing order.
   * @param {Scene} scene
   * @param {boolean} passing
   */
  follow({ seat, outcome }, passing) {
    this.#covered = false;
    this.#near ??= seat ?? 0;
    if (outcome || (seat !== this.#looking && !passing)) this.#looking = null;
  }

  /** @param {Scene} scene */
  isDown(scene) {
    return isShared(scene) && (this.#covered || scene.seat !== this.#looking);
  }

  /**
   * The seat at the near edge. A shared table turns round only when the next player takes it.
   * @param {Scene} scene
   */
  nearSeat(scene) {
    return (isShared(scene) ? this.#near : scene.seat) ?? 0;
  }

  /**
   * The scene as it may be drawn.
   * @param {Scene} scene
   * @returns {Scene}
   */
  filter(scene) {
    if (!isShared(scene)) return scene;
    // The log was told to both seats by turns, so it holds the secrets of both.
    const told = { ...scene, log: scene.log.map(withoutSecret), fresh: scene.fresh.map(withoutSecret) };
    if (!this.isDown(scene)) return told;
    const [first, second] = scene.view.players.map(inPublic);
    return { ...told, seat: null, legal: [], why: {}, view: { ...scene.view, players: [first, second] } };
  }
}

/** @param {News} event */
const withoutSecret = (event) => ({ ...event, secret: undefined });

/** @type {(player: Player) => Player} */
const inPublic = (player) => ({
  ...player,
  hand: null,
  deck: null,
  zones: player.zones.map((zone) => (zone?.face === "down" ? { ...zone, card: null } : zone)),
});

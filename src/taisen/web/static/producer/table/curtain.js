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
   * Lowers the curtain when the screen must change hands.
   * @param {Scene} scene
   * @param {boolean} answersFromAfar whether the seat to move passes by itself, or is asked aloud
   */
  follow({ seat, outcome }, answersFromAfar) {
    this.#covered = false;
    this.#near ??= seat ?? 0;
    if (outcome || (seat !== this.#viewer && !answersFromAfar)) this.#viewer = null;
  }

  /** @param {Scene} scene */
  isDown(scene) {
    return isShared(scene) && (this.#covered || scene.seat !== this.#viewer);
  }

  /**
   * Returns whether the screen stays with the player whose move waits for an answer. It shows nobody's secrets.
   * @param {Scene} scene
   */
  isAskingAloud(scene) {
    return this.isDown(scene) && !this.#covered && this.#viewer !== null;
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
    return {
      ...scene,
      seat: null,
      legal: this.isAskingAloud(scene) ? ["pass"] : [],
      why: {},
      view: { ...scene.view, players: [first, second] },
      preview: scene.preview && { ...scene.preview, moves: {}, needs: {}, goals: {}, pending: null },
    };
  }
}

/** @type {(player: Player) => Player} */
const publicPart = (player) => ({
  ...player,
  hand: null,
  deck: null,
  zones: player.zones.map((zone) => (zone?.face === "down" ? { ...zone, card: null } : zone)),
});

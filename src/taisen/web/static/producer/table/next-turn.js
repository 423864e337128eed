/** Adds up what the engine says that the cards on the table will do by themselves, in each player's next turn. */

/** @import {Seat} from "../../match/types.js" */
/** @import {Scene} from "../types.js" */

/**
 * @param {Scene} scene
 * @param {Seat} seat
 * @param {"popularity" | "funds"} thing
 */
export function nextTurnChange({ preview }, seat, thing) {
  const changes = preview?.next_turn.flat() ?? [];
  return changes.reduce(
    (sum, change) => sum + (change.seat === seat && change.what === thing ? change.amount : 0),
    0,
  );
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
export const facesBankruptcy = (scene, seat) =>
  scene.view.players[seat].funds + nextTurnChange(scene, seat, "funds") < 0;

/** Chooses the signs that each of the reader's tiles shows, from the engine's preview. */

import { _ } from "../../site/i18n.js";
import { needSigns, remark, resultSigns } from "../cards/signs.js";

/** @import {SignGroup} from "../cards/signs.js" */
/** @import {Pack, Result, Scene} from "../types.js" */

/**
 * Returns the previewed moves that are this one, or that go on from it with more words.
 * @param {Scene} scene
 * @param {string} start
 */
const previewed = ({ preview }, start) =>
  Object.entries(preview?.moves ?? {}).filter(([move]) => `${move} `.startsWith(`${start} `));

/** @param {Result} result */
const firstAmount = ({ now, each_turn }) => [...now, ...each_turn][0]?.amount ?? 0;

/** @param {Scene} scene */
const offersDuet = (scene) =>
  previewed(scene, "use").some(([, { now }]) => now.some(({ what }) => what === "duet"));

/**
 * Returns what a card in the hand, or a set one, would do and still needs. Of an event's performers it takes
 * the best one who is free.
 * @param {Pack} pack
 * @param {Scene} scene
 * @param {string} card
 * @returns {SignGroup[]}
 */
export function cardSigns(pack, scene, card) {
  const { seat, preview, view } = scene;
  if (seat === null || !preview) return [];
  const { performed } = view.players[seat];
  /** @param {string} move */
  const isFree = (move) => Number(!performed.includes(move.split(" ")[2]));
  const [best] = ["promote", "hire", "event", "happen"]
    .flatMap((kind) => previewed(scene, `${kind} ${card}`))
    .sort(([a, first], [b, second]) => isFree(b) - isFree(a) || firstAmount(second) - firstAmount(first));
  // The engine previews every card but a singer whose stage has reached her class.
  if (!best) return remark(offersDuet(scene) ? _("For a duet") : _("Outgrown"));
  const need = Object.hasOwn(preview.needs, card) ? preview.needs[card] : undefined;
  return [...resultSigns(best[1], seat), ...needSigns(pack, need, pack.cards[card].type === "singer")];
}

/**
 * Returns a singer's choices: the first thing that each ability would do, if anything, and how many events she
 * can perform.
 * @param {Scene} scene
 * @param {string} singer
 * @returns {SignGroup[]}
 */
export function singerSigns(scene, singer) {
  const { seat, legal } = scene;
  if (seat === null) return [];
  const choices = previewed(scene, `use ${singer}`).flatMap(([, result]) => {
    const [first] = resultSigns(result, seat);
    return first.kind === "remark" ? [] : [first.signs.slice(0, first.kind === "now" ? 1 : 2)];
  });
  const events = legal.filter((move) => move.startsWith("event ") && move.endsWith(` ${singer}`)).length;
  if (events)
    choices.splice(1, 0, [{ mark: "event", text: `×${events}`, spoken: `${_("Event")} ×${events}` }]);
  return choices.map((signs) => ({ kind: "choice", signs }));
}

/** Sets up the match's menu, and every button that asks the server for an action. */

import { askToConfirm, closeSheets, onActivate, openSheet, toast } from "../site/controls.js";
import { all, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { continuesSearch, leaveQueue, waitForMatch } from "../site/queue.js";
import { nameOf } from "./player-bars.js";
import { solo } from "./rival.js";

/** @import {Scene} from "./types.js" */

/** @type {HTMLButtonElement[]} */
const actions = all("[data-action]");

/** @type {Scene} */
let current;

/** @param {(action: string, fields?: object) => void} act */
export function setUpMenu(act) {
  for (const button of actions) {
    button.addEventListener("click", async () => {
      const { action = "" } = button.dataset;
      if (button.closest("#menu")) closeSheets();
      if (action === "undo") act(action, { agree: "agrees" in button.dataset });
      else if (action !== "resign") act(action);
      else if (current.match.mode === "screen") openSheet("resigning");
      else if (await askToConfirm(_("Resign this match?"), _("Resign"))) act(action);
    });
  }
  for (const [seat, button] of all("[data-resigns]").entries()) {
    button.addEventListener("click", () => {
      closeSheets();
      act("resign", { seat });
    });
  }
}

/** @param {Scene} scene */
export function drawMenu(scene) {
  const { can, match, seat, open, replay, legal, outcome } = scene;
  const askedForTakeback = can.includes("decline");
  current = scene;
  one("#takeback").hidden = !askedForTakeback;
  for (const button of actions) {
    const { action = "", agrees } = button.dataset;
    // While the rival asks for a takeback, the only `undo` on offer is the one that agrees to it.
    const displaced = action === "undo" && askedForTakeback && agrees === undefined;
    button.disabled = !can.includes(action) || displaced;
    if ("hides" in button.dataset) button.hidden = button.disabled;
  }
  const social = match.mode === "online" && !replay;
  one("#greetings").hidden = !social || seat === null;
  one("label:has(#mute)").hidden = !social;
  const advised = solo ? solo.hints : match.mode !== "online";
  one("#hint").hidden = !advised || seat === null || Boolean(replay || outcome);
  one("#hint").toggleAttribute("disabled", !legal.length);
  one("#record").hidden = !open;
  Object.assign(one("#first-leg"), { hidden: !match.first_leg, href: `m/${match.first_leg}?replay=1` });
  for (const [number, button] of all("[data-resigns]").entries()) {
    setText(button, nameOf(scene, number === 0 ? 0 : 1));
  }
}

/** Keep this tab's place in the quick-match queue, if it has one, while it plays the computer. */
export function stayInQueue() {
  const stop = one("#stop-searching");
  if (!continuesSearch()) return;
  stop.hidden = false;
  onActivate(stop, async () => {
    stop.hidden = await leaveQueue();
  });
  toast(_("Still looking for a rival. You will be taken to the match."));
  waitForMatch();
}

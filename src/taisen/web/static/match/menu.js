/** The menu, and every button that asks the server for an action. */

import { closeSheets, confirmed, onUse, toast } from "../site/controls.js";
import { all, one } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { keepSeeking, stopSeeking, wish } from "../site/queue.js";

/** @import {Scene} from "./types.js" */

/** @type {HTMLButtonElement[]} */
const actions = all("[data-action]");

/** @param {(action: string) => void} act */
export function setUpMenu(act) {
  for (const button of actions) {
    button.addEventListener("click", async () => {
      const { action = "", asks } = button.dataset;
      if (button.closest("#menu")) closeSheets();
      if (!asks || (await confirmed(asks, button.textContent ?? ""))) act(action);
    });
  }
}

/** @param {Scene} scene */
export function drawMenu({ can, match, seat, open, replay, legal, outcome }) {
  for (const button of actions) {
    button.disabled = !can.includes(button.dataset.action ?? "");
    if ("hides" in button.dataset) button.hidden = button.disabled;
  }
  const social = match.mode === "online" && !replay;
  one("#greetings").hidden = !social || seat === null;
  one("label:has(#mute)").hidden = !social;
  one("#hint").hidden = match.mode === "online" || seat === null || Boolean(replay || outcome);
  one("#hint").toggleAttribute("disabled", !legal.length);
  one("#record").hidden = !open;
}

/** Keep this tab's place in the quick-match queue, if it has one, while it plays the computer. */
export function seekMeanwhile() {
  const stop = one("#stop-seeking");
  if (!wish()) return;
  stop.hidden = false;
  onUse(stop, async () => {
    stop.hidden = await stopSeeking();
  });
  toast(_("Still looking for a rival. You will be taken to the match."));
  keepSeeking();
}

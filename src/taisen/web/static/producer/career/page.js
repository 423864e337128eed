/** What the pages of the career and of the challenge share: their content, and their state from the server. */

import { call } from "../../site/api.js";
import { toast } from "../../site/controls.js";
import { one } from "../../site/dom.js";
import { CardDialogs } from "../cards/card-dialogs.js";
import { Cards } from "../cards/cards.js";

/** @import {Campaign} from "./types.js" */

export const data = JSON.parse(one("#page-data").textContent ?? "");
/** @type {Campaign} */
export const campaign = data.campaign;
export const cards = new Cards(data.description);
export const dialogs = new CardDialogs(cards);

/**
 * Shows what the server holds, now and whenever the reader comes back from a match or from another tab.
 * Returns the function that reads it again.
 * @param {"career" | "challenge"} path
 * @param {(state: any) => void} show
 */
export function follow(path, show) {
  const refresh = () => call("GET", path).then(show, (error) => toast(error.message));
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
  return refresh;
}

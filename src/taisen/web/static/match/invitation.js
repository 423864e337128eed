/** While a seat is open, shows the invitation to the match's creator and the join form to everyone else. */

import { call } from "../site/api.js";
import { closeSheets, onActivate, openSheet, readForm } from "../site/controls.js";
import { all, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/** @import {Scene} from "./types.js" */

/** @type {string | null} */
let sheet = null;

/**
 * @param {string} id
 * @param {() => void} joined
 */
export function setUpInvitation(id, joined) {
  for (const form of /** @type {HTMLFormElement[]} */ (all("#join"))) {
    onActivate(form, () => call("POST", `matches/${id}/join`, readForm(form)).then(joined));
  }
}

/** @param {Scene} scene */
export function drawInvitation({ match, outcome, seat }) {
  const waiting = !outcome && match.players.includes(null);
  one("#invitation-waiting").hidden = one("#withdraw").hidden = !waiting;
  setText(one("#invitation-title"), waiting ? _("Invite a friend") : _("Share this match"));
  const needed = waiting ? (seat === null ? "joining" : "invitation") : null;
  if (needed === sheet) return;
  sheet = needed;
  if (needed) openSheet(needed);
  else closeSheets();
}

// With nothing to see behind it, a closed sheet comes back at a touch of the table, and after the rules.
one("#table").addEventListener("click", ({ target }) => {
  if (sheet && !(/** @type {Element} */ (target).closest("[data-opens]"))) openSheet(sheet);
});
one("#rules").addEventListener("close", () => sheet && openSheet(sheet));

/** Says, on any page, that a match against a person needs the player. Importing this starts it. */

import { call } from "./api.js";
import { all, make, topLayer } from "./dom.js";
import { _ } from "./i18n.js";
import { loadSetting, saveSetting } from "./storage.js";

/** @typedef {{id: string, n: number, rival: string | null, your_move: boolean, urgent: boolean}} Alert */

const POLL_MS = 3000;

const link = make("a", { className: "button small primary" }, _("Go to the match"));
const text = make("span");
const close = make("button", { className: "tool", ariaLabel: _("Close") }, "×");
const banner = make("aside", { id: "match-alert", role: "status" }, text, link, close);

/** @type {Set<string> | undefined} the alerts that were there when the page opened */
let known;
let timer = 0;

/** @param {Alert} alert */
const keyOf = ({ id, n }) => `${id}/${n}`;

/** @returns {string[]} */
const dismissed = () => loadSetting("dismissed-alerts", [], sessionStorage);

/** @param {Alert} alert */
function isWorthShowing(alert) {
  if (location.pathname.endsWith(`/m/${alert.id}`) || dismissed().includes(keyOf(alert))) return false;
  // The home page lists the matches itself, and a table is left in peace by those that can wait.
  const quietPage = all("#unfinished, #table").length > 0;
  return alert.urgent || !quietPage || !known?.has(keyOf(alert));
}

/** @param {Alert[]} alerts the first is shown, and closing it dismisses them all */
function show(alerts) {
  const [alert] = alerts;
  if (!alert) return banner.remove();
  const name = alert.rival ?? _("Former player");
  text.textContent = alert.your_move
    ? _("It is your move against {name}.", { name })
    : _("Your match against {name} is under way.", { name });
  link.href = `m/${alert.id}`;
  close.onclick = () => {
    saveSetting("dismissed-alerts", [...dismissed(), ...alerts.map(keyOf)], sessionStorage);
    banner.remove();
  };
  bringToFront();
}

function bringToFront() {
  if (banner.parentElement !== topLayer()) topLayer().append(banner);
}

async function poll() {
  clearTimeout(timer);
  if (document.hidden) return;
  /** @type {{matches: Alert[], more_to_come: boolean} | null} */
  const answer = await call("GET", "me/alerts").catch(() => null);
  if (answer) {
    known ??= new Set(answer.matches.map(keyOf));
    show(answer.matches.filter(isWorthShowing));
  }
  clearTimeout(timer);
  if (answer?.more_to_come ?? true) timer = setTimeout(poll, POLL_MS);
}

for (const event of ["toggle", "close"]) {
  document.addEventListener(event, () => banner.isConnected && bringToFront(), true);
}
document.addEventListener("visibilitychange", poll);
poll();

/** The match page: it turns the server's messages into scenes, and shows them on the game's table in turn. */

import { call } from "../site/api.js";
import { onUse, toast } from "../site/controls.js";
import { one } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { sound } from "../site/sound.js";
import { Connection } from "./connection.js";
import { hearGreeting, setUpGreetings } from "./greetings.js";
import { drawSeating, setUpSeating } from "./invitation.js";
import { drawMenu, seekMeanwhile, setUpMenu } from "./menu.js";
import { nameOf } from "./player-bars.js";
import { Replay } from "./replay.js";
import { drawResult, goOn } from "./result.js";
import { setUpReview } from "./review.js";
import { Tabletop } from "./tabletop.js";

/** @import {Scene} from "./types.js" */

const { id, game, secrets, description } = JSON.parse(one("#setting").textContent ?? "");
const wantsReplay = new URLSearchParams(location.search).get("replay");
const title = document.title;

/** @type {Scene} the last that the server told of */
let latest;
/** @type {Replay | undefined} */
let replay;

const tabletop = new Tabletop(game, {
  description,
  play(move, n) {
    if (!line.moving) line.send({ type: "move", n, move });
  },
  act,
  showResult: (seen, detail = "") => drawResult(tabletop.shown, seen, detail),
  onScene(scene) {
    drawMenu(scene);
    one("#takeback").hidden = !scene.can.includes("decline");
  },
});
const table = await tabletop.table;
const line = new Connection(id, hear, (online) => {
  one("#offline").hidden = online;
});
setUpMenu(act);
setUpGreetings((greeting) => line.send({ type: "greet", greeting }));
setUpSeating(id, () => line.connect());
onUse(one("#hint"), async () => {
  const { n, values } = await call("GET", `matches/${id}/hint`);
  if (n === tabletop.shown.n) table.advise(values);
});

/**
 * Giving up holds in any position. The rest answer the one that the player sees.
 * @param {string} type
 */
function act(type) {
  const sent = line.send({ type, n: type === "resign" || replay ? undefined : tabletop.shown.n });
  if (!sent) toast(_("You are offline. Try again in a moment."));
}

/** @param {any} message */
function hear(message) {
  if (message.type === "state") hearState(message);
  if (message.type === "presence") tabletop.plates.seePresent(message.seats);
  if (message.type === "greeting") hearGreeting(message.seat, nameOf(latest, message.seat), message.greeting);
  if (message.type === "refused") {
    toast(message.message);
    if (!replay) show({ ...latest, fresh: [] });
  }
}

/** @param {any} message */
function hearState({ since, events, ...state }) {
  /** @type {Scene | undefined} */
  const before = latest;
  const log = since ? [...latest.log, ...events] : events;
  const fresh = before?.view ? log.slice(before.log.length) : [];
  latest = { match: before?.match, ...state, log, fresh };

  if (replay) replay.follow(latest);
  else if (wantsReplay && latest.outcome && latest.view) startReplay();
  // While a move is on its way, the same position again would only take it off the table.
  else if (!line.moving) show(latest);

  drawSeating(latest);
  if (latest.match.next && !before?.match.next && !replay) goOn(latest, Boolean(before));
  if (before && !replay) remark(before, latest);
  if (!before && latest.match.mode === "computer") seekMeanwhile();
}

function startReplay() {
  replay = new Replay(latest, secrets, show);
  setUpReview(replay, table, secrets);
  if (wantsReplay === "review" && !one("#to-review").hidden) one("#to-review").click();
}

/**
 * Draw attention to what has just happened.
 * @param {Scene} before
 * @param {Scene} now
 */
function remark(before, now) {
  if (isMyMove(now) && !isMyMove(before) && now.match.mode === "online") sound("turn");
  if (now.undo_asked_by === now.seat && before.undo_asked_by !== now.seat)
    toast(_("You have asked to take a move back."));
  if (before.undo_asked_by === now.seat && now.undo_asked_by === undefined && now.n === before.n) {
    toast(_("Your rival declined."));
  }
}

/** @param {Scene} scene */
function isMyMove({ seat, to_move, match, replay }) {
  return seat !== null && seat === to_move && match.mode !== "screen" && !replay;
}

/** @param {Scene} scene */
function show(scene) {
  document.title = isMyMove(scene) ? `● ${_("Your move")} · ${title}` : title;
  tabletop.show(scene);
}

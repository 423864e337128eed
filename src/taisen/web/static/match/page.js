/** The match page: it turns the server's messages into scenes, and shows them on the game's table in turn. */

import { call } from "../site/api.js";
import { onActivate, toast } from "../site/controls.js";
import { one } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { sound } from "../site/sound.js";
import { Connection } from "./connection.js";
import { setUpGreetings, showGreeting } from "./greetings.js";
import { drawInvitation, setUpInvitation } from "./invitation.js";
import { drawMenu, setUpMenu, stayInQueue } from "./menu.js";
import { goToNextMatch } from "./next-match.js";
import { nameOf } from "./player-bars.js";
import { Replay } from "./replay.js";
import { drawResult, rematchOffer, revealStatus } from "./result.js";
import { setUpReview } from "./review.js";
import { ScenePlayer } from "./scene-player.js";

/** @import {Scene} from "./types.js" */

/** These actions answer the position that the player sees. The others hold in any position. */
const POSITIONAL = ["abort", "undo", "decline", "hold", "stop"];
/** A table sends these by itself, and again with the next scene if they did not arrive. */
const AUTOMATIC = ["hide_result", "show_result"];

const { id, game, secrets, description, tournament } = JSON.parse(one("#page-data").textContent ?? "");
const wantsReplay = new URLSearchParams(location.search).get("replay");
const title = document.title;

/** @type {Scene} the latest that the server has sent */
let latest;
/** @type {Replay | undefined} */
let replay;

const tournamentMatch = tournament ? new (await import("./tournament.js")).TournamentMatch(tournament) : null;

const scenePlayer = new ScenePlayer(game, {
  description,
  play(move, n) {
    if (!connection.moving) connection.send({ type: "move", n, move });
  },
  act,
  showResult(seen, detail = "") {
    drawResult(scenePlayer.shown, seen, detail);
    if (seen) tournamentMatch?.onResult(scenePlayer.shown);
  },
  onScene: drawMenu,
});
const table = await scenePlayer.table;
const connection = new Connection(id, onMessage, (online) => {
  one("#offline").hidden = online;
});
setUpMenu(act);
setUpGreetings((greeting) => connection.send({ type: "greet", greeting }));
setUpInvitation(id, () => connection.connect());
onActivate(one("#hint"), async () => {
  const { n, values, reason } = await call("GET", `matches/${id}/hint`);
  if (n === scenePlayer.shown.n) table.advise(values, reason);
});

/**
 * Asks the server for an action other than a move.
 * @param {string} type
 * @param {object} [fields]
 */
function act(type, fields) {
  const n = POSITIONAL.includes(type) ? scenePlayer.shown.n : undefined;
  const sent = connection.send({ type, n, ...fields });
  if (!sent && !AUTOMATIC.includes(type)) toast(_("You are offline. Try again in a moment."));
}

/** @param {any} message */
function onMessage(message) {
  if (message.type === "state") onState(message);
  if (message.type === "presence") scenePlayer.playerBars.setPresent(message.seats);
  if (message.type === "greeting") showGreeting(message.seat, nameOf(latest, message.seat), message.greeting);
  if (message.type === "refused") {
    toast(message.message);
    if (!replay) show({ ...latest, fresh: [] });
  }
}

/** @param {any} message */
function onState({ since, events, ...state }) {
  /** @type {Scene | undefined} */
  const before = latest;
  const log = since ? [...latest.log, ...events] : events;
  const fresh = before?.view ? log.slice(before.log.length) : [];
  latest = { match: before?.match, ...state, log, fresh };

  if (replay) replay.follow(latest);
  else if (wantsReplay && latest.outcome && latest.view) startReplay();
  // While a move is on its way, the same position again would only take it off the table.
  else if (!connection.moving) show(latest);

  drawInvitation(latest);
  tournamentMatch?.follow(latest);
  if (latest.match.next && !before?.match.next) goToNextMatch(latest, Boolean(before), Boolean(replay));
  if (before) notify(before, latest);
  if (!before && latest.match.mode === "computer") stayInQueue();
}

function startReplay() {
  replay = new Replay(latest, secrets, show);
  setUpReview(replay, table, secrets);
  if (wantsReplay === "review" && !one("#to-review").hidden) one("#to-review").click();
}

/**
 * Draws attention to what has just happened.
 * @param {Scene} before
 * @param {Scene} now
 */
function notify(before, now) {
  const { seat } = now;
  if (seat === null || now.match.mode !== "online") return;
  if (isMyMove(now) && !isMyMove(before)) sound("turn");
  if (now.undo_asked_by === seat && before.undo_asked_by !== seat) {
    toast(_("You have asked to take a move back."));
  }
  if (before.undo_asked_by === seat && now.undo_asked_by === undefined) {
    if (now.n === before.n) toast(_("Your rival declined."));
    else if (now.log.length < before.log.length) toast(_("Your rival agreed."));
  }
  const reveal = revealStatus(now);
  if (reveal && reveal !== revealStatus(before)) toast(reveal);
  // A replay shows the result, and with it the offer, only at its last move.
  if (replay && now.match.players[1 - seat]?.rematch && !before.match.players[1 - seat]?.rematch) {
    toast(rematchOffer(now));
  }
}

/** @param {Scene} scene */
function isMyMove({ seat, to_move, match, replay }) {
  return seat !== null && seat === to_move && match.mode !== "screen" && !replay;
}

/** @param {Scene} scene */
function show(scene) {
  document.title = isMyMove(scene) ? `● ${_("Your move")} · ${title}` : title;
  scenePlayer.show(scene);
}

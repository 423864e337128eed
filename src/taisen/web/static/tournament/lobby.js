/** A tournament's own page, where its players wait between matches and its organiser runs it. */

import { call } from "../site/api.js";
import { toast } from "../site/controls.js";
import { make, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { EntryPanel } from "./entry.js";
import { goToNewMatch, read } from "./follow.js";
import { Organiser } from "./organiser.js";
import { drawPairings } from "./pairings.js";
import { drawRows } from "./rows.js";
import { drawPodium, drawStandings } from "./standings.js";
import { describeLength, describeProgress, followWithStatus, keepAwake } from "./status.js";

/** @import {Tournament} from "./types.js" */

const { id, organising } = JSON.parse(one("#page-data").textContent ?? "");
/** @type {HTMLSelectElement} */
const roundChoice = one("#round-choice");
const entryPanel = new EntryPanel(send, organising);
const organiser = organising ? new Organiser(send) : undefined;

/** @type {Tournament | undefined} */
let shown;
/** @type {number | undefined} the round that the reader has chosen, if it is not the latest */
let chosenRound;

/**
 * Sends a command, and shows what it has led to.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function send(method, path, body) {
  draw(await call(method, `tournaments/${id}/${path}`, body));
}

/** @param {number} latestRound */
async function load(latestRound) {
  draw(await read(id, `?round=${chosenRound ?? latestRound}`));
}

/** @param {Tournament} tournament */
function draw(tournament) {
  if (shown && tournament.version < shown.version) return;
  shown = tournament;
  goToNewMatch(tournament.match);
  const { phase, round } = tournament;
  const listed = chosenRound ?? round;
  const pairings = tournament.pairings.filter((pairing) => pairing.round === listed);
  one("#tournament").dataset.phase = phase;
  setText(one("#tournament-status"), describeProgress(tournament));
  setText(one("#length"), phase === "open" ? describeLength(tournament) : "");
  one("#invitation").hidden = phase === "finished";
  one("#games").hidden = one("#after-standings").hidden = !round;
  setText(one("#standings-title"), round ? _("Standings") : _("Entrants"));
  entryPanel.draw(tournament);
  organiser?.draw(tournament);
  drawPodium(tournament);
  drawStandings(tournament, organiser?.removeButton);
  drawPairings({ ...tournament, pairings }, organiser?.resultButton);
  const rounds = Array.from({ length: round }, (_unused, index) => index + 1);
  drawRows(roundChoice, rounds, (n) => make("option", { value: String(n) }, _("Round {n}", { n })));
  roundChoice.value = String(listed);
}

roundChoice.onchange = () => {
  const round = Number(roundChoice.value);
  chosenRound = round === shown?.round ? undefined : round;
  load(round).catch((error) => toast(error.message));
};

keepAwake();
followWithStatus(id, ({ version, round, match }) => {
  if (goToNewMatch(match)) return;
  if (version !== shown?.version || match !== shown.match) return load(round);
});

/** The page of the day's challenge: the ranked run, a practice run, and the table of results. */

import { call, visit } from "../../site/api.js";
import { askToConfirm, onActivate } from "../../site/controls.js";
import { make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { span } from "../cards/symbols.js";
import { builtDeck } from "./challenge-deck.js";
import { faceOf } from "./faces.js";
import { campaign, data, follow } from "./page.js";

/** @import {Challenge, RunMatch, Standing} from "./types.js" */

/** @type {Challenge} */
let challenge;

/** @param {RunMatch[]} run */
const finished = (run) => run.filter(({ points }) => points !== null);

/** @param {RunMatch[]} run */
const isOver = (run) => finished(run).length === challenge.rivals.length;

/** @param {Challenge} latest */
function show(latest) {
  challenge = latest;
  const { day, streak, ranked, practice, standings } = challenge;
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "long",
    timeZone: "UTC",
  });
  setText(one("#day"), dates.format(new Date(day)));
  one("#streak").hidden = !streak;
  setText(one("#streak"), _("Days in a row: {count}", { count: streak }));

  drawRun(one("#ranked-run"), ranked);
  setText(one("#next-step"), nextStep());
  setText(one("#ranked"), label(ranked, _("Start the ranked run")));
  one("#ranked").hidden = isOver(ranked);
  const needsDeck = !ranked.length && !builtDeck(challenge);
  one("#to-deck").classList.toggle("primary", needsDeck);
  one("#ranked").classList.toggle("primary", !needsDeck);

  drawRun(one("#practice-run"), practice);
  one("#practice-run").hidden = !practice.length;
  setText(one("#practice"), label(practice, _("Start a practice run")));

  one("#standings").replaceChildren(...standings.map(makeRow));
  one("#no-results").hidden = standings.length > 0;
  one("#challenge").hidden = false;
}

/**
 * @param {HTMLElement} list
 * @param {RunMatch[]} run
 */
function drawRun(list, run) {
  const items = challenge.rivals.map((id, index) => {
    const { won, points } = run[index] ?? {};
    const result = won
      ? _("Won · {points}", { points: points ?? 0 })
      : _("Lost · {points}", { points: points ?? 0 });
    const badge = typeof points === "number" ? span(won ? "badge won" : "badge", result) : "";
    const ariaCurrent = String(index === finished(run).length);
    return make("li", { ariaCurrent }, faceOf(campaign.rivals[id]), campaign.rivals[id].name, badge);
  });
  list.replaceChildren(...items);
}

function nextStep() {
  const { ranked, rivals, standings } = challenge;
  if (!ranked.length)
    return _(
      "Everybody has the same stock and the same three rivals. You get one ranked run, with no hints.",
    );
  if (!isOver(ranked))
    return _("“{words}”", { words: campaign.rivals[rivals[finished(ranked).length]].greeting });
  const own = standings.find(({ player }) => player === data.me);
  const place = own
    ? _("You are number {rank} so far, with {points} points.", { rank: own.rank, points: own.points })
    : "";
  return `${place} ${_("Come back tomorrow for a new stock.")}`;
}

/**
 * Returns the words on the button that plays a run's next match.
 * @param {RunMatch[]} run
 * @param {string} toStart
 */
function label(run, toStart) {
  if (!run.length || isOver(run)) return toStart;
  if (finished(run).length < run.length) return _("Go on with the match");
  return _("Take on {name}", { name: campaign.rivals[challenge.rivals[run.length]].name });
}

/** @param {Standing} standing */
function makeRow({ rank, player, name, played, wins, points }) {
  const record = _("Won {wins} of {played}", { wins, played });
  const row = make(
    "a",
    { className: player === data.me ? "row mine" : "row", href: `players/${player}` },
    span("rank", String(rank)),
    span("row-text", make("strong", {}, make("bdi", {}, name)), make("small", {}, record)),
    span("rating", String(points)),
  );
  return make("li", {}, row);
}

/** @param {boolean} ranked */
async function play(ranked) {
  const deck = builtDeck(challenge) ?? challenge.deck;
  const { id } = await call("POST", "challenge/matches", { deck, ranked, day: challenge.day });
  visit(`m/${id}`);
}

follow("challenge", show);
onActivate(one("#ranked"), async () => {
  const question = _("Start today’s only ranked run?");
  if (challenge.ranked.length || (await askToConfirm(question, _("Start")))) await play(true);
});
onActivate(one("#practice"), () => play(false));

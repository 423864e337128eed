/** The review of a finished match: who stood better, the moves that lost most, and playing on. */

import { call, visit } from "../site/api.js";
import { closeSheets, onUse, openSheet } from "../site/controls.js";
import { all, make, one, write } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { nameOf } from "./player-bars.js";

/** @import {Replay} from "./replay.js" */
/** @import {Seat, Table} from "./types.js" */
/** @typedef {{n: number, seat: Seat, move: string, value: number, best: string, best_value: number}} Judgement */

/** A smaller loss is within the computer's own doubt. */
const SLIP = 0.03;

/** @param {Judgement} judgement */
const lossOf = ({ best_value, value }) => best_value - value;

/**
 * @param {Replay} replay
 * @param {Table} table
 * @param {boolean} secrets with secrets, only a player gets a review, and only of their own moves
 */
export function setUpReview(replay, table, secrets) {
  const path = `matches/${replay.end.match.id}`;
  const status = one("#review-status");
  let judged = false;

  one("#to-review").hidden = secrets && replay.end.seat === null;
  onUse(one("#to-review"), async () => {
    await replay.loaded;
    offerToPlayOn(replay);
    openSheet("review");
    if (judged) return;
    write(status, _("The computer is going through the match…"));
    const judgements = await call("GET", `${path}/review`).finally(() => write(status, ""));
    judged = true;
    const slips = worstOf(replay, judgements);
    drawGraph(replay, judgements, slips);
    drawSlips(replay, table, slips);
    write(status, slips.length ? "" : _("No move gave much away."));
  });
  onUse(one("#play-on"), async () => {
    visit(`m/${(await call("POST", `${path}/branches`, { n: replay.at })).id}`);
  });
}

/** @param {Replay} replay */
function offerToPlayOn({ at, length, end }) {
  write(
    one("#play-on"),
    at ? _("Play on from move {number}", { number: at + 1 }) : _("Play again from the start"),
  );
  one("#play-on").hidden = !end.open || at === length;
}

/**
 * Upward is good for the reader or, for a spectator, for seat 0.
 * @param {Replay} replay
 * @param {Judgement[]} judgements
 * @param {Judgement[]} slips
 */
function drawGraph(replay, judgements, slips) {
  const graph = one("#review-graph");
  const upper = replay.end.seat ?? 0;
  // A close game is magnified, but not so far that it looks one-sided.
  const reach = Math.max(0.15, ...judgements.map(({ value }) => Math.abs(value - 0.5)));
  /** @param {Judgement} judgement */
  const point = ({ n, seat, value }) =>
    `${(100 * (n + 1)) / replay.length} ${20 - ((seat === upper ? 14 : -14) * (value - 0.5)) / reach}`;
  const line = `M0 20${judgements.map((judgement) => `L${point(judgement)}`).join("")}H100`;
  one(".graph-line", graph).setAttribute("d", line);
  one(".graph-area", graph).setAttribute("d", `${line}V20z`);
  // Each dot is a very short line, since Safari scales the stroke of one with no length at all.
  one(".graph-slips", graph).setAttribute("d", slips.map((slip) => `M${point(slip)}h.01`).join(""));
  for (const [place, label] of all("span", graph).entries()) {
    write(label, _("Better for {name}", { name: nameOf(replay.end, place === upper ? 0 : 1) }));
  }
  graph.hidden = false;
  graph.onclick = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    closeSheets();
    replay.goTo(Math.round(((clientX - left) / width) * replay.length));
  };
}

/**
 * The reader's worst moves or, if they held both seats or neither, everyone's.
 * @param {Replay} replay
 * @param {Judgement[]} judgements
 */
function worstOf({ end: { seat: mine, match } }, judgements) {
  return judgements
    .filter(({ seat }) => seat === mine || mine === null || match.mode === "screen")
    .filter((judgement) => lossOf(judgement) >= SLIP)
    .sort((a, b) => lossOf(b) - lossOf(a))
    .slice(0, 3);
}

/**
 * @param {Replay} replay
 * @param {Table} table
 * @param {Judgement[]} slips
 */
function drawSlips(replay, table, slips) {
  one("#review-slips").replaceChildren(
    ...slips.map((slip) => {
      const played = {
        number: slip.n + 1,
        name: nameOf(replay.end, slip.seat),
        move: table.spell(slip.move),
      };
      const better = { loss: table.spellLoss(lossOf(slip)), move: table.spell(slip.best) };
      const onclick = () => {
        closeSheets();
        replay.examine(slip);
      };
      const button = make(
        "button",
        { className: "button", onclick },
        make("strong", {}, _("Move {number}, {name}: {move}", played)),
        make("span", {}, _("It lost {loss}. Better: {move}", better)),
      );
      return make("li", {}, button);
    }),
  );
}

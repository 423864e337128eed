/** The review of a finished match: who stood better, the moves that lost most, and playing on. */

import { call, visit } from "../site/api.js";
import { closeSheets, onActivate, openSheet } from "../site/controls.js";
import { all, make, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { nameOf } from "./player-bars.js";

/** @import {Replay} from "./replay.js" */
/** @import {Seat, Table} from "./types.js" */
/** @typedef {{n: number, seat: Seat, move: string, value: number, best: string, best_value: number}} ReviewedMove */

const MAX_MISTAKES = 3;

/** @param {ReviewedMove} reviewed */
const lossOf = ({ best_value, value }) => best_value - value;

/**
 * @param {Replay} replay
 * @param {Table} table
 * @param {boolean} secrets with secrets, only a player gets a review, and only of their own moves
 */
export function setUpReview(replay, table, secrets) {
  const path = `matches/${replay.end.match.id}`;
  const status = one("#review-status");
  let requested = false;

  async function load() {
    requested = true;
    setText(status, _("The computer is going through the match…"));
    try {
      const moves = await call("GET", `${path}/review`);
      const mistakes = worstMistakes(replay, moves);
      drawGraph(replay, moves, mistakes);
      drawMistakes(replay, table, mistakes);
      setText(status, mistakes.length ? "" : _("No move gave much away."));
    } catch (error) {
      requested = false;
      setText(status, /** @type {Error} */ (error).message);
    }
  }

  replay.onStep = (mistake) => {
    drawComparison(table, mistake);
    offerWaysOn(replay);
  };
  one("#to-review").hidden = secrets && replay.end.seat === null;
  onActivate(one("#to-review"), async () => {
    await replay.loaded;
    openSheet("review");
    // This is not awaited, so that the sheet can be closed and opened again meanwhile.
    if (!requested) load();
  });
  onActivate(one("#play-on"), async () => {
    visit(`m/${(await call("POST", `${path}/branches`, { n: replay.at })).id}`);
  });
}

/**
 * Offers to play on from the position on show, or to study it.
 * @param {Replay} replay
 */
function offerWaysOn({ at, length, end }) {
  one("#play-on").hidden = !end.open || at === length;
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("#to-study"))) {
    link.search = String(new URLSearchParams({ match: end.match.id, ply: String(at) }));
  }
}

/**
 * @param {Table} table
 * @param {ReviewedMove | undefined} mistake
 */
function drawComparison(table, mistake) {
  const halves = mistake && [
    make("span", { className: "played" }, _("Played: {move}", { move: table.describeMove(mistake.move) })),
    make("span", { className: "better" }, _("Better: {move}", { move: table.describeMove(mistake.best) })),
  ];
  one("#comparison").replaceChildren(...(halves ?? []));
}

/**
 * Draws who stood better after each move. Upward is good for the reader or, for a spectator, for seat 0.
 * @param {Replay} replay
 * @param {ReviewedMove[]} moves
 * @param {ReviewedMove[]} mistakes
 */
function drawGraph(replay, moves, mistakes) {
  const graph = one("#review-graph");
  const upper = replay.end.seat ?? 0;
  // A close game is magnified, but not so far that it looks one-sided.
  const range = Math.max(0.15, ...moves.map(({ value }) => Math.abs(value - 0.5)));
  /** @param {ReviewedMove} reviewed */
  const point = ({ n, seat, value }) =>
    `${(100 * (n + 1)) / replay.length} ${20 - ((seat === upper ? 14 : -14) * (value - 0.5)) / range}`;
  const line = `M0 20${moves.map((reviewed) => `L${point(reviewed)}`).join("")}H100`;
  one(".graph-line", graph).setAttribute("d", line);
  one(".graph-area", graph).setAttribute("d", `${line}V20z`);
  // Each dot is a very short line, since Safari scales the stroke of one with no length at all.
  one(".graph-mistakes", graph).setAttribute(
    "d",
    mistakes.map((mistake) => `M${point(mistake)}h.01`).join(""),
  );
  for (const [place, label] of all("span", graph).entries()) {
    setText(label, _("Better for {name}", { name: nameOf(replay.end, place === upper ? 0 : 1) }));
  }
  graph.hidden = false;
  graph.onclick = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    closeSheets();
    replay.goTo(Math.round(((clientX - left) / width) * replay.length));
  };
}

/**
 * Returns the reader's worst mistakes or, if they held both seats or neither, everyone's.
 * @param {Replay} replay
 * @param {ReviewedMove[]} moves
 */
function worstMistakes({ end: { seat: mine, match } }, moves) {
  return moves
    .filter(({ seat }) => seat === mine || mine === null || match.mode === "screen")
    .filter(({ move, best }) => best !== move)
    .sort((a, b) => lossOf(b) - lossOf(a))
    .slice(0, MAX_MISTAKES);
}

/**
 * @param {Replay} replay
 * @param {Table} table
 * @param {ReviewedMove[]} mistakes
 */
function drawMistakes(replay, table, mistakes) {
  one("#review-mistakes").replaceChildren(
    ...mistakes.map((mistake) => {
      const played = {
        number: mistake.n + 1,
        name: nameOf(replay.end, mistake.seat),
        move: table.describeMove(mistake.move),
      };
      const better = { loss: table.describeLoss(lossOf(mistake)), move: table.describeMove(mistake.best) };
      const onclick = () => {
        closeSheets();
        replay.examine(mistake);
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

/** The page for a room's screen: the code to join by, then live boards and standings, then the podium. */

import { throwConfetti } from "../match/confetti.js";
import { make, one } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { read } from "./follow.js";
import { RESULTS } from "./pairings.js";
import { drawRows } from "./rows.js";
import { drawPodium, drawStandings, nameIn } from "./standings.js";
import { followWithStatus, keepAwake } from "./status.js";

/** @import {LiveBoard, Progress, Tournament} from "./types.js" */

/** What does not fit on the screen is shown a page at a time, for this long each. */
const PAGE_MS = 10_000;
const BOARDS_PER_PAGE = 12;

const { id, game, description } = JSON.parse(one("#page-data").textContent ?? "");
/** @type {{createBoardDrawer: (description: any) => (view: any) => Element}} */
const { createBoardDrawer } = await import(`../${game}/live-board.js`);
const drawView = description && createBoardDrawer(description);

/** @type {Tournament | undefined} */
let shown;

/** @param {Progress} progress */
async function update({ version, round }) {
  if (version !== shown?.version) draw(await read(id, `?round=${round}`));
  if (!shown?.round || shown.phase === "finished" || !drawView) return;
  const pages = Math.ceil(shown.pairings.filter(({ match }) => match).length / BOARDS_PER_PAGE);
  const page = Math.floor(performance.now() / PAGE_MS) % (pages || 1);
  drawBoards(shown, await read(id, `/boards?skip=${page * BOARDS_PER_PAGE}`));
}

/** @param {Tournament} tournament */
function draw(tournament) {
  const { phase, round } = tournament;
  if (phase === "finished" && round && shown && shown.phase !== phase) throwConfetti();
  shown = tournament;
  one("#projector").dataset.scene = phase === "finished" ? "podium" : round ? "boards" : "invitation";
  drawStandings({ ...tournament, entry: null });
  drawPodium(tournament);
}

/**
 * @param {Tournament} tournament
 * @param {LiveBoard[]} boards
 */
function drawBoards(tournament, boards) {
  const list = one("#boards");
  const columns = Math.ceil(Math.sqrt(boards.length));
  list.style.setProperty("--columns", String(columns || 1));
  const items = boards.map((board) => ({
    ...board,
    names: board.players.map((player) => nameIn(tournament, player)),
    caption: captionOf(board, tournament),
  }));
  drawRows(list, items, ({ names, view, to_move, caption }) => {
    const [first, second] = names.map((name, seat) =>
      make("bdi", { className: `seat-${seat}${seat === to_move ? " to-move" : ""}` }, name),
    );
    const frame = make("div", { className: "frame" }, drawView(view));
    return make("li", {}, first, frame, second, caption ? make("b", { className: "badge" }, caption) : "");
  });
}

/**
 * @param {LiveBoard} live
 * @param {Tournament} tournament
 */
function captionOf({ board, leg }, tournament) {
  const { result, players = [] } = tournament.pairings.find((pairing) => pairing.board === board) ?? {};
  if (!result) return leg === 2 ? _("Second leg") : "";
  if (result === "draw" || result === "void") return RESULTS[result];
  return _("{name} wins", { name: nameIn(tournament, players[result === "first" ? 0 : 1]) });
}

setInterval(() => {
  const list = one("#standings");
  const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
  list.scrollTo({ top: atEnd ? 0 : list.scrollTop + 0.9 * list.clientHeight });
}, PAGE_MS);

one("#full-screen").hidden = !document.fullscreenEnabled;
one("#full-screen").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

keepAwake();
followWithStatus(id, update);

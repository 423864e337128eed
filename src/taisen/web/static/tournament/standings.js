/** Draws a tournament's standings and its podium. */

import { make, one, setText } from "../site/dom.js";
import { _, ngettext } from "../site/i18n.js";
import { drawRows } from "./rows.js";

/** @import {Standing, Tournament} from "./types.js" */

/** @type {Record<string, string>} */
const ABSENCES = { paused: _("Away"), left: _("Withdrew") };

/** @param {number} points */
const formatPoints = (points) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points));

/**
 * @param {Tournament} tournament
 * @param {string} player
 */
export const nameIn = ({ standings }, player) =>
  standings.find((standing) => standing.player === player)?.name ?? _("Former player");

/**
 * @param {Tournament} tournament
 * @param {(player: string, name: string) => HTMLElement} [control] makes a button for the end of each row
 */
export function drawStandings({ standings, round, entry, phase }, control) {
  const count = standings.length;
  setText(one("#player-count"), ngettext("{count} player", "{count} players", count));
  const items = standings.map((standing, index) => ({
    ...standing,
    rank: round ? index + 1 : null,
    mine: standing.player === entry?.player,
    absence: phase === "finished" ? undefined : ABSENCES[standing.status],
  }));
  drawRows(one("#standings"), items, ({ player, name, rank, points, buchholz, mine, absence }) => {
    const shown = name ?? _("Former player");
    return make(
      "li",
      { className: mine ? "row mine" : "row" },
      rank ? make("span", { className: "rank" }, String(rank)) : "",
      make("span", { className: "row-text" }, make("strong", {}, make("bdi", {}, shown))),
      mine ? make("span", { className: "badge loud" }, _("You")) : "",
      absence ? make("span", { className: "badge" }, absence) : "",
      rank ? score(points, buchholz) : "",
      control?.(player, shown) ?? "",
    );
  });
}

/**
 * @param {number} points
 * @param {number} buchholz
 */
function score(points, buchholz) {
  /** @type {(label: string) => HTMLElement} */
  const spoken = (label) => make("span", { className: "visually-hidden" }, `${label} `);
  return make(
    "span",
    { className: "score" },
    make("b", {}, spoken(_("Points")), formatPoints(points)),
    make("small", { title: _("Buchholz") }, spoken(_("Buchholz")), `(${formatPoints(buchholz)})`),
  );
}

/** @param {Tournament} tournament */
export function drawPodium({ phase, round, standings }) {
  const podium = one("#podium");
  podium.hidden = phase !== "finished" || !round;
  const places = podium.hidden ? [] : standings.slice(0, 3);
  drawRows(
    podium,
    places.map(({ name, points }, index) => ({ name, points, place: index + 1 })),
    ({ name, points, place }) =>
      make(
        "li",
        {},
        make("bdi", {}, name ?? _("Former player")),
        make("small", {}, _("Points: {points}", { points: formatPoints(points) })),
        make("b", {}, String(place)),
      ),
  );
}

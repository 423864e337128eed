/** The sheet that starts a sandbox match, and has the computer test the pack's balance. */

import { call } from "../../site/api.js";
import { closeSheets, onActivate, toast } from "../../site/controls.js";
import { all, make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { start } from "../../site/start-match.js";
import { saveSetting } from "../../site/storage.js";
import { formatNumber } from "../cards/symbols.js";
import { autosave, pack, saveNow } from "./pack.js";
import { linkTo } from "./places.js";

/** @import {Trial} from "./types.js" */

const HEADINGS = {
  strong: _("Too strong"),
  unplayed: _("Never played"),
  missing: _("Missing"),
  note: _("Also worth knowing"),
};

const run = one("#run-trial");
/** @type {Trial | null} */
let drawn = null;

/** @param {{card?: string | null, sentence: string}} finding */
const lineFor = ({ card, sentence }) =>
  card
    ? make("a", { href: linkTo(["cards", card]), onclick: closeSheets }, sentence)
    : make("p", {}, sentence);

/** @type {(heading: string, lines: Node[]) => HTMLElement[]} */
const headedList = (heading, lines) =>
  lines.length ? [make("h4", {}, heading), make("ul", {}, ...lines.map((line) => make("li", {}, line)))] : [];

/** @param {Trial} trial */
function report({ findings, changes }) {
  const lists = Object.entries(HEADINGS).flatMap(([kind, heading]) =>
    headedList(heading, findings.filter((finding) => finding.kind === kind).map(lineFor)),
  );
  const allWell = make("p", {}, _("Nothing stood out."));
  const changed = changes.map((sentence) => lineFor({ sentence }));
  return [...headedList(_("Since the last test"), changed), ...(lists.length ? lists : [allWell])];
}

function trialStatus() {
  if (run.ariaBusy) return _("The computer is playing. You can go on editing meanwhile.");
  if (!pack.trial) return "";
  const games = pack.trial.games
    ? _("From {n} games.", { n: formatNumber(pack.trial.games) })
    : _("No game could be played yet.");
  const isOld = autosave.pending || pack.trial.version !== pack.version;
  return isOld ? `${games} ${_("The pack has changed since.")}` : games;
}

export function drawTryIt() {
  if (pack.trial && drawn !== pack.trial) one("#findings").replaceChildren(...report(pack.trial));
  drawn = pack.trial;
  setText(one("#trial-status"), trialStatus());
}

export function setUpTryIt() {
  for (const button of all("[data-sandbox]")) {
    const way = button.dataset.sandbox === "screen" ? "screen" : "computer";
    onActivate(button, async () => {
      await saveNow();
      saveSetting("sandbox.editor", location.href, sessionStorage);
      await start({ game: "producer", way, options: { pack: pack.id, sandbox: true } });
    });
  }
  onActivate(run, async () => {
    drawTryIt();
    try {
      await saveNow();
      pack.trial = await call("POST", `packs/${pack.id}/trials`);
      if (!one("#try-it").matches("[open]")) toast(_("The balance test is done. Press Try it to read it."));
    } finally {
      run.ariaBusy = null;
      drawTryIt();
    }
    run.scrollIntoView();
  });
}

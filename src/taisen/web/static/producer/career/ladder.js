/** The career's page: the rival to meet next, and the ladder of all of them. */

import { call, visit } from "../../site/api.js";
import { onActivate } from "../../site/controls.js";
import { all, make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { span } from "../cards/symbols.js";
import { faceOf, pictureOf } from "./faces.js";
import { hasUnseenCards } from "./new-cards.js";
import { campaign, cards, dialogs, follow } from "./page.js";
import { RewardSheet } from "./reward.js";

/** @import {Career, RivalStatus} from "./types.js" */

/** @type {Career} */
let career;
/** @type {string | undefined} the rival whom the reader has picked from the ladder */
let picked;

const refresh = follow("career", show);
const rewardSheet = new RewardSheet(refresh);

/** Returns the rival on show: the one who was picked, else the next to beat, else the last. */
function selected() {
  const open = career.rivals.filter((rival) => rival.open);
  return open.find(({ id }) => id === picked) ?? open[open.length - 1];
}

/** @param {Career} latest */
function show(latest) {
  career = latest;
  drawHeader();
  drawRival();
  one("#career").hidden = false;
  one("#to-reward").hidden = !career.rewards.length;
  rewardSheet.show(career.rewards[0]);
}

function drawHeader() {
  const { rivals, stock, singer } = career;
  const beaten = rivals.filter((rival) => rival.beaten).length;
  const hers = Object.entries(cards.pack.cards).filter(
    ([id, card]) => stock[id] && card.type === "singer" && card.singer === singer,
  );
  one("#own-face").replaceChildren(cards.picture(hers[hers.length - 1][0]));
  setText(one("#progress"), _("{beaten} of {total} beaten", { beaten, total: rivals.length }));
  Object.assign(one("#new-cards"), { textContent: _("New"), hidden: !hasUnseenCards(career) });
  one("#champion").hidden = beaten < rivals.length;
  one("#first-steps").hidden = career.games > 0;
}

function drawRival() {
  const { id, beaten } = selected();
  const rival = campaign.rivals[id];
  if (one("#rival").dataset.rival !== id) one("#rival-picture").replaceChildren(pictureOf(rival));
  one("#rival").dataset.rival = id;
  one("#rival").style.setProperty("--tint", rival.look.colour);
  setText(one("#rival-venue"), campaign.venues[rival.venue]);
  for (const key of /** @type {const} */ (["name", "agency", "greeting", "tip"])) {
    setText(one(`#rival-${key}`), rival[key]);
  }
  const prize = one("#prize");
  prize.hidden = beaten;
  prize.replaceChildren(
    cards.picture(rival.signature),
    span("", make("small", {}, _("Prize")), cards.name(rival.signature)),
  );
  prize.onclick = () => dialogs.openCard({ place: "pile", card: rival.signature });
  const values = { name: rival.name };
  setText(one("#play"), career.running[id] ? _("Go on with the match") : _("Take on {name}", values));
  for (const [index, step] of all("#ladder button").entries()) drawStep(step, career.rivals[index]);
}

/**
 * @param {HTMLElement} step
 * @param {RivalStatus} status
 */
function drawStep(step, { id, open, beaten }) {
  step.toggleAttribute("disabled", !open);
  step.ariaCurrent = String(id === selected().id);
  setText(one(".step-name", step), open ? campaign.rivals[id].name : _("Not met yet"));
  const badge = one(".badge", step);
  badge.hidden = !open;
  badge.className = beaten ? "badge won" : "badge loud";
  setText(badge, beaten ? _("Beaten") : _("Up next"));
}

/** @param {string} id */
function makeStep(id) {
  const onclick = () => {
    picked = id;
    drawRival();
    one("#rival").focus({ preventScroll: true });
    one("#rival").scrollIntoView({ block: "nearest" });
  };
  const parts = [faceOf(campaign.rivals[id]), span("step-name"), span("badge")];
  return make("li", {}, make("button", { onclick, value: id }, ...parts));
}

for (const [venue, name] of Object.entries(campaign.venues)) {
  const rivals = Object.keys(campaign.rivals).filter((id) => campaign.rivals[id].venue === venue);
  const steps = make("ol", { className: "faces" }, ...rivals.map(makeStep));
  one("#ladder").append(make("li", {}, make("h2", { className: "venue" }, name), steps));
}
onActivate(one("#play"), async () => {
  const rival = selected().id;
  visit(`m/${career.running[rival] ?? (await call("POST", "career/matches", { rival })).id}`);
  picked = undefined;
});
one("#to-reward").onclick = () => rewardSheet.open();

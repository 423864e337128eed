/** The page on which a career begins with the choice of a singer. */

import { call, visit } from "../../site/api.js";
import { onActivate } from "../../site/controls.js";
import { one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { fullLength } from "../art/index.js";
import { drawPortraits } from "../builder/portraits.js";
import { spotsFromCounts } from "../cards/card-dialogs.js";
import { countsOf } from "../cards/counts.js";
import { cards, data, dialogs } from "./page.js";

const FIGURE_CLASS = 3;

/** @type {HTMLFormElement} */
const form = one("#choosing");
const chosen = () => String(new FormData(form).get("singer"));

function draw() {
  const { name, about, look } = cards.pack.singers[chosen()];
  form.style.setProperty("--tint", look.colour);
  one("#figure").replaceChildren(fullLength(look, FIGURE_CLASS));
  setText(one("#about"), about);
  setText(one("#begin"), _("Start with {name}", { name }));
}

one("#see-deck").onclick = () =>
  dialogs.openPile(_("Your deck"), spotsFromCounts(cards, countsOf(data.decks[chosen()])));
onActivate(form, async () => {
  await call("PUT", "career/singer", { singer: chosen() });
  visit("career", { replace: true });
});
form.onchange = draw;
// The browser puts an earlier choice back only after the scripts have run.
addEventListener("pageshow", draw);
drawPortraits(cards.pack);
draw();

/** The list of bots that are online: starts a match against one. */

import { call, visit } from "../api.js";
import { onActivate } from "../controls.js";
import { all } from "../dom.js";
import { lastDeck } from "../start-match.js";

for (const button of all("[data-bot]")) {
  const { bot, game = "" } = button.dataset;
  onActivate(button, async () => {
    const { id } = await call("POST", `bots/${bot}/matches`, { game, deck: await lastDeck(game) });
    visit(`m/${id}`);
  });
}

import { visit } from "../api.js";
import { onUse } from "../controls.js";
import { one } from "../dom.js";
import { keepSeeking, stopSeeking, wish, wishFor } from "../queue.js";
import { lastDeck, start } from "../start.js";

const game = one("#quick").dataset.game ?? "";
if (wish()?.game !== game) wishFor({ game, deck: await lastDeck(game) });

onUse(one("#meanwhile"), () => start({ game, way: "computer", decks: { mine: wish()?.deck } }));
onUse(one("#stop"), async () => (await stopSeeking()) && visit("./"));
keepSeeking();

/** Shows a note on the home page if the deck that was chosen last cannot be played. */

import { one } from "../site/dom.js";
import { lastDeck } from "../site/start-match.js";
import { loadSetting } from "../site/storage.js";

if (loadSetting("producer.deck", null)) one("#deck-lost").hidden = Boolean(await lastDeck("producer"));

/** Claims a one-time link once the player has confirmed. */

import { call } from "../api.js";
import { onActivate } from "../controls.js";
import { all, one } from "../dom.js";

const card = one("#transfer");

for (const button of all("button", card)) {
  onActivate(button, async () => {
    await call("POST", `transfers/${card.dataset.secret}`, { merge: button.dataset.merge === "true" });
    // The link is used up, so neither a second tap nor Back may come to it again.
    card.inert = true;
    location.replace(new URL("me", document.baseURI));
  });
}

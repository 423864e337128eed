/** Lets a player turn down the offer of a recovery code for good. */

import { call } from "../api.js";
import { onActivate } from "../controls.js";
import { one } from "../dom.js";

const offer = one("#recovery-offer");

onActivate(one("button", offer), async () => {
  await call("DELETE", "me/recovery-offer");
  offer.remove();
});

/** Takes the host to the shared address as the same player. A browser sends no cookie to a new address. */

import { call, visit } from "../api.js";
import { onActivate } from "../controls.js";
import { one } from "../dom.js";

onActivate(one("#go-shared"), async () => visit((await call("POST", "me/transfers")).url));

import { call, visit } from "../api.js";
import { onUse } from "../controls.js";
import { one } from "../dom.js";

const button = one("#claim");
onUse(button, () => call("POST", `transfers/${button.dataset.secret}`).then(() => visit("me")));

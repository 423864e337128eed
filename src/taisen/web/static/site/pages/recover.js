/** Exchanges a typed recovery code for a one-time link, and opens that link's confirmation page. */

import { call, visit } from "../api.js";
import { onActivate } from "../controls.js";
import { one } from "../dom.js";

/** @type {HTMLInputElement} */
const code = one("#code");
const error = one("#code-error");

// The error stays beside the box, since a phone's keyboard would cover a toast.
onActivate(one("#recover"), async () => {
  error.textContent = "";
  try {
    const { secret } = await call("POST", "recoveries", { code: code.value });
    visit(`transfer/${secret}`);
  } catch (refusal) {
    error.textContent = /** @type {Error} */ (refusal).message;
  }
});

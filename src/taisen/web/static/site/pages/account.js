/** My page: renaming, the recovery code, one-time links, signing out and deleting the player. */

import { call, visit } from "../api.js";
import { askToConfirm, onActivate, openSheet, toast } from "../controls.js";
import { all, one } from "../dom.js";
import { _ } from "../i18n.js";

/** @type {HTMLInputElement} */
const name = one("#name");

onActivate(one("#rename"), async () => {
  name.value = (await call("PATCH", "me", { name: name.value })).name;
  toast(_("Saved."));
});

const makeCode = one("#make-code");

onActivate(makeCode, async () => {
  const replaces = "replaces" in makeCode.dataset;
  const question = _("Replace your recovery code? The old one will stop working.");
  if (replaces && !(await askToConfirm(question, _("Make a new code")))) return;
  const { code } = await call(replaces ? "PUT" : "POST", "me/recovery-code");
  /** @type {HTMLInputElement} */ (one("#new-code input")).value = code;
  makeCode.hidden = true;
  one("#new-code").hidden = false;
  one("#new-code button").focus();
});

onActivate(one("#transfer"), async () => {
  const { url, qr } = await call("POST", "me/transfers");
  one("#transfer-qr").innerHTML = qr;
  /** @type {HTMLInputElement} */ (one("#transfer-sheet input")).value = url;
  openSheet("transfer-sheet");
});

for (const button of all("#sign-out")) {
  onActivate(button, () => call("POST", "sign-out").then(() => visit("./")));
}

for (const button of all("#delete")) {
  onActivate(button, async () => {
    const question = _("Delete your name, ratings and history for good? Running matches are given up.");
    if (await askToConfirm(question, _("Delete"))) await call("DELETE", "me").then(() => visit("./"));
  });
}

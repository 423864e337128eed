/** The list of a player's packs, and the buttons that start a new one. */

import { call, visit } from "../../site/api.js";
import { onActivate } from "../../site/controls.js";
import { all, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { saveSetting } from "../../site/storage.js";
import { onFileChosen } from "../../workshop/imports.js";

/** @param {Promise<{id: string, notes?: string[]}>} created */
async function openEditor(created) {
  const { id, notes = [] } = await created;
  saveSetting(`import-notes/${id}`, notes, sessionStorage);
  visit(notes.length ? `p/${id}#pack` : `p/${id}`);
}

onActivate(one("#new-pack"), () => {
  const name = { [document.documentElement.lang]: _("New pack") };
  return openEditor(call("POST", "packs", { name, singers: {}, cards: {} }));
});
for (const button of all("[data-copies-pack]")) {
  onActivate(button, () => openEditor(call("POST", `packs/${button.dataset.copiesPack}/copies`)));
}

/** @type {HTMLInputElement} */
const picker = one("#pack-file");
const [open, report] = [one("#open-file"), one("#open-report")];
open.onclick = () => picker.click();
onFileChosen(picker, async (file) => {
  open.ariaBusy = "true";
  await openEditor(call("POST", "packs", undefined, { body: file })).catch(({ message }) => {
    report.textContent = message;
  });
  open.ariaBusy = null;
});

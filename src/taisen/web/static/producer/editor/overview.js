/** What is done with the pack as a whole: its files, printing, copying and deleting. */

import { call, visit } from "../../site/api.js";
import { onActivate } from "../../site/controls.js";
import { all, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { loadSetting } from "../../site/storage.js";
import { onFileChosen, showRefusal, showReport } from "../../workshop/imports.js";
import { autosave, content, pack, saveNow } from "./pack.js";

/**
 * Replaces the cards with a spreadsheet's, as one change that can be undone.
 * @param {File} file
 */
async function importTable(file) {
  await saveNow();
  const imported = await call("POST", `packs/${pack.id}/imports`, undefined, { body: file });
  content.set(imported.content);
  showReport([_("Imported."), ...imported.notes]);
}

export function setUpOverview() {
  // Each of these reads the saved pack.
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("a[data-saves-first]"))) {
    onActivate(link, async () => {
      await saveNow();
      location.assign(link.href);
    });
  }
  for (const button of all("[data-duplicates]")) {
    onActivate(button, async () => {
      await saveNow();
      visit(`p/${(await call("POST", `packs/${pack.id}/copies`)).id}`);
    });
  }
  if (!pack.mine) return;
  onActivate(one("#delete"), () => autosave.askToDelete());

  /** @type {HTMLInputElement} */
  const picker = one("#table-file");
  one("#import-table").onclick = () => picker.click();
  onFileChosen(picker, (file) => importTable(file).catch(showRefusal));
  // These are about the file that the pack has just been made from.
  showReport(loadSetting(`import-notes/${pack.id}`, [], sessionStorage));
}

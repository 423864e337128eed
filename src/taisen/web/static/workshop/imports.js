/** Takes a file that the player has chosen, and reports how an import went. */

import { one } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/**
 * @param {HTMLInputElement} picker
 * @param {(file: File) => Promise<unknown>} read
 */
export function onFileChosen(picker, read) {
  picker.onchange = async () => {
    for (const file of picker.files ?? []) await read(file);
    picker.value = ""; // Otherwise the same file could not be chosen again once it is mended.
  };
}

/**
 * @param {string[]} lines none to hide the report
 * @param {{refused?: boolean}} [kind]
 */
export function showReport(lines, { refused = false } = {}) {
  const report = one("#import-report");
  report.textContent = lines.join("\n");
  report.classList.toggle("faulty", refused);
  report.hidden = lines.length === 0;
  report.scrollIntoView({ block: "nearest" });
}

/** @param {Error} error */
export function showRefusal({ message }) {
  showReport([message, _("Nothing was changed. Mend it and try again.")], { refused: true });
}

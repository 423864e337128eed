/** The sheet that imports and exports a deck or a field as text. */

import { call } from "../site/api.js";
import { closeSheets, onActivate, openSheet, toast } from "../site/controls.js";
import { all, make, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { loadSetting, saveSetting } from "../site/storage.js";
import { onFileChosen, showRefusal, showReport } from "./imports.js";

/** @import {Design, GameEditor} from "./types.js" */

/** @type {HTMLTextAreaElement} */
const box = one("#text");
const lineNumbers = one("#line-numbers");
const discard = one("#discard-text");

/** The byte order mark tells the server, and Excel, that this is UTF-8. */
const boxAsFile = () => new Blob(["\ufeff", box.value], { type: "text/plain" });

function drawLineNumbers() {
  const numbers = box.value.split("\n").map((_line, index) => index + 1);
  setText(lineNumbers, numbers.join("\n"));
  lineNumbers.style.translate = `0 ${-box.scrollTop}px`;
}

/**
 * @param {Design} design
 * @param {GameEditor} game
 */
export function setUpImportExport(design, game) {
  const storageKey = `import/${design.id}`;

  /**
   * Keeps text that has not been imported, through a closed sheet and a reload.
   * @param {string | null} text
   */
  function keepText(text) {
    saveSetting(storageKey, text, sessionStorage);
    discard.hidden = !text;
    drawLineNumbers();
  }

  function fillBox() {
    const kept = loadSetting(storageKey, "", sessionStorage);
    box.value = kept || game.exportText();
    keepText(kept);
    if (!kept) showReport([]);
  }

  async function importBox() {
    const path = `games/${design.game}/imports?${new URLSearchParams({ pack: design.options.pack ?? "" })}`;
    const { notes = [], ...imported } = await call("POST", path, undefined, { body: boxAsFile() });
    game.applyImport(imported);
    keepText(null);
    if (notes.length) return showReport([_("Imported."), ...notes]);
    closeSheets();
    toast(_("Imported."));
  }

  /** @param {File} file sent as bytes, because only the server can tell their encoding */
  async function importFile(file) {
    box.value = (await call("POST", "decode", undefined, { body: file })).text;
    keepText(box.value);
    await importBox();
  }

  for (const button of all("[data-opens-text]")) {
    button.onclick = () => {
      openSheet("text-sheet");
      fillBox();
    };
  }
  box.oninput = () => keepText(box.value);
  box.onscroll = drawLineNumbers;
  discard.onclick = () => {
    keepText(null);
    fillBox();
    box.focus();
  };
  one("#download").onclick = () =>
    make("a", { href: URL.createObjectURL(boxAsFile()), download: `${design.name}.txt` }).click();
  onActivate(one("#import"), () => importBox().catch(showRefusal));
  for (const picker of /** @type {HTMLInputElement[]} */ (all("#file"))) {
    onFileChosen(picker, (file) => importFile(file).catch(showRefusal));
  }
}

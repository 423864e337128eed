/** A deck or a field as text: out to the clipboard or a file, and in from either. */

import { call } from "../site/api.js";
import { closeSheets, onUse, openSheet, toast } from "../site/controls.js";
import { all, make, one } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/** @import {Bench} from "./editor.js" */
/** @import {Design} from "./saving.js" */

/** @type {HTMLTextAreaElement} */
const text = one("#text");
const refusal = one("#refusal");

/** The mark at its start tells the server, and Excel, that this is UTF-8. */
const typed = () => new Blob(["\ufeff", text.value], { type: "text/plain" });

/**
 * @param {Design} design
 * @param {Bench} bench
 */
export function setUpText(design, bench) {
  /** @param {Blob} body as bytes, since only the server can tell their encoding */
  async function read(body) {
    const query = new URLSearchParams({ pack: design.options.pack ?? "" });
    try {
      bench.take(await call("POST", `games/${design.game}/imports?${query}`, undefined, { body }));
      closeSheets();
      toast(_("Imported."));
    } catch (error) {
      refusal.textContent = `${/** @type {Error} */ (error).message}\n${_("Nothing was changed. Mend it and try again.")}`;
      refusal.hidden = false;
      refusal.scrollIntoView({ block: "nearest" });
    }
  }

  one("#as-text").onclick = () => {
    text.value = bench.asText();
    refusal.hidden = true;
    openSheet("text-sheet");
  };
  one("#download").onclick = () =>
    make("a", { href: URL.createObjectURL(typed()), download: `${design.name}.txt` }).click();
  onUse(one("#import"), () => read(typed()));
  for (const picker of /** @type {HTMLInputElement[]} */ (all("#file"))) {
    picker.onchange = async () => {
      for (const file of picker.files ?? []) await read(file);
      picker.value = ""; // or the same file, once mended, could not be chosen again
    };
  }
}

/** The study board's sheets: sharing a position, opening one, and choosing the field and the rules. */

import { call, visit } from "../../site/api.js";
import { onActivate, readForm } from "../../site/controls.js";
import { one, setText } from "../../site/dom.js";
import { ask, linkTo } from "./page-data.js";

/** @type {HTMLInputElement} */
const link = one("#share-link input");
const home = link.value;
/** @type {HTMLAnchorElement} */
const otherLanguage = one("#menu a[lang]");
/** @type {HTMLTextAreaElement} */
const text = one("#typed");

/** @param {string[]} moves those of the position on the board */
export function drawSheets(moves) {
  link.value = home + linkTo(moves);
  /** @type {HTMLInputElement} */ (one("#share-moves input")).value = moves.join(" ");
  const translated = new URL(linkTo(moves), document.baseURI);
  translated.searchParams.set("lang", otherLanguage.lang);
  otherLanguage.href = translated.href;
}

/** @param {{options?: object, text: string}} request */
async function open(request) {
  const { options, moves } = await ask("imports", request);
  visit(linkTo(moves, options));
}

/** @param {() => Promise<string> | string} read returns the moves or the record to open */
async function openText(read) {
  const report = one("#open-failure");
  try {
    setText(report, "");
    await open({ text: await read() });
  } catch (error) {
    setText(report, /** @type {Error} */ (error).message);
  }
}

/** @param {() => string[]} currentMoves */
export function setUpSheets(currentMoves) {
  // A link would open a new entry of the history, which lacks this one's tree.
  otherLanguage.addEventListener("click", (event) => {
    event.preventDefault();
    history.replaceState(history.state, "", otherLanguage.href);
    location.reload();
  });

  onActivate(one("#open-form"), () => openText(() => text.value));
  /** @type {HTMLInputElement} */
  const file = one("#file");
  file.addEventListener("change", async () => {
    const body = file.files?.[0];
    if (body) await openText(async () => (await call("POST", "decode", undefined, { body })).text);
    file.value = "";
  });

  /** @type {HTMLFormElement} */
  const setup = one("#setup-form");
  onActivate(setup, () => {
    const { options } = readForm(setup);
    // The moves stay on the board if the new field and rules allow them.
    return open({ options, text: currentMoves().join(" ") }).catch(() => open({ options, text: "" }));
  });
}

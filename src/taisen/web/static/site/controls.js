/** Dialogs, toasts and forms, which every page has. Importing this module sets them up. */

import "./double-taps.js";
import "./focus.js";
import { pendingVisit } from "./api.js";
import { all, make, one, topLayer } from "./dom.js";
import { _ } from "./i18n.js";

/**
 * Shows a short message that goes away by itself.
 * @param {string} text
 */
export function toast(text) {
  const line = make("p", {}, text);
  const holder = one("#toast");
  topLayer().append(holder);
  holder.replaceChildren(line);
  setTimeout(() => line.toggleAttribute("hidden"), 2500 + 40 * text.length);
}

/** @param {string} id */
export function openSheet(id) {
  closeSheets();
  /** @type {HTMLDialogElement} */ (one(`#${id}`)).showModal();
}

export function closeSheets() {
  for (const sheet of /** @type {HTMLDialogElement[]} */ (all("dialog[open]"))) sheet.close();
}

/**
 * Asks before something that cannot be undone, and returns whether the reader agreed.
 * @param {string} question
 * @param {string} yes the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function askToConfirm(question, yes) {
  const answers = make(
    "form",
    { method: "dialog", className: "pair" },
    make("button", { className: "button" }, _("Cancel")),
    make("button", { className: "button primary", value: "yes" }, yes),
  );
  const sheet = make(
    "dialog",
    { className: "sheet question", ariaLabel: question },
    make("h2", {}, question),
    answers,
  );
  document.body.append(sheet);
  sheet.showModal();
  return new Promise((resolve) => {
    sheet.addEventListener("close", () => {
      sheet.remove();
      resolve(sheet.returnValue === "yes");
    });
  });
}

/**
 * Runs a request when a button is pressed or a form is sent, and shows its error if it fails. The control is
 * busy until the request ends or, if that leads to another page, for as long as this page is still shown.
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} request
 */
export function onActivate(control, request) {
  control.addEventListener(control instanceof HTMLFormElement ? "submit" : "click", async (event) => {
    event.preventDefault();
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    await request().catch((error) => toast(error.message));
    await pendingVisit();
    control.ariaBusy = null;
  });
}

/**
 * Reads a form whose values are JSON into an object. A field named `a.b` becomes `{a: {b: …}}`.
 * @param {HTMLFormElement} form
 */
export function readForm(form) {
  /** @type {Record<string, any>} */
  const values = {};
  for (const [name, json] of new FormData(form)) {
    const [outer, inner] = name.split(".");
    const value = JSON.parse(String(json));
    values[outer] = inner ? { ...values[outer], [inner]: value } : value;
  }
  return values;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} box */
async function copy(box) {
  box.select();
  // Plain http:// on a LAN has no `navigator.clipboard`.
  if (navigator.clipboard) await navigator.clipboard.writeText(box.value);
  else document.execCommand("copy");
  toast(_("Copied."));
}

// Plain http:// has no Web Share either.
for (const button of all("[data-shares]")) button.hidden = !navigator.share;

document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (button?.dataset.opens) openSheet(button.dataset.opens);
  // Cancelling the device's share sheet is reported as an error.
  if (button?.dataset.shares) navigator.share({ url: button.dataset.shares }).catch(() => {});
  if (button?.matches("[data-copies]")) {
    copy(button.dataset.copies ? one(button.dataset.copies) : one("input", button.parentElement ?? document));
  }
});

// Safari lacks `closedby`. A sheet's children fill it, so a tap on the sheet itself is one beside it.
if (!("closedBy" in HTMLDialogElement.prototype)) {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLDialogElement && target.matches("[closedby=any]")) target.close();
  });
}

// The toast may be inside the sheet that closes, and would vanish with it.
document.addEventListener("close", () => document.body.append(one("#toast")), true);

// An Enter that confirms a word in an IME must not submit the form. Safari reports it only as key 229.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
});

/** The form for a new tournament, which says how long it can take as the choices change. */

import { call, visit } from "../site/api.js";
import { onActivate, readForm } from "../site/controls.js";
import { all, one, setText } from "../site/dom.js";
import { describeLength } from "./status.js";

/** @type {HTMLFormElement} */
const form = one("#new-tournament");
/** @type {HTMLInputElement} */
const players = one("#expected-players");
/** @type {HTMLInputElement} */
const name = one("#tournament-name");
let asking = new AbortController();

function request() {
  const { preset: _preset, ...choices } = readForm(form);
  return { ...choices, game: form.dataset.game };
}

async function update() {
  const { format, decks } = readForm(form);
  for (const part of /** @type {HTMLFieldSetElement[]} */ (all("[data-when]"))) {
    part.hidden = part.disabled = ![format, decks].includes(part.dataset.when);
  }
  setText(one("#expected-count"), players.value);
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const text = await call("POST", `tournament-estimates?players=${players.value}`, request(), {
    signal,
  }).then(describeLength, (error) => error.message);
  if (!signal.aborted) setText(one("#estimate"), text);
}

players.oninput = () => setText(one("#expected-count"), players.value);
form.addEventListener("change", update);
// This also runs after Back, which puts the earlier values into the form without a change event.
addEventListener("pageshow", update);

onActivate(form, async () => {
  const { id } = await call("POST", "tournaments", { ...request(), name: name.value.trim() || null });
  visit(`t/${id}`);
});

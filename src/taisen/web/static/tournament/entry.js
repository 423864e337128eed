/** The reader's own part in a tournament: joining, leaving, and what happens next. */

import { call } from "../site/api.js";
import { onActivate, readForm } from "../site/controls.js";
import { all, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/** @import {Tournament} from "./types.js" */

export class EntryPanel {
  /** Whether the form was opened on request. For a newcomer it is open anyway. */
  #editing = false;

  /**
   * @param {(method: string, path: string, body?: object) => Promise<void>} send
   * @param {boolean} organising
   */
  constructor(send, organising) {
    this.organising = organising;
    /** @type {HTMLFormElement} */
    const form = one("#join");
    /** @type {HTMLInputElement} */
    const name = one("#player-name");
    onActivate(form, async () => {
      await call("PATCH", "me", { name: name.value });
      this.#editing = false;
      await send("POST", "join", readForm(form));
    });
    onActivate(one("#rejoin"), () => send("POST", "join"));
    onActivate(one("#leave"), () => send("POST", "leave"));
    one("#edit-entry").onclick = () => {
      this.#editing = true;
      form.hidden = false;
      one("#edit-entry").hidden = true;
      name.focus();
    };
  }

  /** @param {Tournament} tournament */
  draw(tournament) {
    const { entry, phase, match, decks } = tournament;
    const open = phase !== "finished" && entry?.status !== "removed";
    const active = open && entry?.status === "active";
    const formShown = open && (this.#editing || (!entry && !this.organising));
    setText(one("#next-step"), formShown && !entry ? "" : nextStep(tournament));
    setText(one("#own-place"), ownPlace(tournament));
    one("#join").hidden = !formShown;
    setText(one("#join-button"), entry ? _("Save") : _("Join"));
    one("#edit-entry").hidden = !open || formShown || Boolean(match);
    setText(one("#edit-entry"), editLabel(tournament));
    one("#rejoin").hidden = !open || !entry || active;
    one("#leave").hidden = !active || Boolean(match);
    one("#build").hidden = !active || decks !== "stock" || Boolean(match);
    Object.assign(one("#to-match"), { hidden: !match, href: `m/${match}` });
    for (const choice of /** @type {HTMLFieldSetElement[]} */ (all("#join fieldset"))) {
      choice.hidden = choice.disabled = Boolean(entry && !entry.may_change_deck);
    }
  }
}

/** @param {Tournament} tournament */
function editLabel({ entry, decks }) {
  if (!entry) return _("Play too");
  return entry.may_change_deck && decks !== "stock" ? _("Change name or deck") : _("Change name");
}

/** @param {Tournament} tournament */
function ownPlace({ entry, round, standings }) {
  const rank = 1 + standings.findIndex(({ player }) => player === entry?.player);
  return rank && round ? _("Your place: {rank} of {count}", { rank, count: standings.length }) : "";
}

/** @param {Tournament} tournament */
function nextStep({ entry, phase, match, decks, round, rounds }) {
  if (!entry) return "";
  if (entry.status === "removed") return _("The organiser has removed you from this tournament.");
  if (phase === "finished") return "";
  if (match) return _("Your match is under way.");
  if (entry.status === "paused") return _("You made no first move in time, so you are not being paired.");
  if (entry.status === "left") return _("You have withdrawn. Your points are kept.");
  if (decks === "stock" && !round)
    return _("You are in. Build a deck from your stock before the first round.");
  if (round >= rounds) return _("The last round is being played. The results follow.");
  return _("You are in. Keep this page open, and it takes you to your next match.");
}

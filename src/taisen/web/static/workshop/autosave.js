/** Keeps an editor's deck, field or pack in step with its draft and with the server, and says how that stands. */

import { call, visit } from "../site/api.js";
import { askToConfirm } from "../site/controls.js";
import { one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { loadDraft, pageOf, removeDraft, storeDraft, watchers } from "./drafts.js";
import { contentOf, nameOf } from "./merge.js";
import { sendDraft } from "./send-drafts.js";

/** @import {Draft, Editable, Saved} from "./types.js" */

export class Autosave {
  /** Why the draft could not be saved, at the last attempt. */
  failure = "";
  /** @type {Draft | null} the unsaved changes that the design shows */
  #draft = null;

  /**
   * @param {string} path the design's, in the API
   * @param {Saved} design which is changed in place
   * @param {() => void} draw called after each change
   */
  constructor(path, design, draw) {
    this.path = path;
    this.design = design;
    this.draw = draw;
  }

  /** Whether the design has changes that the server has not confirmed. */
  get pending() {
    return this.#draft !== null;
  }

  start() {
    watchers.set(this.path, {
      changed: () => this.#update(),
      saved: (saved) => this.#showSaved(saved),
      moved: (path) => visit(pageOf(path), { replace: true }),
      failed: (error) => this.#showFailure(error),
    });
    if (loadDraft(this.path)) this.#update();
    // Another device may have saved while this page was out of sight.
    addEventListener("focus", () => this.#update());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#update());
  }

  /**
   * Shows a change at once, and keeps it in the draft.
   * @param {Editable} changes
   */
  change(changes) {
    const content = contentOf(this.design);
    const { base, version, sent } = this.#draft ?? { base: content, version: this.design.version, sent: [] };
    storeDraft(this.path, { content: { ...content, ...changes }, base, version, sent });
  }

  async send() {
    await sendDraft(this.path);
  }

  /** Deletes the design if the player agrees, and goes back to the workshop. */
  async askToDelete() {
    const question = _("Delete “{name}”? Its link will stop working.", { name: nameOf(this.design) });
    if (!(await askToConfirm(question, _("Delete")))) return;
    await this.send(); // A save that came after the deletion would bring the design back as a copy.
    await call("DELETE", this.path);
    removeDraft(this.path);
    visit(/** @type {HTMLAnchorElement} */ (one("#leave")).href);
  }

  /**
   * @param {string} faults those of the saved design, so they are not shown while there is a draft
   * @param {string} ready what to say if there are none
   */
  drawStatus(faults, ready) {
    const { pending, failure } = this;
    const status = one("#design-status");
    // A line that shrank during each save would move the page under the player's finger.
    status.style.minHeight = pending ? `${status.offsetHeight}px` : "";
    setText(status, pending ? failure || _("Saving…") : faults || ready);
    status.classList.toggle("faulty", Boolean(pending ? failure : faults));
    status.ariaBusy = pending && !failure ? "true" : null;
  }

  /** Shows the stored draft or, if there is none, what the server holds. */
  async #update() {
    const stored = loadDraft(this.path);
    if (stored) {
      this.#draft = stored;
      Object.assign(this.design, stored.content);
      return this.draw();
    }
    try {
      const saved = await call("GET", this.path);
      if (!loadDraft(this.path) && saved.version >= this.design.version) this.#showSaved(saved);
    } catch (error) {
      if (this.pending) this.#showFailure(/** @type {Error} */ (error));
    }
  }

  /** @param {Saved} saved */
  #showSaved(saved) {
    this.#draft = null;
    this.failure = "";
    Object.assign(this.design, saved);
    this.draw();
  }

  /** @param {Error} error */
  #showFailure({ message }) {
    this.failure = _("Not saved yet. {cause}", { cause: message });
    this.draw();
  }
}

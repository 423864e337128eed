/** Shows one singer, card or deck, or the pack's own keys, as a form with each problem at its key. */

import { all, make } from "../../../site/dom.js";
import { _ } from "../../../site/i18n.js";
import { equal } from "../../../workshop/merge.js";
import { autosave, content, pack } from "../pack.js";
import { placeOf } from "../places.js";
import { inputFor } from "./fields.js";

/** @import {Field, Path, Problem, Slot} from "../types.js" */

/**
 * Returns a copy of some content without the key at the end of a path.
 * @type {(value: any, path: Path) => any}
 */
function withoutPath(value, [key, ...rest]) {
  const copy = structuredClone(value);
  if (rest.length) copy[key] = withoutPath(copy[key], rest);
  else delete copy[key];
  return copy;
}

export class Form {
  /** @type {unknown} the value that the controls show */
  #shown;
  /** @type {Problem[] | undefined} */
  #shownProblems;

  /**
   * @param {HTMLElement} holder
   * @param {Field} field
   * @param {Slot} slot
   */
  constructor(holder, field, slot) {
    this.holder = holder;
    this.field = field;
    /** @type {Slot} */
    this.slot = {
      ...slot,
      set: (value) => {
        // An upload may end after its card has been deleted.
        if (slot.get() === undefined) return;
        this.#shown = value;
        slot.set(value);
      },
    };
  }

  /** Controls are built anew only for a change from elsewhere, so that typing is never interrupted. */
  draw() {
    if (!equal(this.#shown, this.slot.get())) {
      this.#shown = this.slot.get();
      this.#shownProblems = undefined;
      this.#build();
    }
    // The problems are those of the saved pack, whose lists may be in another order than the draft's.
    if (autosave.pending || this.#shownProblems === pack.problems) return;
    this.#shownProblems = pack.problems;
    this.#showProblems();
  }

  #build() {
    const controls = () => all("input, select, textarea, button", this.holder);
    const focused = controls().findIndex((control) => control.matches(":focus"));
    this.holder.replaceChildren(inputFor(this.field, this.slot));
    controls()[focused]?.focus();
  }

  #showProblems() {
    for (const old of all(".problem", this.holder)) old.remove();
    const frames = all("[data-path]", this.holder).reverse();
    const place = placeOf(this.slot.path);
    for (const [index, { path, message }] of pack.problems.entries()) {
      const { section, id } = placeOf(path);
      if (id !== place.id || (id !== undefined && section !== place.section)) continue;
      const depthIn = (/** @type {HTMLElement} */ frame) => {
        const own = JSON.parse(frame.dataset.path ?? "");
        return equal(own, path.slice(0, own.length)) ? own.length : -1;
      };
      const frame = frames.reduce((best, other) => (depthIn(other) > depthIn(best) ? other : best));
      const note = make("p", { id: `problem-${index}`, className: "problem", tabIndex: -1 }, message);
      const key = path[depthIn(frame)];
      if (frame.dataset.keys && key !== undefined && !JSON.parse(frame.dataset.keys).includes(key)) {
        const onclick = () => content.set(withoutPath(pack.content, path.slice(0, depthIn(frame) + 1)));
        note.append(
          make("button", { type: "button", className: "chip", onclick }, _("Remove “{key}”", { key })),
        );
      }
      frame.append(note);
      note.dispatchEvent(new Event("reveal", { bubbles: true }));
    }
  }
}

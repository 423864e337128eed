/** Keeping a deck or a field on the server, through lost connections and closed tabs. */

import { call, visit } from "../site/api.js";
import { recall, remember } from "../site/storage.js";

/**
 * @typedef {{game: string, name: string, options: Record<string, string>, deck: string[] | null}} Draft
 * @typedef {Draft & {id: string, faults: string[]}} Design as the server has judged it
 */

const RETRY_MS = 3000;

/** @type {(design: Draft) => Draft} */
const draftOf = ({ game, name, options, deck }) => ({ game, name, options, deck });

/** @type {(draft: Draft) => string} */
const contentOf = ({ options, deck }) => JSON.stringify([options, deck]);

/**
 * Save a new design, and open it.
 * @param {Draft} draft
 */
export async function create(draft) {
  visit(`d/${(await call("POST", "designs", draftOf(draft))).id}`);
}

/** One request at a time, so that the last change is the last one stored. Until then this browser keeps it. */
export class Saver {
  /** @type {Promise<void> | null} */
  #sending = null;
  #retry = 0;
  /** @type {Set<string>} what the server may hold, as far as this page has had a hand in it */
  #versions;
  /** @type {Draft | null} */
  unsent;

  /**
   * @param {Design} design
   * @param {(design: Design) => void} saved
   * @param {(error: Error) => void} failed
   */
  constructor(design, saved, failed) {
    this.path = `designs/${design.id}`;
    this.saved = saved;
    this.failed = failed;
    this.#versions = new Set([contentOf(design)]);
    /** @type {{draft?: Draft | null, versions?: string[]}} */
    const { draft = null, versions } = recall(this.path, {});
    // A change that was left here must not overwrite what another device has saved since.
    this.unsent = versions?.includes(contentOf(design)) ? draft : null;
    addEventListener("pagehide", () => this.unsent && this.#put(this.unsent).catch(failed));
  }

  /** @param {Draft} draft */
  save(draft) {
    this.#keep(draftOf(draft));
    this.flush();
  }

  /** Whether the server has everything, once it has been tried. */
  async flush() {
    this.#sending ??= this.#send().finally(() => {
      this.#sending = null;
    });
    await this.#sending;
    return !this.unsent;
  }

  async remove() {
    await call("DELETE", this.path);
    this.#keep(null);
  }

  async #send() {
    clearTimeout(this.#retry);
    try {
      while (this.unsent) {
        const sent = this.unsent;
        const design = await this.#put(sent);
        if (this.unsent !== sent) continue;
        this.#versions = new Set([contentOf(design)]);
        this.#keep(null);
        this.saved(design);
      }
    } catch (error) {
      this.failed(/** @type {Error} */ (error));
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    }
  }

  /** @param {Draft} draft */
  #put(draft) {
    this.#versions.add(contentOf(draft));
    this.#keep(draft);
    return call("PUT", this.path, draft, { keepalive: true });
  }

  /** @param {Draft | null} draft */
  #keep(draft) {
    this.unsent = draft;
    remember(this.path, draft && { draft, versions: [...this.#versions] });
  }
}

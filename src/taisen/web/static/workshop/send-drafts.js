/**
 * Sends the drafts of decks and fields to the server. Every page loads this, so that none waits for its editor.
 *
 * A draft is removed only once the server holds its changes. The player and other tabs may change it while a
 * request is under way, so it is loaded again after each one.
 */

import { ApiError, call, visit } from "../site/api.js";
import { askToConfirm, toast } from "../site/controls.js";
import { _ } from "../site/i18n.js";
import { loadSetting, saveSetting } from "../site/storage.js";
import { draftIds, loadDraft, removeDraft, storeDraft, watchers } from "./drafts.js";
import { contentOf, merge, sameButForName, sameContent } from "./merge.js";

/** @import {Content, Design, Draft} from "./types.js" */

const RETRY_MS = 2000;
const TIMEOUT_MS = 10_000;

/** @type {Map<string, Promise<void>>} */
const sending = new Map();

/** @type {(error: unknown, ...statuses: number[]) => boolean} */
const hasStatus = (error, ...statuses) => error instanceof ApiError && statuses.includes(error.status);

/**
 * Makes a request that outlives a closed tab, and fails rather than hangs.
 * @type {(method: string, path: string, body?: object) => Promise<Design>}
 */
const request = (method, path, body) =>
  call(method, `designs/${path}`, body, { keepalive: true, signal: AbortSignal.timeout(TIMEOUT_MS) });

/**
 * Sends a design's draft, one request at a time, until it is saved or a request fails.
 * @param {string} id
 */
export function sendDraft(id) {
  if (!sending.has(id)) {
    const attempt = sendUntilSaved(id).catch((error) => watchers.get(id)?.failed(error));
    sending.set(
      id,
      attempt.finally(() => sending.delete(id)),
    );
  }
  return sending.get(id);
}

/** @param {string} id */
async function sendUntilSaved(id) {
  for (let draft = loadDraft(id); draft; draft = loadDraft(id)) {
    try {
      if (draft.sent.length) await catchUp(id, draft.version);
      await save(id);
    } catch (error) {
      if (hasStatus(error, 404)) await saveAsCopy(id);
      else if (!hasStatus(error, 409)) throw error;
    }
  }
}

/**
 * Finds out what the server holds, after a save that was refused as stale or was never answered.
 * @param {string} id
 * @param {number} version
 */
async function catchUp(id, version) {
  const stored = await request("GET", id);
  const draft = loadDraft(id);
  if (draft?.version !== version || stored.version === version) return;
  const ancestor = draft.sent.findLast((sent) => sameContent(sent, stored)) ?? draft.base;
  const merged = merge(ancestor, draft.content, stored);
  if (!merged) return saveAsCopy(id, stored);
  if (!sameButForName(ancestor, stored) && !sameButForName(draft.content, merged)) {
    toast(
      _("“{name}” was also changed in another tab or on another device. All changes are kept.", {
        name: merged.name,
      }),
    );
  }
  rebase(stored, merged);
}

/** @param {string} id */
async function save(id) {
  const draft = loadDraft(id);
  if (!draft) return;
  const { content, version } = draft;
  storeDraft(id, { ...draft, sent: [...draft.sent.filter((sent) => !sameContent(sent, content)), content] });
  try {
    const saved = await request("PUT", id, { ...content, version });
    const latest = loadDraft(id);
    if (latest?.version === version) rebase(saved, withSavedName(latest.content, content, saved));
  } catch (error) {
    const latest = loadDraft(id);
    if (!hasStatus(error, 400, 422) || !latest || content.name === draft.base.name) throw error;
    // A name that the server refuses must not keep the cards or cells from being saved.
    if (latest.content.name !== content.name) return;
    toast(/** @type {Error} */ (error).message);
    storeDraft(id, { ...latest, content: { ...latest.content, name: draft.base.name } });
  }
}

/**
 * Takes over the name as the server has spelt it, unless the player has typed another since it was sent.
 * @type {(latest: Content, sent: Content, saved: Content) => Content}
 */
const withSavedName = (latest, sent, saved) =>
  latest.name === sent.name ? { ...latest, name: saved.name } : latest;

/**
 * Makes `stored` the base of its design's draft, or removes the draft if nothing is left to save.
 * @param {Design} stored
 * @param {Content} content
 */
function rebase(stored, content) {
  if (sameContent(stored, content)) {
    removeDraft(stored.id);
    watchers.get(stored.id)?.saved(stored);
    dispatchEvent(new Event("designsaved"));
  } else storeDraft(stored.id, { content, base: contentOf(stored), version: stored.version, sent: [] });
}

/**
 * Saves a draft as a new design, because it cannot be merged with the original or the original is gone.
 * @param {string} id
 * @param {Design} [original]
 */
async function saveAsCopy(id, original) {
  const draft = loadDraft(id);
  if (!draft) return;
  const copy = await request("POST", `${id}/copies`, { ...draft.content, version: draft.version });
  const latest = loadDraft(id);
  if (!latest) return;
  const names = { name: draft.content.name, copy: copy.name };
  const message = original
    ? _(
        "“{name}” was also changed in another tab or on another device. Your version is kept as “{copy}”.",
        names,
      )
    : _("“{name}” is no longer in your workshop. Your unsaved changes are kept as “{copy}”.", names);
  saveSetting("design-copies", [...loadSetting("design-copies", []), { id: copy.id, message }]);
  removeDraft(id);
  if (original) watchers.get(id)?.saved(original);
  if (!sameContent(latest.content, draft.content)) {
    rebase(copy, withSavedName(latest.content, draft.content, copy));
    sendDraft(copy.id);
  }
  if (!original) watchers.get(id)?.moved(copy);
  announceCopies();
}

let announcing = false;

/** Tells the player of each copy that was made. The message is stored until it has been answered. */
async function announceCopies() {
  /** @returns {{id: string, message: string}[]} */
  const copies = () => loadSetting("design-copies", []);
  const [copy] = copies();
  if (!copy || announcing || document.hidden) return;
  announcing = true;
  const opens = await askToConfirm(copy.message, _("Open the copy"));
  announcing = false;
  saveSetting(
    "design-copies",
    copies().filter(({ id }) => id !== copy.id),
  );
  if (opens) visit(`d/${copy.id}`);
  else dispatchEvent(new Event("designsaved"));
}

function sendAll() {
  for (const id of draftIds()) sendDraft(id);
  announceCopies();
}

/** @type {Map<string, string>} each draft as it was at the last retry */
let lastSeen = new Map();

/** Sends the drafts that lie untouched. Storage has no locks, so one that a tab is editing is left to that tab. */
function retry() {
  const seen = new Map(draftIds().map((id) => [id, JSON.stringify(loadDraft(id))]));
  for (const [id, draft] of seen) if (draft === lastSeen.get(id)) sendDraft(id);
  lastSeen = seen;
  announceCopies();
}

addEventListener("pageshow", sendAll);
addEventListener("online", sendAll);
setInterval(retry, RETRY_MS);

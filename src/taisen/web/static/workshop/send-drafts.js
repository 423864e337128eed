/**
 * Sends the drafts of decks, fields and packs to the server. Every page loads this, so that none waits for its editor.
 *
 * A draft is removed only once the server holds its changes. The player and other tabs may change it while a
 * request is under way, so it is loaded again after each one.
 */

import { ApiError, call, visit } from "../site/api.js";
import { askToConfirm, toast } from "../site/controls.js";
import { _ } from "../site/i18n.js";
import { loadSetting, saveSetting } from "../site/storage.js";
import { draftPaths, loadDraft, pageOf, removeDraft, storeDraft, watchers } from "./drafts.js";
import { contentOf, merge, nameOf, sameButForName, sameContent } from "./merge.js";

/** @import {Editable, Saved} from "./types.js" */

const RETRY_MS = 2000;
const TIMEOUT_MS = 10_000;
/** Browsers refuse to keep a request alive if it is over 64 KiB, and a character may take three bytes. */
const MAX_KEEPALIVE_LENGTH = 10_000;
/** Only the latest few unanswered saves can still reach the server, and many copies of a pack would fill the storage. */
const MAX_SENT = 3;

/** @type {Map<string, Promise<void>>} */
const sending = new Map();

/** @type {(error: unknown, ...statuses: number[]) => boolean} */
const hasStatus = (error, ...statuses) => error instanceof ApiError && statuses.includes(error.status);

/**
 * Makes a request that fails rather than hangs and, if it is small enough, outlives a closed tab.
 * @type {(method: string, path: string, body?: object) => Promise<Saved>}
 */
const request = (method, path, body) =>
  call(method, path, body, {
    keepalive: JSON.stringify(body ?? "").length < MAX_KEEPALIVE_LENGTH,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });

/**
 * Sends a design's draft, one request at a time, until it is saved or a request fails.
 * @param {string} path
 */
export function sendDraft(path) {
  if (!sending.has(path)) {
    const attempt = sendUntilSaved(path).catch((error) => watchers.get(path)?.failed(error));
    sending.set(
      path,
      attempt.finally(() => sending.delete(path)),
    );
  }
  return sending.get(path);
}

/** @param {string} path */
async function sendUntilSaved(path) {
  for (let draft = loadDraft(path); draft; draft = loadDraft(path)) {
    try {
      if (draft.sent.length) await catchUp(path, draft.version);
      await save(path);
    } catch (error) {
      if (hasStatus(error, 404)) await saveAsCopy(path);
      else if (!hasStatus(error, 409)) throw error;
    }
  }
}

/**
 * Finds out what the server holds, after a save that was refused as stale or was never answered.
 * @param {string} path
 * @param {number} version
 */
async function catchUp(path, version) {
  const stored = await request("GET", path);
  const draft = loadDraft(path);
  if (draft?.version !== version || stored.version === version) return;
  const ancestor = draft.sent.findLast((sent) => sameContent(sent, stored)) ?? draft.base;
  const merged = merge(ancestor, draft.content, stored);
  if (!merged) return saveAsCopy(path, stored);
  if (!sameButForName(ancestor, stored) && !sameButForName(draft.content, merged)) {
    toast(
      _("“{name}” was also changed in another tab or on another device. All changes are kept.", {
        name: nameOf(merged),
      }),
    );
  }
  rebase(path, stored, merged);
}

/** @param {string} path */
async function save(path) {
  const draft = loadDraft(path);
  if (!draft) return;
  const { content, version } = draft;
  const sent = [...draft.sent.filter((earlier) => !sameContent(earlier, content)), content];
  storeDraft(path, { ...draft, sent: sent.slice(-MAX_SENT) });
  try {
    const saved = await request("PUT", path, { ...content, version });
    const latest = loadDraft(path);
    if (latest?.version === version) rebase(path, saved, asSaved(latest.content, content, saved));
  } catch (error) {
    const latest = loadDraft(path);
    if (!hasStatus(error, 400, 422) || !latest || content.name === draft.base.name) throw error;
    // A name that the server refuses must not keep the cards or cells from being saved.
    if (latest.content.name !== content.name) return;
    toast(/** @type {Error} */ (error).message);
    storeDraft(path, { ...latest, content: { ...latest.content, name: draft.base.name } });
  }
}

/**
 * Takes over what the server has spelt differently, such as a name, unless the player has changed it since.
 * @type {(latest: Editable, sent: Editable, saved: Editable) => Editable}
 */
const asSaved = (latest, sent, saved) => merge(sent, latest, saved) ?? latest;

/**
 * Makes `stored` the base of its design's draft, or removes the draft if nothing is left to save.
 * @param {string} path
 * @param {Saved} stored
 * @param {Editable} content
 */
function rebase(path, stored, content) {
  if (sameContent(stored, content)) {
    removeDraft(path);
    watchers.get(path)?.saved(stored);
    dispatchEvent(new Event("designsaved"));
  } else storeDraft(path, { content, base: contentOf(stored), version: stored.version, sent: [] });
}

/**
 * Saves a draft as a new design, because it cannot be merged with the original or the original is gone.
 * @param {string} path
 * @param {Saved} [original]
 */
async function saveAsCopy(path, original) {
  const draft = loadDraft(path);
  if (!draft) return;
  const copy = await request("POST", `${path}/copies`, { ...draft.content, version: draft.version });
  const latest = loadDraft(path);
  if (!latest) return;
  const names = { name: nameOf(draft.content), copy: copy.name };
  const message = original
    ? _(
        "“{name}” was also changed in another tab or on another device. Your version is kept as “{copy}”.",
        names,
      )
    : _("“{name}” is no longer in your workshop. Your unsaved changes are kept as “{copy}”.", names);
  const copyPath = path.replace(/[^/]*$/, copy.id);
  saveSetting("design-copies", [...loadSetting("design-copies", []), { path: copyPath, message }]);
  removeDraft(path);
  if (original) watchers.get(path)?.saved(original);
  if (!sameContent(latest.content, draft.content)) {
    rebase(copyPath, copy, asSaved(latest.content, draft.content, copy));
    sendDraft(copyPath);
  }
  if (!original) watchers.get(path)?.moved(copyPath);
  announceCopies();
}

let announcing = false;

/** Tells the player of each copy that was made. The message is stored until it has been answered. */
async function announceCopies() {
  /** @returns {{path: string, message: string}[]} */
  const copies = () => loadSetting("design-copies", []);
  const [copy] = copies();
  if (!copy || announcing || document.hidden) return;
  announcing = true;
  const opens = await askToConfirm(copy.message, _("Open the copy"));
  announcing = false;
  saveSetting(
    "design-copies",
    copies().filter(({ path }) => path !== copy.path),
  );
  if (opens) visit(pageOf(copy.path));
  else dispatchEvent(new Event("designsaved"));
}

function sendAll() {
  for (const path of draftPaths()) sendDraft(path);
  announceCopies();
}

/** @type {Map<string, string>} each draft as it was at the last retry */
let lastSeen = new Map();

/** Sends the drafts that lie untouched. Storage has no locks, so one that a tab is editing is left to that tab. */
function retry() {
  const seen = new Map(draftPaths().map((path) => [path, JSON.stringify(loadDraft(path))]));
  for (const [path, draft] of seen) if (draft === lastSeen.get(path)) sendDraft(path);
  lastSeen = seen;
  announceCopies();
}

addEventListener("pageshow", sendAll);
addEventListener("online", sendAll);
setInterval(retry, RETRY_MS);

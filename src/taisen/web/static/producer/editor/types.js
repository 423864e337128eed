/**
 * The types that the card editor's scripts share.
 *
 * @import {Pack} from "../types.js"
 */

/**
 * @typedef {(string | number)[]} Path the keys that lead to a value in a pack's content
 * @typedef {{path: Path, place: string, message: string}} Problem
 * @typedef {{kind: string, card: string | null, sentence: string}} Finding
 * @typedef {{version: number, games: number, findings: Finding[], changes: string[]}} Trial
 * @typedef {"singers" | "cards" | "decks"} Section
 *
 * @typedef {object} SavedPack as the server returns it
 * @property {string} id
 * @property {string} name
 * @property {number} version
 * @property {boolean} mine
 * @property {Record<string, any>} content as in a pack's file. An imported one may hold anything.
 * @property {string[]} faults
 * @property {Problem[]} problems
 * @property {Pack} description
 * @property {Trial | null} trial
 */

/**
 * One key of a pack, and what it may hold. Each kind has only some of these details.
 * @typedef {object} Field
 * @property {string} kind
 * @property {string} key
 * @property {string} label
 * @property {boolean} required
 * @property {string} [help]
 * @property {unknown} [default]
 * @property {number} min
 * @property {number} max
 * @property {{value: string, label: string}[]} choices
 * @property {Field[]} fields
 * @property {Field} item
 * @property {string} tag the key that tells variants apart
 * @property {Field[]} variants
 */

/**
 * A place in a pack's content, which a control reads and writes.
 * @typedef {object} Slot
 * @property {Path} path
 * @property {() => any} get
 * @property {(value: any) => void} set `undefined` removes the key
 */

export {};

/** The types that the workshop's scripts share. */

/**
 * @typedef {object} Content what a player can change in a deck or a field
 * @property {string} game
 * @property {string} name
 * @property {Record<string, any>} options a deck's `pack`, or the text of a `field` and its measured komi
 * @property {string[] | null} deck
 */

/** @typedef {Content & {id: string, version: number, faults: string[]}} Design as the server returns it */

/**
 * @typedef {Partial<Content> & {content?: Record<string, any>}} Editable a deck or a field, or a pack's `content`
 * @typedef {Editable & {id: string, name: string, version: number}} Saved any of them as the server returns it
 */

/**
 * @typedef {object} Draft changes that the server has not confirmed
 * @property {Editable} content the design with those changes
 * @property {Editable} base the design before them
 * @property {number} version the version of `base`
 * @property {Editable[]} sent what has been sent without an answer, and so may have been saved
 */

/**
 * @typedef {object} GameEditor a game's part of the editor
 * @property {() => void} draw
 * @property {() => string} exportText
 * @property {(imported: Partial<Content>) => void} applyImport
 * @property {() => string} [readyMessage] what to say of a design without faults
 */

export {};

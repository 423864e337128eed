/**
 * What the server says about a tournament.
 *
 * @typedef {object} Progress
 * @property {number} version
 * @property {"open" | "break" | "waiting" | "round" | "finished"} phase
 * @property {boolean} paused
 * @property {number} round the latest that has begun
 * @property {number} rounds
 * @property {number | null} seconds_left of the round or the break
 * @property {string | null} match the reader's running match
 *
 * @typedef {"active" | "paused" | "left" | "removed"} Status
 * @typedef {"first" | "second" | "draw" | "void"} Result
 * @typedef {{player: string, name: string | null, status: Status, points: number, buchholz: number}} Standing
 * @typedef {{round: number, board: number, players: string[], match: string | null, result: Result | null}} Pairing
 * @typedef {{player: string, status: Status, deck: string[] | null, may_change_deck: boolean}} Entry
 *
 * @typedef {object} Details
 * @property {"swiss" | "round-robin"} format
 * @property {"own" | "starter" | "stock"} decks
 * @property {number} max_seconds
 * @property {Standing[]} standings
 * @property {Pairing[]} pairings of one round
 * @property {Entry | null} entry the reader's own
 *
 * @typedef {Progress & Details} Tournament
 *
 * @typedef {object} LiveBoard
 * @property {number} board
 * @property {string} match
 * @property {number} leg
 * @property {string[]} players in the seats of this leg
 * @property {0 | 1 | null} to_move
 * @property {any} view a spectator's
 */

export {};

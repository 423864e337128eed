/**
 * The types that the server, the match page and a game's table exchange.
 *
 * @typedef {0 | 1} Seat
 * @typedef {{winner: Seat | null, scores: [number, number], reason: string}} Outcome
 *
 * @typedef {object} SeatedPlayer
 * @property {string | null} id
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} program
 * @property {number | null} rating
 * @property {number | null} rating_change
 * @property {boolean} [rating_capped] whether the result paid nothing, as one has beaten the other too often
 * @property {boolean} rematch
 * @property {boolean} [reveal]
 * @property {boolean} [result_hidden] whether the player has yet to see the result
 *
 * @typedef {object} Details
 * @property {string} id
 * @property {"screen" | "computer" | "online"} mode
 * @property {boolean} rated
 * @property {1 | 2} legs
 * @property {(SeatedPlayer | null)[]} players
 * @property {[number, number] | null} carried in a second leg, what these seats' players scored in the first
 * @property {Outcome | null} verdict the result of the whole series
 * @property {string | null} next the second leg or the rematch
 * @property {string | null} [first_leg]
 * @property {boolean} [rematch_is_second_leg]
 * @property {{cause: string, seat: Seat} | null} [abort]
 *
 * @typedef {object} Clocks Seconds from the moment the message came.
 * @property {[number, number]} banks
 * @property {number} delay until the mover's bank runs
 * @property {number | null} due until the server acts
 * @property {boolean} passes whether it will then pass for the mover, unless they `hold`
 */

/**
 * One moment of a match, live or replayed.
 * @template [View=any]
 * @typedef {object} Scene
 * @property {number} n
 * @property {Seat | null} seat whose view it is; at one screen, the seat to move
 * @property {Seat | null} to_move
 * @property {View | null} view null while a game with secrets waits for its second player
 * @property {any[]} log every event so far
 * @property {any[]} fresh the events since the last scene; none on arrival, or after a step back
 * @property {string[]} legal
 * @property {Record<string, string>} why reasons, by the move that is not legal
 * @property {string[]} can the other actions that the server would accept
 * @property {Outcome | null} outcome
 * @property {Details} match
 * @property {boolean} open whether the reader may see everything, the record included
 * @property {any} [preview] what the moves would do, in a game that can tell
 * @property {Clocks} [clock]
 * @property {Seat} [undo_asked_by]
 * @property {boolean} [replay]
 * @property {"lesson" | "puzzle"} [exercise] no match lies behind it. In a lesson, one move is legal
 * @property {Record<string, number>} [advice] what the moves of a reviewed position are worth
 * @property {string} [played] the mistake that was made in a reviewed position
 */

/**
 * What the page offers a table.
 * @template [Description=any]
 * @typedef {object} Page
 * @property {Description} description from the game's `describe`
 * @property {(move: string, n: number) => void} play answers scene `n`; if it is refused, the latest is shown again
 * @property {(action: string) => void} act such as `undo` or `hold`
 * @property {(seat: Seat) => string} nameOf
 * @property {(text: string) => void} announce to a screen reader
 * @property {(shown: boolean, detail?: string) => void} showResult the table decides when the result is seen
 * @property {() => number} behind how many scenes wait, so that a table may hurry
 */

/**
 * A game's `table.js` exports `createTable(page)`, which returns one of these.
 * @template [View=any]
 * @typedef {object} Table
 * @property {(scene: Scene<View>) => void | Promise<void>} show the next scene waits for the promise
 * @property {string[]} cues selectors for what to touch to make the only legal move, the last touch first
 * @property {(move: string) => string} describeMove a move in words
 * @property {(values: Record<string, number>, reason?: string | null) => void} advise marks the best of these
 *   moves, and may say why it is good, until the next scene
 * @property {(loss: number) => string} describeLoss how much a move gave away, from a difference of values
 */

export {};

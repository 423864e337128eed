/**
 * The types of Producer's packs, views and events, and of a card's place on the table.
 *
 * @import {Art, Look} from "./art/singer.js"
 * @import {SignGroup} from "./cards/signs.js"
 * @import {Scene as AnyScene, Seat} from "../match/types.js"
 */

/**
 * @typedef {{section: string, heading: string, lines: string[], rival_lines: string[]}} TextSection
 * @typedef {{name: string, meaning: string, rival_meaning: string}} Keyword
 * @typedef {{text: TextSection[], keywords: Keyword[], flavour: string}} CardWords
 * @typedef {{image: string | null, focus: {x: number, y: number}}} Pictured the focus is in percent
 * @typedef {CardWords & Pictured & {name: string, abilities: NamedAbility[]}} CardFace
 * @typedef {{cost: number, harmless: boolean}} Ability
 * @typedef {Ability & {name: string | null}} NamedAbility
 * @typedef {{type: "singer", singer: string, class: number, fee: number, voice: number, ability: Ability | null, art: Art}} SingerCard
 * @typedef {{type: "event" | "happening", cost: number, motif: string, ability: null}} EventCard
 * @typedef {CardFace & (SingerCard | EventCard)} Card
 *
 * @typedef {object} Pack
 * @property {string} name
 * @property {Record<string, Pictured & {name: string, about: string, look: Look}>} singers
 * @property {Record<string, Card>} cards
 * @property {Record<string, {name: string, about: string, cards: Record<string, number>}>} decks
 */

/**
 * @typedef {object} Player
 * @property {number} funds
 * @property {number} popularity
 * @property {Record<string, {card: string, voice: number}>} stages
 * @property {string[]} performed
 * @property {({card: string | null, face: "down" | "exposed" | "up", turns?: number} | null)[]} zones
 * @property {string[] | null} hand
 * @property {number} hand_size
 * @property {string[]} shown the cards that everybody knows to be in the hand
 * @property {Record<string, number> | null} deck
 * @property {number} deck_size
 * @property {string[]} retired
 *
 * @typedef {{move: string, seat: Seat, card: string | null, singer: string | null, ability?: number}} Declared
 * @typedef {{what: "singer" | "zone" | "card", verb: string, source: Declared, owner: Seat, among: Among}} Pick
 * @typedef {"stages" | "zones" | "hand" | "deck" | "retired"} Among
 *
 * @typedef {object} View
 * @property {Seat} active whose turn it is
 * @property {number} turn
 * @property {"main" | "answer" | "pick" | "discard" | "over"} phase
 * @property {[Player, Player]} players
 * @property {Declared[]} pending the top one last
 * @property {Pick | null} pick
 *
 * @typedef {Omit<AnyScene<View>, "preview"> & {view: View, preview?: Preview}} Scene one with its cards dealt
 */

/**
 * @typedef {{what: string, seat: Seat, amount: number}} Change
 * @typedef {{now: Change[], each_turn: Change[], turns: number | null}} Result
 * @typedef {{singer: string | null, class: number | null, voice: number | null}} Need
 *
 * @typedef {object} Preview What the engine works out from the reader's view.
 * @property {Record<string, Result>} moves whether or not they can be made yet
 * @property {Record<string, Need>} needs by the card in the hand
 * @property {Record<string, number>} goals by the singer: the voice that her next class asks for
 * @property {Result | null} pending
 * @property {Change[][]} next_turn by the seat whose cards do it
 */

/**
 * An event of the log. Each type has only some of these details.
 * @typedef {object} GameEvent
 * @property {string} type
 * @property {Seat} seat
 * @property {string} move
 * @property {string} card
 * @property {string} [secret] the card, for its owner alone
 * @property {string} singer
 * @property {number} zone
 * @property {number} amount
 * @property {number} total
 * @property {number} turn
 * @property {number} turns
 * @property {number} [ability]
 * @property {string} source
 * @property {string} what
 */

/**
 * A card and its place on the table.
 * @typedef {object} Spot
 * @property {"hand" | "stage" | "zone" | "choices" | "pile"} place
 * @property {string | null} card null if only its back can be seen
 * @property {Seat} [seat]
 * @property {string} [singer]
 * @property {number} [voice] as it is now
 * @property {number} [zone]
 * @property {string} [tag] a short label for its state
 * @property {boolean} [spent]
 * @property {boolean} [rivals] whether it is the rival's, so that its text is worded for the other side
 * @property {number} [goal] the voice that a singer's next class asks for
 * @property {SignGroup[]} [signs]
 */

export {};

/**
 * The types of the career's content, and of the server's answers about a career and a challenge.
 *
 * @import {Art, Look} from "../art/singer.js"
 */

/**
 * @typedef {object} Rival
 * @property {string} name
 * @property {string} agency
 * @property {string} venue
 * @property {string} greeting
 * @property {string} tip
 * @property {string} signature the card that a first win brings
 * @property {Look} look
 * @property {Art} art
 *
 * @typedef {{venues: Record<string, string>, rivals: Record<string, Rival>}} Campaign
 * @typedef {{id: string, open: boolean, beaten: boolean}} RivalStatus
 * @typedef {{match: string, rival: string, won: boolean, cards: string[], choices: string[]}} Reward
 *
 * @typedef {object} Career
 * @property {string} singer
 * @property {Record<string, number>} stock
 * @property {string[]} deck
 * @property {RivalStatus[]} rivals
 * @property {string[]} new
 * @property {Reward[]} rewards
 * @property {number} games
 * @property {Record<string, string>} running unfinished matches, by rival
 *
 * @typedef {{match: string, won: boolean | null, points: number | null}} RunMatch
 * @typedef {{rank: number, player: string, name: string, played: number, wins: number, points: number}} Standing
 *
 * @typedef {object} Challenge
 * @property {string} day
 * @property {Record<string, number>} stock
 * @property {string[]} deck
 * @property {string[]} rivals
 * @property {RunMatch[]} ranked
 * @property {RunMatch[]} practice
 * @property {number} streak
 * @property {Standing[]} standings
 */

export {};

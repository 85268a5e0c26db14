// The shapes that the server sends. table/views/types.py defines and explains them.

/** @import {Phrase} from "../lib/language.js" */

/** @typedef {{move: string, cost: number, max?: number, step?: number}} Offer */
/** @typedef {{name: Phrase, in_full: Phrase, cards: string[], wild: string[], standing: number | null}} Hand */
/** @typedef {"blind" | "seen" | "packed" | "all_in" | "waiting" | "sitting_out" | "no_points" | "left"} Status */

/**
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} name
 * @property {Status} status
 * @property {number} points
 * @property {string[] | null} cards
 * @property {Hand} [hand]
 * @property {string} [bot]
 * @property {boolean} [showing]
 * @property {boolean} [online]
 * @property {boolean} [unclaimed]
 * @property {"sitting_out" | "no_points" | "left"} [absent]
 * @property {number} [paid]
 * @property {number} [won]
 */

/**
 * @typedef {object} Variation
 * @property {string | Record<string, any>} id
 * @property {Phrase} title
 * @property {Phrase} rule
 * @property {number} cards
 * @property {number} board
 * @property {Array<string | Phrase>} wilds
 */

/**
 * @typedef {object} Settings
 * @property {Record<string, any>} rules
 * @property {Array<string | Record<string, any>>} variations
 * @property {"fixed" | "dealer" | "random"} variation_choice
 * @property {number} starting_points
 * @property {number | null} rounds
 * @property {number | null} ends_at
 * @property {boolean} winner_deals
 * @property {number | null} turn_seconds
 * @property {boolean} auto_deal
 * @property {boolean} coach
 */

/** @typedef {{kind: "sideshow" | "showdown", seats: number[], pot: number, points: number}} Question */
/** @typedef {{id: string, name: string, place: number, points: number, top_ups: number, net: number}} Standing */

/**
 * @typedef {object} View
 * @property {string} table
 * @property {"dealt" | "real"} cards
 * @property {"lobby" | "playing" | "between" | "over"} phase
 * @property {number | null} you
 * @property {string | null} your_id
 * @property {string} host
 * @property {number} turn
 * @property {number | null} to_act
 * @property {number | null} asker
 * @property {number | null} dealer
 * @property {number} pot
 * @property {number} stake
 * @property {string[]} board
 * @property {Offer[]} offers
 * @property {Seat[]} seats
 * @property {number} evening
 * @property {number} played
 * @property {number} lines
 * @property {boolean} last_round
 * @property {Variation} variation
 * @property {Settings} settings
 * @property {boolean} paused
 * @property {boolean} locked
 * @property {boolean} coach
 * @property {number | null} deadline
 * @property {Phrase[] | null} sideshow
 * @property {boolean} withheld
 * @property {Offer[]} offers_to_act
 * @property {Question | null} question
 * @property {boolean} can_undo
 * @property {{shown: number[], winners: Phrase[], reasons: Phrase[]} | null} result
 * @property {number | null} next_dealer
 * @property {Variation | null} next_variation
 * @property {Variation[] | null} choices
 * @property {Phrase | null} no_deal
 * @property {"rounds" | "time" | "host" | "no_points" | null} end
 * @property {Standing[] | null} standings
 */

/**
 * @typedef {object} TableEvent
 * @property {"deal" | "move" | "result" | "note" | "undo" | "chat" | "reaction"} kind
 * @property {Phrase} text
 * @property {string} [player]
 * @property {string} [move]
 * @property {number} [points]
 */

/** @typedef {{version: number, now: number, view: View, events: TableEvent[], log?: TableEvent[]}} Update */

export {};

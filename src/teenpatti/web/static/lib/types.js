// What the server sends. Don't edit: `python -m teenpatti.web.typedefs` writes this from the Python structs,
// whose docstrings explain the fields.

/** @import {Phrase} from "./language.js" */

/**
 * @typedef {object} CallView
 * @property {string} link
 * @property {string} site
 */

/**
 * @typedef {object} CostlyMove
 * @property {number} line
 * @property {number} number
 * @property {number} step
 * @property {string[]} cards
 * @property {Phrase} verdict
 * @property {number} cost
 */

/**
 * @typedef {object} Decision
 * @property {number} step
 * @property {string} move
 * @property {Hint} hint
 * @property {boolean} agrees
 * @property {Phrase} verdict
 */

/**
 * @typedef {object} EveningReport
 * @property {Phrase} headline
 * @property {number} rounds
 * @property {number} net
 * @property {boolean} cut
 * @property {Luck | null} luck
 * @property {PlayReview | null} play
 */

/**
 * @typedef {object} EveningSummary
 * @property {number} number
 * @property {number | null} began
 */

/**
 * @typedef {object} EveningView
 * @property {number} number
 * @property {number} began
 * @property {number} rounds
 * @property {boolean} tonight
 * @property {Placing[]} results
 * @property {SheetLink[]} sheets
 */

/**
 * @typedef {object} Frame
 * @property {number | null} seat
 * @property {Phrase[]} story
 * @property {number} pot
 * @property {number} stake
 * @property {string[]} board
 * @property {Player[]} players
 * @property {string[][]} cards
 * @property {Array<NamedHand | null>} hands
 * @property {Decision | null} review
 */

/**
 * @typedef {object} GroupHistory
 * @property {number} year
 * @property {GroupStanding[]} all_time
 * @property {GroupStanding[]} this_year
 * @property {GroupRecord[]} records
 * @property {EveningView[]} evenings
 * @property {number | null} earlier
 * @property {Record<string, number[]>} charts
 */

/**
 * @typedef {object} GroupRecord
 * @property {Phrase} title
 * @property {string[]} names
 * @property {Phrase} detail
 * @property {string[]} cards
 * @property {string[]} wild
 * @property {number} evening
 * @property {number} at
 */

/**
 * @typedef {object} GroupStanding
 * @property {string} id
 * @property {string} name
 * @property {number} place
 * @property {number} net
 * @property {number} rounds
 * @property {number} evenings
 * @property {number} evenings_won
 */

/**
 * @typedef {object} GroupView
 * @property {string} group
 * @property {string} title
 * @property {number} version
 * @property {string | null} you
 * @property {string} organiser
 * @property {boolean} locked
 * @property {number} evening
 * @property {number} played
 * @property {number} most
 * @property {boolean} reshuffle
 * @property {Settings} settings
 * @property {PersonView[]} people
 * @property {TableSummary[]} tables
 * @property {RequestView[]} requests
 * @property {boolean} finishing
 */

/**
 * @typedef {object} HandView
 * @property {Phrase} name
 * @property {Phrase} in_full
 * @property {string[]} cards
 * @property {string[]} wild
 * @property {number | null} standing
 * @property {boolean} bust
 * @property {string[][]} joined
 * @property {string[]} plays_as
 * @property {boolean} trail
 * @property {number} strength
 */

/**
 * @typedef {object} Highlight
 * @property {Phrase} title
 * @property {string[]} names
 * @property {Phrase} detail
 * @property {string[]} cards
 * @property {string[]} wild
 */

/**
 * @typedef {object} Hint
 * @property {number | null} standing
 * @property {number} price
 * @property {number} pot
 * @property {string} move
 * @property {Record<string, number>} probabilities
 * @property {Phrase[]} lines
 * @property {number} chance
 * @property {number} needs
 */

/**
 * @typedef {object} Invitations
 * @property {string} base_url
 * @property {"anyone" | "computer" | "wifi"} reach
 * @property {boolean} can_change
 * @property {Sharing | null} sharing
 * @property {boolean} local_only
 */

/**
 * @typedef {object} KindCount
 * @property {Phrase} name
 * @property {number} dealt
 * @property {number} expected
 * @property {number} least
 * @property {number} most
 */

/**
 * @typedef {object} Luck
 * @property {number} average
 * @property {number} least
 * @property {number} most
 * @property {number} better_than
 * @property {KindCount[]} kinds
 * @property {boolean} fits
 */

/**
 * @typedef {object} NamedHand
 * @property {Phrase} name
 * @property {string[]} cards
 * @property {string[]} wild
 */

/**
 * @typedef {object} Offer
 * @property {string} move
 * @property {number} cost
 * @property {number} [max]
 * @property {number} [step]
 */

/**
 * @typedef {object} PersonView
 * @property {string} id
 * @property {string} name
 * @property {string | null} table
 * @property {number} net
 * @property {number} tonight
 * @property {number | null} place
 * @property {number | null} points
 * @property {boolean} playing
 * @property {boolean} phone
 * @property {boolean} moving
 * @property {boolean} removed
 * @property {string} face
 */

/**
 * @typedef {object} Placing
 * @property {string} id
 * @property {string} name
 * @property {number} place
 * @property {number} net
 */

/**
 * @typedef {object} PlayReview
 * @property {number} rounds
 * @property {number} decisions
 * @property {number} agreed
 * @property {CostlyMove[]} costliest
 * @property {number} lost
 */

/**
 * @typedef {object} Player
 * @property {number} points
 * @property {number} paid
 * @property {"all_in" | "betting" | "packed"} [status]
 * @property {boolean} [seen]
 * @property {number} [bets]
 * @property {number} [all_in_pot]
 * @property {number} [won]
 */

/**
 * @typedef {object} PotView
 * @property {number} points
 * @property {number[]} winners
 */

/**
 * @typedef {object} PuzzleChoice
 * @property {PuzzleMove} move
 * @property {number} gain
 * @property {boolean} best
 */

/**
 * @typedef {object} PuzzleIndex
 * @property {string[]} daily
 * @property {PuzzleTheme[]} themes
 */

/**
 * @typedef {object} PuzzleMove
 * @property {string} button
 * @property {Phrase} label
 * @property {number} price
 */

/**
 * @typedef {object} PuzzleSeat
 * @property {string} name
 * @property {"blind" | "seen" | "packed" | "all_in" | "waiting" | "sitting_out" | "no_points" | "left"} status
 * @property {number} points
 * @property {PuzzleMove[]} moves
 */

/**
 * @typedef {object} PuzzleTheme
 * @property {string} key
 * @property {Phrase} title
 * @property {string[]} ids
 */

/**
 * @typedef {object} PuzzleView
 * @property {string} theme
 * @property {VariationView} variation
 * @property {PuzzleSeat[]} seats
 * @property {string | null} asker
 * @property {string[]} cards
 * @property {HandView | null} hand
 * @property {string[]} board
 * @property {number} pot
 * @property {number | null} pot_limit
 * @property {number} stake
 * @property {PuzzleChoice[]} choices
 * @property {Phrase[]} lines
 */

/**
 * @typedef {object} QuestionView
 * @property {"sideshow" | "showdown"} kind
 * @property {number[]} seats
 * @property {number} pot
 * @property {number} points
 * @property {boolean} worst
 */

/**
 * @typedef {object} Replay
 * @property {Phrase} title
 * @property {Phrase} rule
 * @property {string[]} ids
 * @property {string[]} names
 * @property {number | null} you
 * @property {number} dealer
 * @property {Frame[]} frames
 */

/**
 * @typedef {object} RequestView
 * @property {string} id
 * @property {string} name
 * @property {string | null} player
 */

/**
 * @typedef {object} Result
 * @property {number[]} shown
 * @property {Phrase[]} winners
 * @property {Phrase[]} reasons
 */

/**
 * @typedef {object} Row
 * @property {number} line
 * @property {string} kind
 * @property {number} number
 * @property {Array<number | null>} points
 * @property {Phrase} [variation]
 * @property {Array<number | null>} [now]
 */

/**
 * @typedef {object} SeatSummary
 * @property {string} id
 * @property {string} name
 * @property {number} points
 * @property {string | null} face
 * @property {boolean} bot
 * @property {boolean} in_round
 */

/**
 * @typedef {object} SeatView
 * @property {string} id
 * @property {string} name
 * @property {"blind" | "seen" | "packed" | "all_in" | "waiting" | "sitting_out" | "no_points" | "left"} status
 * @property {number} points
 * @property {string[] | null} cards
 * @property {HandView} [hand]
 * @property {string} [bot]
 * @property {boolean} [online]
 * @property {boolean} [unclaimed]
 * @property {"sitting_out" | "no_points" | "left"} [absent]
 * @property {number} [paid]
 * @property {number} [won]
 * @property {boolean} [showing]
 * @property {number} [top_up_waiting]
 * @property {string} [face]
 * @property {boolean} [program]
 * @property {string} [rival]
 */

/**
 * @typedef {object} Settings
 * @property {Record<string, any>} rules
 * @property {Array<string | Record<string, any>>} variations
 * @property {"dealer" | "fixed" | "random"} variation_choice
 * @property {number} starting_points
 * @property {number | null} rounds
 * @property {number | null} ends_at
 * @property {boolean} winner_deals
 * @property {number | null} turn_seconds
 * @property {boolean} auto_deal
 * @property {boolean} coach
 * @property {boolean} made_up_games
 * @property {boolean} anticlockwise
 * @property {"fast" | "normal" | "slow"} speed
 * @property {boolean} bots_show
 */

/**
 * @typedef {object} Sharing
 * @property {"off" | "open" | "opening"} state
 * @property {string | null} service
 * @property {Phrase | null} problem
 */

/**
 * @typedef {object} Sheet
 * @property {number} evening
 * @property {EveningSummary[]} evenings
 * @property {number} played
 * @property {Standing[]} players
 * @property {Row[]} rows
 * @property {Highlight[]} highlights
 */

/**
 * @typedef {object} SheetLink
 * @property {string} table
 * @property {number} evening
 */

/**
 * @typedef {object} Standing
 * @property {string} id
 * @property {string} name
 * @property {number} place
 * @property {number} points
 * @property {number} top_ups
 * @property {number} net
 */

/**
 * @typedef {object} TableEvent
 * @property {"deal" | "move" | "result" | "note" | "undo" | "chat" | "reaction"} kind
 * @property {Phrase} text
 * @property {string} [player]
 * @property {string} [move]
 * @property {number} [points]
 * @property {boolean} [watcher]
 */

/**
 * @typedef {object} TableGroup
 * @property {string} code
 * @property {string} title
 * @property {number} number
 * @property {boolean} held
 */

/**
 * @typedef {object} TableSummary
 * @property {string} code
 * @property {number} number
 * @property {"dealt" | "real"} cards
 * @property {string} host
 * @property {boolean} locked
 * @property {boolean} in_round
 * @property {number} played
 * @property {number} pot
 * @property {string | null} to_act
 * @property {Phrase} variation
 * @property {SeatSummary[]} seats
 */

/**
 * @typedef {object} TableView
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
 * @property {SeatView[]} seats
 * @property {number} evening
 * @property {number} played
 * @property {number} lines
 * @property {boolean} last_round
 * @property {VariationView} variation
 * @property {Settings} settings
 * @property {boolean} paused
 * @property {boolean} locked
 * @property {boolean} coach
 * @property {number | null} deadline
 * @property {null} round
 * @property {Phrase[] | null} sideshow
 * @property {boolean} withheld
 * @property {Offer[]} offers_to_act
 * @property {QuestionView | null} question
 * @property {boolean} can_undo
 * @property {Phrase | null} undoes
 * @property {Phrase | null} redoes
 * @property {string | null} owner
 * @property {number | null} take_over_at
 * @property {RequestView[]} requests
 * @property {PotView[]} pots
 * @property {boolean} watchers_chat
 * @property {CallView | null} call
 * @property {Result | null} result
 * @property {number | null} next_dealer
 * @property {VariationView | null} next_variation
 * @property {VariationView[] | null} choices
 * @property {Phrase | null} no_deal
 * @property {"rounds" | "time" | "host" | "no_points" | null} end
 * @property {Standing[] | null} standings
 * @property {string | null} called_by
 * @property {number[]} boot_choices
 * @property {number | null} boot
 * @property {number | null} pot_limit
 * @property {RequestView[]} queue
 * @property {TableGroup | null} group
 * @property {boolean} alone
 * @property {boolean} bots_show
 */

/**
 * @typedef {object} VariationView
 * @property {string | Record<string, any>} id
 * @property {Phrase} title
 * @property {Phrase} rule
 * @property {number} cards
 * @property {number} board
 * @property {any[]} wilds
 * @property {string[]} busts
 * @property {number} jokers
 * @property {boolean} high_low
 * @property {boolean} swaps
 * @property {string} looking
 * @property {string} order
 */

/**
 * @typedef {object} ViewMessage
 * @property {number} version
 * @property {number} now
 * @property {TableEvent[]} events
 * @property {TableView} view
 * @property {TableEvent[]} [log]
 */

export {};

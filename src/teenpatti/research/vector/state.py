"""What the engine works on. These classes only list the fields of NumPy records, which change in place.

Betting needs no cards, so the trainer uses that half with hands of its own.
"""

from collections.abc import MutableSequence, Sequence
from typing import Annotated, TypeAlias

import numpy as np

from teenpatti.bots.actions import ACTIONS
from teenpatti.bots.batch import CARDS
from teenpatti.game.cards import DECK, JOKER
from teenpatti.game.variation_parts import MOST_CARDS
from teenpatti.research.encoding import RECENT_STEPS

# The kinds of step, in the order of an observation's columns. The first eight are also their actions.
LOOK, PACK, SHOW, SIDESHOW, ACCEPT, REFUSE, ALL_IN, CHAAL = range(len(ACTIONS))
BEATEN, SWAP = CHAAL + 1, CHAAL + 2

NOBODY = -1
WILD = CARDS.index(JOKER)  # a printed joker, and what every wild card is scored as
OWN_WILDS = ("none", "lowest", "highest", "odd_colour")
NO_OWN, OWN_LOWEST, OWN_HIGHEST, OWN_ODD_COLOUR = range(len(OWN_WILDS))
LARGEST_DECK = len(DECK) + 4

# A large batch waits mostly for memory, so what every round holds is kept small.
Small: TypeAlias = Annotated[int, np.int8]
Count: TypeAlias = Annotated[int, np.int32]


class BettingRules:
    """The house rules, and the plan's moves and winners. A limit that isn't set is `NO_LIMIT`."""

    boot: int
    any_raise: bool
    sideshow: int
    seen_shows_blind: bool
    asker_loses: bool
    all_in: bool
    pot_limit: int
    bet_limit: int
    stake_limit: int
    raise_limit: int
    blind_limit: int
    refusal_limit: int
    may_look: bool
    show_between: int
    swap_price: int  # `NO_LIMIT`, which nobody can pay, if there are no swaps
    high_low: bool


class BettingRound:
    """`you` is the seat to act, and `asker` asked for the sideshow that is waiting, or for the show."""

    players: int
    you: int
    pot: int
    stake: int
    bets: int
    raises: int
    bettors: int
    asker: int
    over: bool
    offers: int  # a bit for each kind of move
    raises_offered: int


class BettingPlayer:
    """`live` until it packs, and `betting` until it packs or goes all-in. The greater `rank` wins."""

    points: int
    paid: int
    won: int
    all_in_pot: int
    rank: float
    bets: Count
    turned_down: Count
    turned_down_by: Small
    beaten_by: Small
    live: bool
    betting: bool
    seen: bool
    swapped: bool


BettingPlayers: TypeAlias = Sequence[BettingPlayer]


class CardRules(BettingRules):
    """The rest of the plan. Cards are indexes into `CARDS`, and a set of them has a bit for each."""

    points: int
    first_swap: int  # the action that gives up card 0
    deck_size: int
    shuffled: int  # how many cards of the deck a round can reach
    cards: int
    board: int
    shared_board: bool
    packs_replace_board: bool
    face_up: int
    on_forehead: bool
    wild_cards: int
    wild_by_board: Annotated[Sequence[Sequence[int]], (np.int64, (MOST_CARDS, len(CARDS)))]  # [place, card]
    own_wild: int
    imaginary: int
    joins: Annotated[Sequence[int], (np.int64, len(CARDS))]  # the cards that each may join
    can_bust: bool
    bust_cards: int
    bust_by_board: Annotated[Sequence[Sequence[int]], (np.int64, (MOST_CARDS, len(CARDS)))]


class CardRound(BettingRound):
    """The `deck` stays as it was dealt: each hand, the board, then the cards to draw.

    `cards` has the hands as they are now. Step n is kept at n modulo `RECENT_STEPS`.
    """

    steps: int
    luck: np.uint64  # each round has its own generator, so threads can't change a deal
    deck: Annotated[MutableSequence[int], (np.int8, LARGEST_DECK)]
    cards: Annotated[MutableSequence[int], (np.int8, LARGEST_DECK)]
    pool: Annotated[MutableSequence[int], (np.int8, MOST_CARDS)]  # room for scoring a hand
    board_at: int  # in `cards`
    next_card: int
    history: Annotated[MutableSequence[int], (np.int64, RECENT_STEPS)]  # paid << 8 | kind << 4 | seat

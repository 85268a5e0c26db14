"""One round with cards: its deal, its legal actions, and what an action does."""

from collections.abc import MutableSequence

import numpy as np

from teenpatti.bots.batch import Strengths
from teenpatti.research.compiled import jitable
from teenpatti.research.encoding import RECENT_STEPS
from teenpatti.research.vector.betting import begin, play
from teenpatti.research.vector.hands import strength
from teenpatti.research.vector.pots import award
from teenpatti.research.vector.state import (
    ACCEPT,
    BEATEN,
    CHAAL,
    NOBODY,
    SWAP,
    BettingPlayers,
    CardRound,
    CardRules,
)


@jitable
def deal(rules: CardRules, round: CardRound, players: BettingPlayers) -> None:
    deck, cards = round.deck, round.cards
    for place in range(rules.shuffled):
        other = place + _below(round, rules.deck_size - place)
        cards[place], deck[other] = deck[other], deck[place]
        deck[place] = cards[place]
    round.board_at = round.players * rules.cards
    round.next_card, round.steps = round.board_at + rules.board, 0
    for seat in range(round.players):
        players[seat].points, players[seat].seen = rules.points, False
    begin(rules, round, players)


@jitable
def _below(round: CardRound, limit: int) -> int:
    """A random number, by SplitMix64 (Steele, Lea and Flood, 2014)."""
    round.luck = bits = round.luck + np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits >> np.uint64(8))) * limit >> 56


@jitable
def mark_legal(rules: CardRules, round: CardRound, legal: MutableSequence[bool]) -> None:
    """Spell out the round's offers as actions."""
    offers = round.offers
    for action in range(CHAAL + 1):
        legal[action] = offers >> action & 1 == 1
    last_raise = CHAAL + round.raises_offered
    for action in range(CHAAL + 1, len(legal)):
        legal[action] = action <= last_raise
    if offers >> SWAP & 1:
        for place in range(round.you * rules.cards, (round.you + 1) * rules.cards):
            legal[rules.first_swap + round.cards[place]] = True


@jitable
def act(rules: CardRules, table: Strengths, round: CardRound, players: BettingPlayers, action: int) -> None:
    """Play a legal action, and pay the pots if it ends the round."""
    seat, pot = round.you, round.pot
    move, size = min(action, CHAAL), max(action - CHAAL, 0)
    if action >= rules.first_swap:
        move, size = SWAP, 0
        _swap(rules, round, action - rules.first_swap)
    elif move == ACCEPT:
        for compared in (seat, round.asker):
            players[compared].rank = strength(rules, table, round, compared)
    packed = play(rules, round, players, move, size)
    _note(round, seat, move, round.pot - pot)
    if move == ACCEPT:
        _note(round, packed, BEATEN, 0)
    if rules.packs_replace_board and packed != NOBODY:
        round.board_at = packed * rules.cards
    if round.over:
        for seat in range(round.players):
            if players[seat].live:
                players[seat].rank = strength(rules, table, round, seat)
        award(rules, round, players)


@jitable
def _swap(rules: CardRules, round: CardRound, card: int) -> None:
    place = round.you * rules.cards
    while round.cards[place] != card:
        place += 1
    round.cards[place] = round.deck[round.next_card]
    round.next_card += 1


@jitable
def _note(round: CardRound, seat: int, kind: int, paid: int) -> None:
    round.history[round.steps % RECENT_STEPS] = paid << 8 | kind << 4 | seat
    round.steps += 1

"""Hands for "Which hand wins?", in any variation, chosen to be easy to misjudge."""

import random
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from teenpatti.game.cards import JOKER, RANKS, SUITS, Cards
from teenpatti.game.hands.best_hand import NOT_BUST, Hand, best_hand
from teenpatti.game.hands.ranking import Category, shape
from teenpatti.game.plan import Dealing, Plan
from teenpatti.game.rules import A23
from teenpatti.game.variations import Variation, plan_of

_HANDS_TRIED = 60  # and a twin of each, in other suits and perhaps with one other card
_KINDS = list(Category)
_TRICKY_RUNS = ("A23", "AKQ", "KQJ", "432", "KA2")  # the last is no run at all


class Drill(NamedTuple):
    """`lesson` is a key of `LESSONS`, or "any" if the variation gave none of them a chance."""

    hands: tuple[Cards, ...]
    board: Cards
    lesson: str


class _Held(NamedTuple):
    """`at_a_glance` is the cards' strength to someone who forgets the variation."""

    cards: Cards
    hand: Hand
    at_a_glance: int


def _upset(better: _Held, worse: _Held) -> bool:
    """The variation's wild cards, busts or order turn the result round."""
    return better.hand > worse.hand and better.at_a_glance < worse.at_a_glance


def _near_upset(better: _Held, worse: _Held) -> bool:
    return _upset(better, worse) and _kinds_apart(better.hand, worse.hand) <= 1


def _close(better: _Held, worse: _Held) -> bool:
    """They are of one kind, and the first thing to compare is equal."""
    one, other = better.hand, worse.hand
    if one.category is None:
        return one > other and one.strength // 100 == other.strength // 100
    if len(one.cards) == 1:
        return 0 < one.strength - other.strength <= 2
    return one > other and one.category == other.category and _ranks(one)[0] == _ranks(other)[0]


def _very_close(better: _Held, worse: _Held) -> bool:
    """Only the last card, or a pair's odd one, tells them apart."""
    return _close(better, worse) and _ranks(better.hand)[:2] == _ranks(worse.hand)[:2]


def _kinds(better: _Held, worse: _Held) -> bool:
    """The next kind up wins, though its cards are lower."""
    one, other = better.hand, worse.hand
    return _kinds_apart(one, other) == 1 and RANKS.index(_ranks(one)[0]) < RANKS.index(_ranks(other)[0])


def _runs(better: _Held, worse: _Held) -> bool:
    """A-2-3 or the variation's top run meets another run, or K-A-2 only looks like one."""
    one, other = better.hand, worse.hand
    if one.category is None or one == other:
        return False
    if one.category == other.category and one.category in (Category.SEQUENCE, Category.PURE_SEQUENCE):
        return one.top_run or other.top_run or "A23" in (_ranks(one), _ranks(other))
    return _ranks(other) == "AK2" and _kinds_apart(one, other) == 1


def _tie(better: _Held, worse: _Held) -> bool:
    return better.hand == worse.hand


# Each with how often it comes first, where a variation has it.
LESSONS: dict[str, tuple[Callable[[_Held, _Held], bool], int]] = {
    "upset": (_upset, 3),
    "near upset": (_near_upset, 6),
    "close": (_close, 2),
    "very close": (_very_close, 2),
    "kinds": (_kinds, 3),
    "runs": (_runs, 2),
    "tie": (_tie, 1),
}


def drill(variation: Variation, a23: A23, number: int) -> Drill:
    """The same two or three hands for the same number."""
    rng, plan = random.Random(number), plan_of(variation)
    deck = rng.sample(plan.dealing.deck, len(plan.dealing.deck))
    board, rest = tuple(deck[: plan.dealing.board]), deck[plan.dealing.board :]
    plain = Plan(Dealing(plan.dealing.cards))

    def judged(cards: Cards) -> _Held:
        glance = best_hand(cards, plain, (), a23).strength if len(cards) >= 3 and JOKER not in cards else 0
        hand = best_hand(cards, plan, board, a23)
        return _Held(cards, hand, glance or hand.strength % NOT_BUST)

    def from_one_deck(*some: _Held) -> bool:
        cards = [card for held in some for card in held.cards]
        return all(cards.count(card) <= rest.count(card) for card in cards)

    pool = sorted(map(judged, _candidates(plan, rest, rng)), key=lambda held: -held.hand.strength)
    pairs = [*combinations(pool, 2)]
    rng.shuffle(pairs)
    # With three hands, "a tie" wouldn't say between which.
    lessons = [name for name in LESSONS if not (name == "tie" and variation.high_low)]
    lessons.sort(key=lambda name: rng.expovariate(LESSONS[name][1]))
    three = variation.high_low or rng.random() < 0.3
    for name in lessons:
        for better, worse in pairs:
            if not (LESSONS[name][0](better, worse) and from_one_deck(better, worse)):
                continue
            chosen = [better, worse]
            if three and name != "tie":
                below = (held for held in pool if held.hand < worse.hand and from_one_deck(*chosen, held))
                if (third := next(below, None)) is None:
                    continue
                chosen.append(third)
            rng.shuffle(chosen)
            return Drill(tuple(held.cards for held in chosen), board, name)
    size, count = plan.dealing.cards, plan.moves.show_between
    return Drill(tuple(tuple(rest[seat * size : (seat + 1) * size]) for seat in range(count)), board, "any")


def _candidates(plan: Plan, deck: list[str], rng: random.Random) -> Iterator[Cards]:
    """Hands of every kind, since an honest deal is nearly always a high card."""
    size = plan.dealing.cards
    for _ in range(_HANDS_TRIED):
        one, two, three = rng.sample(RANKS, 3)
        low = rng.randrange(len(RANKS) - 2)
        run = rng.choice([plan.ranking.top_run or "A23", *_TRICKY_RUNS])
        ranks = rng.choice(["", one + two + three, one + one + two, RANKS[low : low + 3], run])
        ranks = one * 3 if rng.random() < 0.03 else ranks
        suits = [rng.choice(SUITS)] * 3 if rng.random() < 0.3 else rng.sample(SUITS, 3)
        begun = [rank + suit for rank, suit in zip(ranks, suits, strict=False)]
        cards = [*dict.fromkeys(begun)]
        cards = [card for card in cards if card in deck][:size]
        cards += rng.sample([card for card in deck if card not in cards], size - len(cards))
        rng.shuffle(cards)
        yield tuple(cards)
        twin = [card if card == JOKER else card[0] + SUITS[SUITS.index(card[1]) - 2] for card in cards]
        if rng.random() < 0.6:
            twin[0] = rng.choice(deck)
        if all(twin.count(card) <= deck.count(card) for card in twin):
            yield tuple(rng.sample(twin, size))


def _ranks(hand: Hand) -> str:
    ranks = "".join(card[0] for card in hand.plays_as)
    return shape(ranks, suited=False)[1] if len(ranks) > 1 else ranks


def _kinds_apart(one: Hand, other: Hand) -> int:
    if one.category is None or other.category is None:
        return 0
    return abs(_KINDS.index(one.category) - _KINDS.index(other.category))

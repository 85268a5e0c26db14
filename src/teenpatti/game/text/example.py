"""A hand that shows a variation at work. The engine judges it, so it is true of a made-up game too."""

import random
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from teenpatti.base.phrase import Phrase
from teenpatti.game.cards import Cards
from teenpatti.game.hands.best_hand import Hand, best_hand
from teenpatti.game.hands.hand_words import hand_name
from teenpatti.game.plan import Plan
from teenpatti.game.rules import A23
from teenpatti.game.variations import Variation, plan_of

_DEALS_TRIED = 60


class ExampleHand(Struct, frozen=True):
    """With this `board`, someone who holds `cards` has the hand `plays_as`, which is called `name`.

    The `wild` cards, joined ones included, become its `stand_ins`.
    """

    cards: Cards
    board: Cards
    wild: Cards
    plays_as: Cards
    stand_ins: Cards
    name: Phrase


@lru_cache(maxsize=256)
def example_hand(variation: Variation, a23: A23) -> ExampleHand:
    """The same hand every time, so that everyone at a table sees one example."""
    plan = plan_of(variation)
    judged = [(cards, board, best_hand(cards, plan, board, a23)) for cards, board in _deals(plan)]
    cards, board, hand = max(judged, key=lambda deal: _how_telling(deal[2]))
    stand_ins = hand.plays_as[len(hand.cards) - len(hand.wild) :]
    return ExampleHand(cards, board, sum(hand.joined, hand.wild), hand.plays_as, stand_ins, hand_name(hand))


def _deals(plan: Plan) -> Iterator[tuple[Cards, Cards]]:
    rng, dealing = random.Random(0), plan.dealing
    # A top run is too rare to wait for.
    run = [rank + suit for rank, suit in zip(plan.ranking.top_run, "shd", strict=False)]
    for number in range(_DEALS_TRIED):
        first = run if number % 2 else []
        rest = [card for card in dealing.deck if card not in first]
        dealt = (*first, *rng.sample(rest, dealing.cards + dealing.board))
        yield dealt[: dealing.cards], dealt[dealing.cards : dealing.cards + dealing.board]


def _how_telling(hand: Hand) -> tuple[int, ...]:
    """Best is a single wild that becomes another card, then a bust or the top run, then a strong hand."""
    changed = hand.cards != hand.plays_as
    return changed, -len(hand.wild), hand.bust and not changed, hand.top_run, hand.strength

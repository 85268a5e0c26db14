"""The chance that a hand wins a showdown, and how often each kind of hand is dealt."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations

import numpy as np
from msgspec import Struct

from teenpatti.base.errors import CardError, RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import whole_number
from teenpatti.bots.batch import Indexes, all_but, indexes_of, score_hands
from teenpatti.game.cards import DECK, HIDDEN, Cards, parse_cards, refuse_repeats
from teenpatti.game.hands.best_hand import NOT_BUST, can_bust, read_board, read_hand
from teenpatti.game.hands.ranking import category_of, ranker
from teenpatti.game.rules import FEWEST_PLAYERS, FRIENDLY, MOST_PLAYERS, Rules
from teenpatti.game.variations import Variation, VariationLike, plan_of

__all__ = ["Odds", "category_counts", "odds"]

MOST_COUNTED = 300_000  # enough for every four-card hand
SAMPLES = 100_000


class Odds(Struct, frozen=True, omit_defaults=True):
    """A hand's chances at a showdown, from 0 to 1, as `odds` returns them.

    Attributes:
        win: The chance that it is the only best hand.
        tie: The chance that it shares the best hand.
        lose: The chance that another is better.
        exact: Whether every deal was counted, and not a sample.
        margin: Each sampled chance is within this of the truth 95 times in 100. It is 0 if exact.
        deals: How many deals were counted.
        low: In a high-low game, the chance that no hand is worse, so that it wins or shares the low half.
    """

    win: float
    tie: float
    lose: float
    exact: bool
    margin: float
    deals: int
    low: float | None = None


def odds(
    cards: str | Iterable[str],
    *,
    players: int | None = None,
    against: Sequence[str | Iterable[str]] = (),
    out: str | Iterable[str] = (),
    variation: VariationLike = "standard",
    board: str | Iterable[str] | None = None,
    rules: Rules | None = None,
    seed: int = 0,
) -> Odds:
    """Work out a hand's chances at a showdown against hands dealt at random.

    Every deal is counted if only one hand has unknown cards, and there are at most 300,000 ways to fill
    it. Otherwise 100,000 deals are sampled. Nobody swaps a card.

    Args:
        cards: Your hand, with `??` for a card that you don't know.
        players: How many hands are shown, counting yours; by default two, or as many as are given.
        against: What is known of each other hand, such as one face-up card.
        out: Cards that nobody holds.
        variation: A built-in variation's name, or a `Variation`.
        board: The cards in the middle, if the variation has any.
        rules: The house rules; `friendly` by default.
        seed: Fixes the sample.

    Raises:
        CardError: If a card can't be read or is repeated, or the hands or the board are the wrong size.
        RulesError: If there is no such variation, or that many players can't be dealt.

    >>> chances = odds("9s 9d Kc")
    >>> round(chances.win, 3), chances.exact
    (0.847, True)
    """
    chosen = Variation.of(variation)
    shown, gone = read_board(board, chosen), parse_cards(out, jokers=chosen.printed_jokers)
    hands = _known_hands(cards, [against] if isinstance(against, str) else against, players, chosen)
    known = sum(hands, shown + gone)
    refuse_repeats(known, chosen.printed_jokers)
    spare = all_but(known, chosen)
    gaps = [chosen.cards - len(hand) for hand in hands]
    needed = sum(gaps)
    if needed > len(spare):
        details = {"needed": needed, "left": len(spare)}
        raise RulesError("bad_deal", say("The hands need {needed} more cards; {left} are left.", **details))

    exact = needed == max(gaps) and math.comb(len(spare), needed) <= MOST_COUNTED
    if exact:
        deals = _every_choice(spare, needed)
    else:
        deals = np.random.default_rng(abs(seed)).permuted(np.tile(spare, (SAMPLES, 1)), axis=1)
    mine, *others = (
        score_hands(_filled(hand, deals[:, end - gap : end]), variation=chosen, board=shown, rules=rules)
        for hand, gap, end in zip(hands, gaps, np.cumsum(gaps), strict=True)
    )
    best, count = np.max(others, axis=0), len(deals)
    win, tie, lose = (int(deal.sum()) / count for deal in (mine > best, mine == best, mine < best))
    low = float(np.mean(mine <= np.min(others, axis=0))) if "worst" in plan_of(chosen).winners else None
    margin = 0.0 if exact else max(map(_margin, (win, tie, lose, low or 0.0)))
    return Odds(win, tie, lose, exact, margin, count, low)


def category_counts(
    *,
    variation: VariationLike = "standard",
    board: str | Iterable[str] | None = None,
    rules: Rules | None = None,
) -> dict[str, int]:
    """Count every hand that can be dealt, by its `Category`.

    Args:
        variation: A built-in variation's name, or a `Variation`.
        board: The cards in the middle, if the variation has any.
        rules: The house rules; `friendly` by default.

    Returns:
        Each category's count, the winning one first. 999 is counted by the hundred, from "900-999" down.
        Where hands can be bust, those come last, as "bust".

    Raises:
        CardError: If the board can't be read or is the wrong size.
        RulesError: If there is no such variation.

    >>> list(category_counts().values())
    [52, 48, 720, 1096, 3744, 16440]
    """
    chosen = Variation.of(variation)
    shown = read_board(board, chosen)
    hands = _every_choice(all_but(shown, chosen), chosen.cards)
    strengths = score_hands(hands, variation=chosen, board=shown, rules=rules)
    ranking = plan_of(chosen).ranking
    bust, dealt = np.split(np.bincount(strengths, minlength=2 * NOT_BUST), [NOT_BUST * can_bust(ranking)])
    rank = ranker(ranking, (rules or FRIENDLY).a23)
    examples = {rank(*cards): cards for cards in combinations(DECK, ranking.size)}
    counts: Counter[str] = Counter()
    for strength in sorted(examples, reverse=True):
        kind = category_of(examples[strength], ranking) or "{0}00-{0}99".format(strength // 100)
        counts[kind] += int(dealt[strength])
    return dict(counts) | ({"bust": int(bust.sum())} if can_bust(ranking) else {})


def _known_hands(
    cards: str | Iterable[str],
    against: Sequence[str | Iterable[str]],
    players: int | None,
    variation: Variation,
) -> list[Cards]:
    """The known cards of every player, yours first."""
    count = max(FEWEST_PLAYERS, len(against) + 1) if players is None else whole_number(players)
    if count is None or not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
        given = quote(players if count is None else count)
        raise RulesError("bad_deal", say("A round needs 2 to 10 players, not {count}.", count=given))
    if len(against) >= count:
        details = {"given": len(against) + 1, "count": count}
        raise CardError("bad_hand", say("That is {given} hands, but only {count} players.", **details))
    hands = [read_hand(cards, variation, hidden=True)]
    for typed in against:
        hand = parse_cards(typed, hidden=True, jokers=variation.printed_jokers)
        hands.append(read_hand(hand + (HIDDEN,) * (variation.cards - len(hand)), variation, hidden=True))
    return [tuple(card for card in hand if card != HIDDEN) for hand in hands] + [()] * (count - len(hands))


def _every_choice(spare: Indexes, count: int) -> Indexes:
    choices = np.fromiter(chain.from_iterable(combinations(spare.tolist(), count)), np.uint8)
    return choices.reshape(math.comb(len(spare), count), count)


def _filled(known: Cards, drawn: Indexes) -> Indexes:
    return np.hstack([np.tile(indexes_of(known), (len(drawn), 1)), drawn])


def _margin(chance: float) -> float:
    """The Agresti-Coull interval, which stays accurate for a chance near 0 or 1."""
    count = SAMPLES + 4
    adjusted = (chance * SAMPLES + 2) / count
    return 1.96 * math.sqrt(adjusted * (1 - adjusted) / count) + abs(adjusted - chance)

"""Who wins, among hands laid side by side."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from teenpatti.base.errors import CardError
from teenpatti.base.phrase import Phrase, say
from teenpatti.game.cards import refuse_repeats
from teenpatti.game.hands.best_hand import Hand, best_hand, read_board, read_hand
from teenpatti.game.hands.hand_words import why_it_wins
from teenpatti.game.rules import FRIENDLY, MOST_PLAYERS, Rules
from teenpatti.game.variations import Variation, VariationLike, plan_of


class Verdict(Struct, frozen=True):
    """`winners` index `hands`; there are several when the best hands are equal.

    In a high-low game, `low_winners` have the worst hand, which takes the other half.
    """

    winners: tuple[int, ...]
    hands: tuple[Hand, ...]
    reason: Phrase
    low_winners: tuple[int, ...] = ()


def compare(
    hands: Sequence[str | Iterable[str]],
    *,
    variation: VariationLike = "standard",
    board: str | Iterable[str] | None = None,
    rules: Rules | None = None,
) -> Verdict:
    """Say which of several hands from one deck wins, and why.

    Args:
        hands: The cards of 2 to 10 players.
        variation: A variation, its name or its fields.
        board: The cards in the middle, if the variation has any.
        rules: The house rules, which place A-2-3. By default, `friendly`.

    Raises:
        CardError: If a card is unreadable or repeated, or there are too many or too few.
        RulesError: If there is no such variation.

    >>> compare(["As Kd Qh", "7c 7d 7h"]).winners
    (1,)
    """
    if isinstance(hands, str) or not 2 <= len(hands) <= MOST_PLAYERS:
        raise CardError("bad_hand", say("Give 2 to 10 hands to compare."))
    chosen = Variation.of(variation)
    held, shown = [read_hand(cards, chosen) for cards in hands], read_board(board, chosen)
    refuse_repeats(sum(held, shown), chosen.printed_jokers)
    judged = tuple(best_hand(cards, plan_of(chosen), shown, (rules or FRIENDLY).a23) for cards in held)
    best, second = sorted(judged, reverse=True)[:2]
    winners = tuple(index for index, hand in enumerate(judged) if hand == best)
    low = tuple(index for index, hand in enumerate(judged) if chosen.high_low and hand == min(judged))
    return Verdict(winners, judged, why_it_wins(best, second), low)

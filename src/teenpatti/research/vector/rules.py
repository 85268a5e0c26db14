"""House rules and a plan as the engine's numbers. Whatever it doesn't follow is refused by name."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, structs

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.bots.batch import CARDS
from teenpatti.bots.spot import NEVER, plan_numbers, rule_numbers
from teenpatti.game.cards import DECK, JOKER, Card
from teenpatti.game.hands.best_hand import can_bust
from teenpatti.game.hands.wilds import may_join, wild_for_all
from teenpatti.game.plan import AllowedMoves, Dealing, Plan, Ranking, Sight, Wilds
from teenpatti.game.rules import Rules
from teenpatti.research.compiled import records
from teenpatti.research.encoding import Encoding
from teenpatti.research.vector.state import LARGEST_DECK, OWN_WILDS, WILD, CardRules

# The fields that the engine follows. A test fails if `Round` has any other.
FOLLOWED: dict[type, str] = {
    Rules: "boot a23 raises sideshow seen_shows_blind tie short_stack "
    "pot_limit bet_limit stake_limit raise_limit blind_limit refusal_limit",
    Plan: "dealing sight moves wilds ranking winners",
    Dealing: "cards board printed_jokers shared_board packs_replace_board",
    Sight: "face_up on_forehead",
    AllowedMoves: "look sideshow show_between swap_boots",
    Wilds: "cards from_board own imaginary joins",
    Ranking: "order size top_run bust_ranks bust_board",
}
# The values that it knows, where each needs code of its own. Both the rules and the plan have a `sideshow`.
_VALUES: dict[str, Iterable[object]] = {
    "raises": ("double", "range"),
    "sideshow": ("off", "both_seen", "all_seen", True, False),
    "tie": ("asker_loses", "split"),
    "short_stack": ("all_in", "pack"),
    "winners": (("best",), ("best", "worst")),
    "printed_jokers": range(LARGEST_DECK - len(DECK) + 1),
    "own": OWN_WILDS,
    "size": (1, 3),
}


def refuse_unfollowed(part: Struct) -> None:
    """A field that the engine doesn't know is harmless at its default, which is how it already plays."""
    kind, code = (Rules, "bad_rule") if isinstance(part, Rules) else (type(part), "bad_variation")
    for field in structs.fields(part):
        name, value = field.name, getattr(part, field.name)
        followed = name in FOLLOWED[kind].split() and value in _VALUES.get(name, [value])
        if not followed and value != field.default:
            raise RulesError(
                code, say("VectorEnv can’t play {name} = {value}.", name=name, value=quote(value))
            )
        if followed and isinstance(value, Struct):
            refuse_unfollowed(value)


def betting_numbers(rules: Rules, plan: Plan) -> dict[str, Any]:
    """The fields of `BettingRules`."""
    refuse_unfollowed(rules)
    refuse_unfollowed(plan)
    numbers, moves = rule_numbers(rules) | plan_numbers(rules, plan), plan.moves
    return numbers | {
        "sideshow": numbers["sideshow"] if moves.sideshow else NEVER,
        "show_between": moves.show_between,
    }


def card_rules(encoding: Encoding) -> Any:
    """An array of one `CardRules`."""
    plan, game = encoding.start.plan, records(CardRules, 1)
    dealing, wilds, ranking = plan.dealing, plan.wilds, plan.ranking
    swaps = plan.moves.swap_boots is not None
    numbers = betting_numbers(encoding.rules, plan) | {
        "points": encoding.points,
        "first_swap": encoding.actions - encoding.layout()["cards"][1] * swaps,
        "deck_size": len(dealing.deck),
        "shuffled": (dealing.cards + swaps) * encoding.players + dealing.board,
        "cards": dealing.cards,
        "board": dealing.board,
        "shared_board": dealing.shared_board,
        "packs_replace_board": dealing.packs_replace_board,
        "face_up": plan.sight.face_up,
        "on_forehead": plan.sight.on_forehead,
        "wild_cards": _bits(wilds.cards),
        "own_wild": OWN_WILDS.index(wilds.own),
        "imaginary": wilds.imaginary,
        "can_bust": can_bust(ranking),
        "bust_cards": _of_ranks(ranking.bust_ranks),
    }
    for name, number in numbers.items():
        game[name] = number
    # A printed joker joins nothing, and on the board it does nothing.
    for place, role in enumerate(wilds.from_board):
        by_card = [_bits(wild_for_all(Wilds(from_board=(role,)), (card,))) for card in DECK]
        game["wild_by_board"][0, place, :WILD] = by_card
    for place in ranking.bust_board:
        game["bust_by_board"][0, place, :WILD] = [_of_ranks(card[0]) for card in DECK]
    for index, card in enumerate(DECK if wilds.joins else ()):
        game["joins"][0, index] = _bits(other for other in DECK if may_join(wilds.joins, card[0], other[0]))
    return game


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << CARDS.index(card) for card in cards if card != JOKER)


def _of_ranks(ranks: str) -> int:
    return _bits(card for card in DECK if card[0] in ranks)

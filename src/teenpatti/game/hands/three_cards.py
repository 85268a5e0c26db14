"""The strength of three cards that all play, in a few look-ups.

Each wild card is looked up as `JOKER`, whose best use the ranking's table already holds. No hand is
remembered, so a hand costs the same the first time as the next.
"""

from functools import cache
from itertools import combinations_with_replacement

from teenpatti.game.cards import DECK, JOKER, RANKS, Card, Cards, is_red
from teenpatti.game.hands.ranking import Ranker, ranker, strength_table
from teenpatti.game.hands.wilds import wild_for_all, wild_for_holder
from teenpatti.game.plan import OwnWilds, Ranking, Wilds
from teenpatti.game.rules import A23

_AS_PRINTED = {card: card for card in (*DECK, JOKER)}


def three_card_strength(wilds: Wilds, board: Cards, ranking: Ranking, a23: A23) -> Ranker:
    """A function from three cards to their strength, as if no hand were bust."""
    table, for_all = strength_table(ranking.order, ranking.top_run, a23), wild_for_all(wilds, board)
    if wilds.own == "none":
        plays = _looked_up_as(for_all)
        return (lambda a, b, c: table[plays[a]][plays[b]][plays[c]]) if for_all else ranker(ranking, a23)

    code, made_wild = _own_wilds(wilds.own)
    plays_with = {own: _looked_up_as(for_all | own) for own in set(made_wild.values())}
    plays_by_sum = {total: plays_with[own] for total, own in made_wild.items()}

    def strength(a: Card, b: Card, c: Card) -> int:
        plays = plays_by_sum[code[a] + code[b] + code[c]]
        return table[plays[a]][plays[b]][plays[c]]

    return strength


def _looked_up_as(wild: frozenset[Card]) -> dict[Card, Card]:
    return _AS_PRINTED | dict.fromkeys(wild, JOKER)


@cache
def _own_wilds(own: OwnWilds) -> tuple[dict[Card, int], dict[int, frozenset[Card]]]:
    """A code for each card, and the cards that a hand makes wild, by the sum of its codes.

    Cards share a code if the rule treats them alike: those of one colour, or of one rank.
    """
    code = {card: 4 ** (is_red(card) if own == "odd_colour" else RANKS.index(card[0])) for card in DECK}
    code[JOKER] = 0
    alike = {value: frozenset(card for card in code if code[card] == value) for value in set(code.values())}
    made_wild = {}
    for hand in combinations_with_replacement([min(cards) for cards in alike.values()], 3):
        wild = wild_for_holder(Wilds(own=own), hand, hand)
        made_wild[sum(code[card] for card in hand)] = alike[code[wild[0]]] if wild else frozenset()
    return code, made_wild

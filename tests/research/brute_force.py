"""A best response that shares nothing with the solver: it deals every pair of hands and plays the engine."""

import random
from collections import defaultdict
from itertools import combinations

from teenpatti import Round


class Quirky:
    """Its chances are arbitrary, and differ with every line of play and every strength of hand."""

    def probabilities(self, view):
        hand = view.hand()
        return self._mix(view, hand and hand.strength)

    def _mix(self, view, strength):
        moves = view.legal_moves()
        rng = random.Random(f"{[str(step) for step in view.history]} {strength}")
        weights = [rng.choice([0, 0.3, 1, 4]) for _ in moves]
        weights[rng.randrange(len(moves))] += 0.5
        return {move: weight / sum(weights) for move, weight in zip(moves, weights, strict=True)}


def best_response(bot, seat, deck, *, rules, variation="standard", points=1000, size=3):
    """Boots a round that `seat` wins, making one choice for all the deals that look the same to it."""
    deals = [
        (Round.with_cards([points] * 2, [first, second], rules=rules, variation=variation), 1.0)
        for first in combinations(deck, size)
        for second in combinations([card for card in deck if card not in first], size)
    ]
    answers = {}

    def total(deals):
        if not deals:
            return 0.0
        any_round = deals[0][0]
        if any_round.over:
            return sum(round.gains[seat] * chance for round, chance in deals)
        moves = any_round.legal_moves()
        if any_round.to_act == seat:
            alike = defaultdict(list)
            for round, chance in deals:
                alike[round.view(seat).cards].append((round, chance))
            return sum(
                max(total([(round.play(move), chance) for round, chance in group]) for move in moves)
                for group in alike.values()
            )
        after = defaultdict(list)
        for round, chance in deals:
            view = round.view(1 - seat)
            if (key := (view.history, view.cards)) not in answers:
                answers[key] = bot.probabilities(view)
            for move, played in answers[key].items():
                if played:
                    after[move].append((round.play(move), chance * played))
        return sum(map(total, after.values()))

    return total(deals) / len(deals) / rules.boot

"""Solve a short game, and measure how much a perfect opponent wins from a bot of your own."""

from teenpatti import Category, Rules, View
from teenpatti.research.solver import Game, exploitability, solve


class PairsOnly:
    """Looks at once, stays in with a pair or better, and packs the rest."""

    def probabilities(self, view: View) -> dict[str, float]:
        hand, chaal = view.hand(), view.offer("chaal")
        if hand is None:
            return {"look": 1}
        if hand.category == Category.HIGH_CARD or chaal is None:
            return {"pack": 1}
        return {f"chaal {chaal.cost}": 1}


game = Game(Rules(bet_limit=2))
solution = solve(game, target=0.001)
print(f"The first to act gains {solution.value:.3f} boots a round.")
print(f"PairsOnly loses {exploitability(PairsOnly(), game):.3f} to a best response.")

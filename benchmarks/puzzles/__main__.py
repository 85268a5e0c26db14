"""Does a puzzle's answer gain the most with real cards, one round at a time?"""

import argparse
import random
from collections.abc import Iterator
from statistics import fmean, stdev

from msgspec.structs import replace

from teenpatti import DECK, Round
from teenpatti.bots.actions import choice_of
from teenpatti.bots.expert import Expert
from teenpatti.bots.puzzles.collection import POINTS, THEMES, Position, of_theme, puzzles

EXPERT = Expert()


def deals(position: Position, rng: random.Random) -> Iterator[Round]:
    """The position with every hand. A rival's is dealt again until the expert would bet it as they did."""
    round, seen_moves = position.dealt(), [[] for _ in range(position.players)]
    for move in position.moves:
        if round.players[seat := round.to_act].seen:
            seen_moves[seat].append((round.view(seat), move))
        round = round.play(move)

    def bets_alike(seat: int, cards: tuple[str, ...]) -> bool:
        for view, move in seen_moves[seat]:
            holding = replace(view, cards=(*view.cards[:seat], cards, *view.cards[seat + 1 :]))
            if choice_of(view, EXPERT.choose(holding, rng)) != choice_of(view, move):
                return False
        return True

    while True:
        hands = {position.seat: position.cards} if position.cards else {}
        for seat in rng.sample(range(position.players), position.players):
            while seat not in hands:
                taken = sum(hands.values(), position.board)
                cards = tuple(rng.sample([card for card in DECK if card not in taken], 3))
                if bets_alike(seat, cards):
                    hands[seat] = cards
        cards = [hands[seat] for seat in range(position.players)]
        round = Round.with_cards(
            [POINTS] * len(cards), cards, board=position.board, variation=position.variation
        )
        for move in position.moves:
            round = round.play(move)
        yield round


def gain(round: Round, move: str, seed: int) -> int:
    seat, before, rng = round.to_act, round.points, random.Random(seed)
    round = round.play(move)
    while not round.over and round.players[seat].status != "packed":
        round = round.play(EXPERT.choose(round.view(round.to_act), rng))
    return round.points[seat] - before[seat]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.puzzles", description=__doc__)
    parser.add_argument("--each", type=int, default=8, help="puzzles from each theme")
    parser.add_argument("--deals", type=int, default=500, help="for each puzzle")
    options = parser.parse_args()
    print("| theme | checked | the answer gains most | another leads by two standard errors | mean lead |")
    for theme in THEMES:
        leads, beaten = [], 0
        for id in of_theme(theme)[: options.each]:
            puzzle = puzzles()[id]
            rounds = zip(range(options.deals), deals(puzzle.position, random.Random(id)), strict=False)
            won = [{move: gain(round, move, seed) for move in puzzle.gains} for seed, round in rounds]
            others = [move for move in puzzle.gains if move != puzzle.answer]
            lead = min(([row[puzzle.answer] - row[move] for row in won] for move in others), key=fmean)
            leads.append(fmean(lead))
            beaten += fmean(lead) < -2 * stdev(lead) / len(lead) ** 0.5
        best = sum(lead > 0 for lead in leads)
        print(f"| {theme} | {len(leads)} | {best} | {beaten} | {fmean(leads):+.2f} |", flush=True)


if __name__ == "__main__":
    main()

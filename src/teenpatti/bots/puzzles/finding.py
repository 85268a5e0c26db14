"""Finding positions in which one move is clearly best, by watching bots play."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain

import numpy as np

from teenpatti.bots import make_bot
from teenpatti.bots.actions import ACCEPT, COMPARE, PACK, RAISE, REFUSE, STAY, choice_of
from teenpatti.bots.coach import hint, review
from teenpatti.bots.expert import Expert
from teenpatti.bots.puzzles.collection import POINTS, THEMES, Position, Puzzle
from teenpatti.bots.puzzles.play_outs import draw_deals, moves_in, play_out
from teenpatti.bots.standing import standing
from teenpatti.game.round.round import Round
from teenpatti.game.round.view import View

SURE = 0.9  # how often the expert must choose the answer
NEARBY = 0.02  # hands this near in standing must have the same answer
TEMPTING = 0.25  # and some hand this near must have another, or the puzzle is too easy
CLEAR_OF_NEED = 0.05  # between the coach's `chance` and `needs`
LEAD = 0.5  # in boots, over every other move, after taking off two standard errors
LEAD_OF_POT = 0.03  # or this share of the pot, if that is more
PLAY_OUTS = 3000
_FIRST_PLAY_OUTS = 200  # enough to turn most positions down

EACH_ANSWER = 20  # in a theme
MOST_ALIKE = 2  # with the same betting and the same answer
MOST_TRIES = 3  # at the same betting and the same answer
MOST_TRIES_IN_ALL = 300  # at one answer in a theme, which may never be clear
MOST_MOVES = 16  # before the puzzle, so that its story is short
_STRONG = 0.9
_RIVALS = ("expert", "expert", "steady", "beginner", "equity", "caller")
_WILD_GAMES = ("joker", "ak47", "1942", "hukam", "lowest-joker")


def turns(seed: int) -> Iterator[tuple[Position, View]]:
    """Each turn of the round that bots play from this seed, as the mover knows it."""
    rng = random.Random(seed)
    variation = rng.choice(_WILD_GAMES) if seed % 10 == 0 else "standard"
    bots = [make_bot(rng.choice(_RIVALS)) for _ in range(rng.randint(2, 5))]
    round = Round.deal([POINTS] * len(bots), variation=variation, seed=rng)
    moves: tuple[str, ...] = ()
    # A sideshow shows two players more than a `Position` holds.
    while (seat := round.to_act) is not None and len(moves) <= MOST_MOVES and not round.comparisons:
        view = round.view(seat)
        cards = view.cards[seat] if view.players[seat].seen else None
        yield Position(variation, len(bots), seat, cards, round.board, moves), view
        move = bots[seat].choose(view, rng)
        round, moves = round.play(move), (*moves, move)


def theme_of(position: Position, view: View, choice: int) -> str | None:
    if position.cards is None:
        return "blind" if position.variation == "standard" else None
    if position.variation != "standard":
        return "wild"
    if choice in (ACCEPT, REFUSE) or (choice == COMPARE and view.offer("sideshow")):
        return "sideshow"
    if choice in (STAY, RAISE) and (standing(view) or 0) >= _STRONG:
        return "raise"
    if choice == STAY and view.offer("sideshow"):
        return "sideshow"
    if view.offer("show"):
        return "show"
    return "pack" if choice in (PACK, STAY) else None


def is_a_lesson(view: View, move: str) -> bool:
    """Whether the expert plays nearby hands the same way, but not every hand that is anything like it."""
    if (rank := standing(view)) is None:
        return bool(view.history)
    away = np.linspace(-TEMPTING, TEMPTING, 51)
    chances = Expert().probabilities_by_standing(view, (rank + away).clip(0.001, 0.999))[move]
    return bool(chances[abs(away) <= NEARBY + 1e-9].min() > 0.5 > chances.min())


def figures_agree(view: View, move: str) -> bool:
    """Whether the hint advises the move, and its figures argue for it, so that it is no bluff."""
    advice = hint(view)
    if advice.move != move:
        return False
    if move in ("look", "accept", "refuse"):  # these are free
        return True
    spare = advice.chance - advice.needs
    return (-spare if move == "pack" else spare) >= CLEAR_OF_NEED


def gains_if_clear(position: Position, view: View, move: str, seed: int) -> dict[str, float] | None:
    """What each move wins in play-outs, if this one is well ahead of every other."""
    rng, wanted = np.random.default_rng(seed), max(LEAD, LEAD_OF_POT * view.pot)
    if (deals := draw_deals(position, _FIRST_PLAY_OUTS + PLAY_OUTS, rng)) is None:
        return None
    for some, errors in ((deals[:_FIRST_PLAY_OUTS], 0), (deals[_FIRST_PLAY_OUTS:], 2)):
        won = {move: play_out(position, move, some, rng)}
        for other in (other for other in moves_in(view) if other != move):
            won[other] = play_out(position, other, some, rng)
            lead = won[move] - won[other]
            if lead.mean() - errors * lead.std() / len(some) ** 0.5 < wanted:
                return None
    return {each: round(float(won[each].mean()) * 10) / 10 for each in moves_in(view)}


def _played_soundly(position: Position) -> bool:
    """Nobody should be handed a position that comes of their own blunder with the cards in view."""
    decisions = review(position.played(), position.seat)
    return all(decision.agrees or decision.hint.standing is None for decision in decisions)


def find(rounds: int) -> Iterator[Puzzle]:
    """The puzzles in the rounds from the first seeds, up to `EACH_ANSWER` with each answer in a theme."""
    expert = Expert()
    found: Counter[object] = Counter()
    tried: Counter[object] = Counter()
    for seed in range(rounds):
        for position, view in turns(seed):
            move, chance = max(expert.probabilities(view).items(), key=lambda item: item[1])
            choice = choice_of(view, move)
            if chance < SURE or (theme := theme_of(position, view, choice)) is None:
                continue
            kind = theme, choice
            alike = *kind, position.variation, position.players, position.moves
            if found[kind] >= EACH_ANSWER or found[alike] >= MOST_ALIKE or tried[position]:
                continue
            if tried[kind] >= MOST_TRIES_IN_ALL or tried[alike] >= MOST_TRIES:
                continue
            if is_a_lesson(view, move) and figures_agree(view, move) and _played_soundly(position):
                tried.update([kind, alike, position])
                if gains := gains_if_clear(position, view, move, seed):
                    found.update([kind, alike])
                    yield Puzzle(theme, seed, position, gains)


def choice_in(puzzle: Puzzle) -> int:
    """The answer's button, whatever its price."""
    return choice_of(puzzle.position.played().view(puzzle.position.seat), puzzle.answer)


def balanced(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Shuffled, and without those that would make one answer right in over half of a theme."""
    kept: list[Puzzle] = []
    for theme in THEMES:
        by_answer = defaultdict(list)
        for puzzle in puzzles:
            if puzzle.theme == theme:
                by_answer[choice_in(puzzle)].append(puzzle)
        *rarer, commonest = sorted(by_answer.values(), key=len) or [[]]
        others = [*chain(*rarer)]
        kept += sorted(others + commonest[: len(others)], key=lambda puzzle: puzzle.position.id)
    return kept

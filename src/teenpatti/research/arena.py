"""Matches between bots, with as much of the luck as possible taken out."""

import math
import os
import random
import signal
import statistics
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import get_context

from msgspec import Struct

from teenpatti.base.errors import MoveError, RulesError, TeenPattiError, quote
from teenpatti.base.phrase import say
from teenpatti.bots import Bot, load_bot
from teenpatti.bots.base import ask
from teenpatti.game.round.round import Round
from teenpatti.game.rules import FRIENDLY, Rules
from teenpatti.game.variations import Variation, VariationLike

__all__ = ["Score", "arena"]

BOOTS = 100  # what everyone starts each round with, unless told otherwise
LONGEST_ROUND = 20_000  # moves
_CHUNK = 100  # deals


class Score(Struct, frozen=True):
    """One bot's result, as `arena` returns it.

    Attributes:
        bot: Its name, as it was given.
        mean: Its mean gain, in boots a round.
        ci95: Half the width of the mean's 95% interval.
    """

    bot: str
    mean: float
    ci95: float


class _Match(Struct, frozen=True):
    bots: tuple[str, ...]
    seed: int
    rules: Rules
    variation: Variation
    points: int


def count_deals(rounds: int, seats: int) -> int:
    """Each deal is played once for each seat, and an interval needs at least two deals."""
    return max(2, math.ceil(rounds / seats))


def arena(
    bots: Sequence[str],
    rounds: int = 10_000,
    *,
    seed: int = 0,
    rules: Rules | None = None,
    variation: VariationLike = "standard",
    points: int | None = None,
    workers: int | None = None,
    advance: Callable[[float], None] = lambda deals: None,
) -> list[Score]:
    """Play bots against each other and score them.

    Each deal is replayed with the bots moved one seat on and their points reset, so that all hold the
    same cards in the same places. Workers import your script afresh, so call this under
    `if __name__ == "__main__":`.

    Args:
        bots: A name for each seat, as `load_bot` takes it.
        rounds: The least number of rounds to play.
        seed: Fixes the scores, with any number of workers.
        rules: The house rules; `friendly` by default.
        variation: A built-in variation's name, or a `Variation`.
        points: Everyone's points as a round starts; 100 boots by default.
        workers: How many processes to use; one a core by default.
        advance: Called with the number of deals just played, to show progress.

    Returns:
        A `Score` for each bot, in the order given.

    Raises:
        RulesError: If the round can't be dealt, a count is under 1, or a round passes 20,000 moves.
        MoveError: If a bot plays an illegal move.
        TeenPattiError: `unknown_bot`, or `bad_bot` if a bot can't be loaded or fails.

    >>> steady, maniac = arena(["steady", "maniac"], 200, workers=1)
    >>> steady.mean > 0 > maniac.mean
    True
    """
    rules = rules or FRIENDLY
    for name, number in (("rounds", rounds), ("workers", workers)):
        if number is not None and number < 1:
            raise RulesError(
                "bad_option", say("{name} is a number above 0, not {number}.", name=name, number=number)
            )
    match = _Match(
        tuple(bots), seed, rules, Variation.of(variation), BOOTS * rules.boot if points is None else points
    )
    _deal(match, 0)  # so that a table that can't be dealt is refused before any work starts
    for name in bots:
        load_bot(name)
    deals = range(count_deals(rounds, len(bots)))
    gains: list[list[float]] = []
    for played in _spread(
        match, [deals[start : start + _CHUNK] for start in deals[::_CHUNK]], workers or _cores()
    ):
        gains += played
        advance(len(played))
    by_bot = zip(bots, zip(*gains, strict=True), strict=True)
    return [Score(name, statistics.fmean(gained), half_width(gained)) for name, gained in by_bot]


def half_width(samples: Sequence[float]) -> float:
    """Half the width of Student's 95% interval for the mean."""
    free = len(samples) - 1
    # Beyond the first few, the series of Fisher and Cornish is right to three figures.
    series = 1.959964 + 2.372272 / free + 2.822499 / free**2 + 2.555850 / free**3 + 1.589534 / free**4
    return {1: 12.706, 2: 4.303}.get(free, series) * statistics.stdev(samples) / math.sqrt(len(samples))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _spread(match: _Match, chunks: list[range], workers: int) -> Iterator[list[list[float]]]:
    workers = min(workers, len(chunks), 61)  # the most that Windows can wait for
    if workers == 1:
        yield from (_play_deals(match, deals) for deals in chunks)
        return
    # Forking is unsafe once NumPy or a progress bar has started threads.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), initializer=_leave_ctrl_c_to_parent)
    try:
        yield from pool.map(partial(_play_deals, match), chunks)
    except BrokenProcessPool:
        raise TeenPattiError("bad_bot", say("A process that was playing the bots ended abruptly.")) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _deal(match: _Match, deal: int) -> Round:
    cards = random.Random(f"{match.seed} {deal} cards")
    return Round.deal(
        [match.points] * len(match.bots), rules=match.rules, variation=match.variation, seed=cards
    )


def _play_deals(match: _Match, deals: range) -> list[list[float]]:
    """[deal][bot]: the mean gain in boots over the deal's rounds."""
    bots, seats = [(name, load_bot(name)) for name in match.bots], len(match.bots)
    gains = []
    for deal in deals:
        start, gained = _deal(match, deal), [0] * seats
        dice = random.Random(f"{match.seed} {deal} moves")
        for shift in range(seats):
            for seat, gain in enumerate(_play_round(start, bots[shift:] + bots[:shift], dice).gains):
                gained[(seat + shift) % seats] += gain
        gains.append([total / seats / match.rules.boot for total in gained])
    return gains


def _play_round(round: Round, seated: Sequence[tuple[str, Bot]], dice: random.Random) -> Round:
    while (seat := round.to_act) is not None:
        name, bot = seated[seat]
        move = ask(name, bot, round.view(seat), dice)
        try:
            round = round.play(move)
        except MoveError as error:
            raise MoveError(
                error.code, say("The bot {name} broke the rules. {why}", name=quote(name), why=error.phrase)
            ) from None
        if len(round.history) > LONGEST_ROUND:
            raise RulesError(
                "too_big",
                say("A round ran past {most} moves. Set a limit, or give fewer points.", most=LONGEST_ROUND),
            )
    return round

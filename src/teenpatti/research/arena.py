"""Matches between bots, with as much of the luck as possible taken out."""

import json
import math
import os
import random
import signal
import statistics
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from typing import TextIO

from msgspec import Struct

from teenpatti.base.errors import MoveError, RulesError, TeenPattiError, quote
from teenpatti.base.phrase import say
from teenpatti.bots import Bot, load_bot
from teenpatti.bots.base import ask, tell
from teenpatti.game.format.record import to_record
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
    recorded: bool


class _Played(Struct, frozen=True):
    """One deal: each bot's mean gain in boots over its rounds, and their records as lines, if wanted."""

    gains: list[float]
    records: list[str]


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
    records: TextIO | None = None,
) -> list[Score]:
    """Play bots against each other and score them.

    Each deal is replayed with the bots moved one seat on and their points reset, so that all hold the
    same cards in the same places. Workers import your script afresh, so call this under
    `if __name__ == "__main__":`. A bot with `observe` is shown a deal's rounds once all have been played,
    and the match then runs in this process, so that it remembers them all.

    Args:
        bots: A name for each seat, as `load_bot` takes it.
        rounds: The least number of rounds to play.
        seed: Fixes the scores, with any number of workers.
        rules: The house rules; `friendly` by default.
        variation: A built-in variation's name, or a `Variation`.
        points: Everyone's points as a round starts; 100 boots by default.
        workers: How many processes to use; one a core by default.
        advance: Called with the number of deals just played, to show progress.
        records: A text file that gets each round's record, with all its cards, as a line of JSON.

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
    points = BOOTS * rules.boot if points is None else points
    match = _Match(tuple(bots), seed, rules, Variation.of(variation), points, records is not None)
    _deal(match, 0)  # so that a table that can't be dealt is refused before any work starts
    gains = []
    with closing(_spread(match, range(count_deals(rounds, len(bots))), workers or _cores())) as deals:
        for played in deals:
            gains.append(played.gains)
            if records:
                records.writelines(played.records)
            advance(1)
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


def _spread(match: _Match, deals: range, workers: int) -> Generator[_Played, None, None]:
    bots, chunks = _seat(match), [deals[start : start + _CHUNK] for start in deals[::_CHUNK]]
    if any(hasattr(bot, "observe") for _, bot in bots):
        yield from (_play_deal(match, bots, deal) for deal in deals)
        return
    workers = min(workers, len(chunks), 61)  # the most that Windows can wait for
    if workers == 1:
        for chunk in chunks:
            bots = _seat(match)  # as a worker would, in case a bot keeps something
            yield from (_play_deal(match, bots, deal) for deal in chunk)
        return
    # Forking is unsafe once NumPy or a progress bar has started threads.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), initializer=_leave_ctrl_c_to_parent)
    try:
        for played in pool.map(partial(_play_deals, match), chunks):
            yield from played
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


def _seat(match: _Match) -> list[tuple[str, Bot]]:
    return [(name, load_bot(name)) for name in match.bots]


def _play_deals(match: _Match, deals: range) -> list[_Played]:
    bots = _seat(match)
    return [_play_deal(match, bots, deal) for deal in deals]


def _play_deal(match: _Match, bots: list[tuple[str, Bot]], deal: int) -> _Played:
    start, dice, seats = _deal(match, deal), random.Random(f"{match.seed} {deal} moves"), len(bots)
    seatings = [bots[shift:] + bots[:shift] for shift in range(seats)]
    # Every round is played before any is shown, or a bot would know the cards when it next met them.
    rounds = [_play_round(start, seated, dice) for seated in seatings]
    gained, records = [0] * seats, []
    for shift, (round, seated) in enumerate(zip(rounds, seatings, strict=True)):
        for seat, gain in enumerate(round.gains):
            gained[(seat + shift) % seats] += gain
        for seat, (name, bot) in enumerate(seated):
            if hasattr(bot, "observe"):
                tell(name, bot, round.view(seat))
        if match.recorded:
            records.append(json.dumps(to_record(round, [name for name, _ in seated], all_cards=True)) + "\n")
    return _Played([total / seats / match.rules.boot for total in gained], records)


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

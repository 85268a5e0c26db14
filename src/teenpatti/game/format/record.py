"""The round record: writing one for a reader, and replaying one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from teenpatti.base.errors import MoveError, RecordError, RulesError, TeenPattiError, quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import plain_digits, whole_number
from teenpatti.base.switches import tidy_keys
from teenpatti.game.cards import HIDDEN, Cards
from teenpatti.game.round.dealing import as_dealt
from teenpatti.game.round.moves import Step
from teenpatti.game.round.retracing import forget_repeat, with_history
from teenpatti.game.round.round import Round
from teenpatti.game.round.showdown import decide
from teenpatti.game.round.state import Comparison, Outcome, points_before
from teenpatti.game.rules import Rules
from teenpatti.game.variations import Variation, variation_id

FORMAT = 1
MOST_MOVES = 10_000  # or as many as the players' points could pay for, if that is more
_FREE_MOVES = (
    5  # of each player: to look, to swap, to accept a sideshow, to go all-in with nothing, and to pack
)
_UNSEEN_SWAP = re.compile(r"\s*(\d{1,4})[\s:]+swap\s+\?\?\s*", re.IGNORECASE)
_SEAT_AND_MOVE = re.compile(r"\s*(\d{1,4})[\s:]+(.*)", re.DOTALL)


class _Player(Struct):
    points: int
    name: str | None = None
    cards: str | list[str] | None = None


class _Record(Struct):
    format: int
    dealer: int
    players: list[_Player]
    moves: list[str]
    rules: str | dict[str, Any] | None = None
    variation: str | int | dict[str, Any] | None = None
    board: str | list[str] | None = None
    outcomes: list[Outcome] | None = None
    deck: str | list[str] | None = None


def to_record(
    round: Round, names: Sequence[str] | None = None, *, seat: int | None = None, all_cards: bool = False
) -> dict[str, Any]:
    """Write a round as a record, ready for `json.dumps`.

    Args:
        round: A round, finished or not.
        names: A name for each seat.
        seat: The reader, who gets only the cards that they may know. By default, a watcher.
        all_cards: Whether to keep every card instead.

    Raises:
        MoveError: If there is no such seat.

    >>> to_record(Round.deal([100, 100]).play("chaal 2"))["moves"]
    ['0 chaal 2']
    """
    known = round if all_cards else round.view(seat)
    names = names or [_unnamed(index) for index in range(len(round.players))]
    # Only a player knows which card they gave up. Other readers get the hand as it ended, if they saw it.
    own = {
        swap.seat: swap
        for swap in round.swaps
        if (all_cards or swap.seat == seat) and swap.given_up != HIDDEN
    }
    hands = [as_dealt(round, index) if index in own else cards for index, cards in enumerate(known.cards)]
    deck = [round.cards[swap.seat][swap.place] if swap.seat in own else HIDDEN for swap in round.swaps]
    if all_cards:
        deck += round.draw_pile

    def written(step: Step) -> str:
        if step.move != "swap":
            return str(step)
        return f"{step} {own[step.seat].given_up if step.seat in own else HIDDEN}"

    return {
        "format": FORMAT,
        "rules": round.rules.to_dict(),
        "variation": variation_id(round.variation),
        **({"board": " ".join(round.first_board)} if round.first_board else {}),
        "dealer": round.dealer,
        "players": [
            {"name": name, "points": points_before(player), "cards": " ".join(cards)}
            for name, player, cards in zip(names, round.players, hands, strict=True)
        ],
        "moves": [written(step) for step in round.history if step.move != "beaten"],
        **({"deck": " ".join(deck)} if deck else {}),
        "outcomes": [[list(group) for group in comparison.outcome] for comparison in known.comparisons],
    }


def replay(record: Mapping[str, Any]) -> Round:
    """Play a record through, and return the round as it stands after the last move.

    Args:
        record: One round's record, as `json.loads` gives it.

    Raises:
        RecordError: If it isn't a record of a format that this release reads.
        CardError: If its cards are unreadable or repeated.
        RulesError: If its rules or its deal can't be played.
        MoveError: If a move or an outcome is wrong. The error's `move` is the move's index.

    >>> replay({"format": 1, "dealer": 1, "players": [{"points": 9}] * 2, "moves": ["0 pack"]}).points
    (8, 10)
    """
    history: list[Step] = []
    for round, steps in replay_steps(record):  # noqa: B007 - only the last round is wanted
        history += steps
    return with_history(round, tuple(history))


def player_names(record: Mapping[str, Any]) -> list[str]:
    return [player.name or _unnamed(seat) for seat, player in enumerate(_read(record).players)]


def _unnamed(seat: int) -> str:
    return f"Seat {seat}"


def replay_steps(record: Mapping[str, Any]) -> Iterator[tuple[Round, tuple[Step, ...]]]:
    """The round as dealt, then after each move, with the steps that the move added.

    A long round's own `history` is not whole: see `forget_repeat`.
    """
    read = _read(record)
    rules = Rules.preset(read.rules) if isinstance(read.rules, str) else Rules.from_dict(read.rules or {})
    variation = Variation.of("standard" if read.variation is None else read.variation)
    round = Round.with_cards(
        [player.points for player in read.players],
        [player.cards for player in read.players],
        # A forgotten board is a mistake; one that isn't known is written as "??".
        board=read.board or "",
        rules=rules,
        variation=variation,
        dealer=read.dealer,
        deck=read.deck or (),
    )
    # With `swap ??`, the listed cards are the hand after the swap, so hide them until then.
    swappers = {int(match[1]) for match in map(_UNSEEN_SWAP.fullmatch, read.moves) if match}
    ended = {
        seat: cards for seat, cards in enumerate(round.cards) if seat in swappers and HIDDEN not in cards
    }
    round = _with_hands(round, {seat: (HIDDEN,) * len(cards) for seat, cards in ended.items()})
    yield round, ()
    outcomes = read.outcomes or []
    for index, move in enumerate(read.moves):
        before = forget_repeat(round)
        try:
            if ended and (unseen := _UNSEEN_SWAP.fullmatch(move)) and int(unseen[1]) in ended:
                before = _with_hands(before, {int(unseen[1]): ended[int(unseen[1])]})
            round = _play(before, move, outcomes)
        except MoveError as error:
            failure = MoveError(
                error.code,
                say("Move {index}, {move}: {why}", index=index, move=quote(move), why=error.phrase),
            )
            failure.move = index
            raise failure from None
        yield round, round.history[len(before.history) :]
    if len(outcomes) > len(round.comparisons):
        details = {"given": len(outcomes), "count": len(round.comparisons)}
        raise MoveError("bad_outcome", say("Outcomes: {given} given, but {count} needed.", **details))
    if round.question and read.outcomes is None:
        raise MoveError("bad_outcome", say("Hidden cards are compared, so the record needs “outcomes”."))


def _with_hands(round: Round, hands: Mapping[int, Cards]) -> Round:
    return replace(round, cards=tuple(hands.get(seat, cards) for seat, cards in enumerate(round.cards)))


def _play(round: Round, typed: str, outcomes: Sequence[Outcome]) -> Round:
    match = _SEAT_AND_MOVE.fullmatch(typed)
    if not match:
        raise MoveError("illegal_move", say("A move starts with its seat, as in “0 chaal 2”."))
    if round.question:
        raise MoveError("bad_outcome", say("Hidden cards are compared, so the record needs “outcomes”."))
    checked = len(round.comparisons)
    round = round.play(match[2], int(match[1]))
    while round.question and len(round.comparisons) < len(outcomes):
        round = decide(round, outcomes[len(round.comparisons)])
    for index, comparison in enumerate(round.comparisons[checked:], checked):
        if index >= len(outcomes):
            if outcomes:
                raise MoveError("bad_outcome", say("The record has no outcome for this comparison."))
        elif not _agrees(comparison, outcomes[index]):
            details = {"given": _written(outcomes[index]), "actual": _written(comparison.outcome)}
            raise MoveError(
                "bad_outcome", say("The outcome is {given}, but the cards say {actual}.", **details)
            )
    return round


def _agrees(comparison: Comparison, given: Outcome) -> bool:
    if tuple(tuple(sorted(group)) for group in given) == comparison.outcome:
        return True
    # A bystander's record of a tied sideshow says only that the asker packed.
    tied = comparison.kind == "sideshow" and len(comparison.outcome) == 1
    return tied and given == tuple((seat,) for seat in reversed(comparison.seats))


def _written(outcome: Outcome) -> str:
    return quote([list(group) for group in outcome])


def _read(record: object) -> _Record:
    if not isinstance(record, Mapping):
        raise RecordError("bad_record", say("A record is a JSON object, not {typed}.", typed=quote(record)))
    if whole_number(record.get("format", FORMAT)) != FORMAT:
        raise _unknown_format(record["format"])  # before its fields, which a later format may change
    try:
        fields = _tidy(record, _Record)
        if isinstance(players := fields.get("players"), list):
            fields["players"] = [_tidy(p, _Player) if isinstance(p, Mapping) else p for p in players]
        read = msgspec.convert(fields, _Record, strict=False)  # spreadsheets turn 100 into 100.0 or "100"
    except (RulesError, msgspec.ValidationError, UnicodeError) as error:
        why = error.phrase if isinstance(error, TeenPattiError) else str(error)
        raise RecordError("bad_record", say("This isn’t a round record. {why}", why=why)) from None
    if read.format != FORMAT:
        raise _unknown_format(read.format)
    # A bet costs a point at least, and a sideshow with its refusal two, so no real round is longer.
    most = max(MOST_MOVES, sum(player.points + _FREE_MOVES for player in read.players))
    if len(read.moves) > most:
        raise RecordError("bad_record", say("A record holds at most {most} moves.", most=most))
    return read


def _unknown_format(given: object) -> RecordError:
    details = {"given": quote(given), "known": FORMAT}
    return RecordError(
        "bad_record", say("The record has format {given}; this release reads format {known}.", **details)
    )


def _tidy(fields: Mapping[str, object], kind: type[Struct]) -> dict[str, object]:
    tidy = tidy_keys(fields, dict.fromkeys(kind.__struct_fields__, ()), "bad_record")
    for key in ("format", "dealer", "points"):
        if isinstance(typed := tidy.get(key), str):
            tidy[key] = plain_digits(typed)
    return tidy

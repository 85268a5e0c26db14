"""A few things worth remembering about an evening. They use only what a watcher saw."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from teenpatti.base.phrase import Phrase, say, say_count
from teenpatti.game.cards import Cards
from teenpatti.game.hands.best_hand import Hand
from teenpatti.game.hands.hand_words import hand_name
from teenpatti.table.state import Line, PlayerId

GainsByRound: TypeAlias = Mapping[int, Mapping[PlayerId, int]]
"""What each player won or lost, by round."""

_MOST_SHARING = 2


class Highlight(Struct, frozen=True):
    title: Phrase
    names: list[str]
    detail: Phrase
    cards: Cards = ()
    wild: Cards = ()


def highlights(names: Mapping[PlayerId, str], gains: GainsByRound, lines: Sequence[Line]) -> list[Highlight]:
    found = []

    def add(
        title: Phrase, detail: Callable[[int], Phrase], figures: Mapping[PlayerId, int], least: int
    ) -> None:
        best = max(figures.values(), default=0)
        holders = [names[player] for player, figure in figures.items() if figure == best]
        if best >= least and len(holders) <= _MOST_SHARING:
            found.append(Highlight(title, holders, detail(best)))

    biggest = {player: max((round.get(player, 0) for round in gains.values()), default=0) for player in names}
    wins = Counter(player for round in gains.values() for player, gain in round.items() if gain > 0)
    add(say("Biggest win"), lambda n: say("+{count} in one round", count=n), biggest, 1)
    add(say("Most rounds won"), lambda n: say_count("{count} round", "{count} rounds", n), wins, 2)
    add(
        say("Longest winning run"),
        lambda n: say_count("{count} in a row", "{count} in a row", n),
        _longest_runs(gains),
        3,
    )
    add(
        say("Boldest blind player"),
        lambda n: say_count("{count} blind bet", "{count} blind bets", n),
        _blind_bets(lines),
        3,
    )
    if shown := _winning_hands(lines):
        hand, player = max(shown, key=lambda winner: winner[0])
        found.append(
            Highlight(say("Best hand shown"), [names[player]], hand_name(hand), hand.cards, hand.wild)
        )
    return found


def _longest_runs(gains: GainsByRound) -> Counter[PlayerId]:
    run: Counter[PlayerId] = Counter()
    longest: Counter[PlayerId] = Counter()
    for round in gains.values():
        run = Counter({player: run[player] + 1 for player, gain in round.items() if gain > 0})
        longest |= run
    return longest


def _blind_bets(lines: Sequence[Line]) -> Counter[PlayerId]:
    return Counter(
        line.players[step.seat]
        for line in lines
        if line.round
        for step in line.round.history
        if step.move == "chaal" and not step.seen
    )


def _winning_hands(lines: Sequence[Line]) -> list[tuple[Hand, PlayerId]]:
    """Only from rounds that the highest hand wins, since other orders don't compare."""
    return [
        (hand, line.players[seat])
        for line in lines
        if line.round and line.round.variation.order == "highest"
        for seat in line.round.pots[0].winners
        if (hand := line.round.view().hand(seat))
    ]

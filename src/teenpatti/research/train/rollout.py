"""Playing drawn rounds, and keeping what the learner saw, did and gained."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import CHOICES, RAISE, REFUSE, STAY
from teenpatti.bots.features import INPUTS, PUBLIC, Floats, hand_features, public_features
from teenpatti.bots.rule_of_thumb import BotSettings, decide, nearest_legal
from teenpatti.bots.spot import can, neighbour
from teenpatti.research.compiled import compiled, jitable
from teenpatti.research.train.random_tables import CALLER, EQUITY, LEARNER, MANIAC, RANDOM, STYLES, Rounds
from teenpatti.research.train.tallying import SimulatedPlayers, SimulatedRound, offer, play
from teenpatti.research.vector.betting import begin
from teenpatti.research.vector.pots import award

Layers: TypeAlias = tuple[Floats, ...]

SECRETS = 9 + len(STYLES)
REDEALS = 8

_compiled = compiled(fastmath={"reassoc", "contract", "nsz", "arcp"})


class Experience(NamedTuple):
    """The learner's decisions. `then` is the row of the same seat's next one in the round, or -1.

    `inputs` holds the features and then the secrets that only the critic reads. `gains` are the points
    won or paid up to that next decision, and `scales` the size of what was at stake.
    """

    inputs: Floats
    legal: NDArray[np.bool_]
    choices: NDArray[np.int64]
    gains: NDArray[np.float64]
    scales: NDArray[np.float64]
    then: NDArray[np.int64]


def new_experience(rows: int) -> Experience:
    inputs, legal = np.zeros((rows, INPUTS + SECRETS), np.float32), np.zeros((rows, CHOICES), bool)
    return Experience(inputs, legal, np.zeros(rows, int), np.zeros(rows), np.zeros(rows), np.zeros(rows, int))


@_compiled
def learn_from(
    rounds: Rounds, start: int, layers: Layers, experience: Experience, seed: int
) -> tuple[int, int]:
    """Play from round `start` until `experience` is half full. Returns the next round and the row count."""
    np.random.seed(seed)
    latest, rows = np.empty(len(rounds.players[0]), np.int64), 0
    chances = np.empty(CHOICES)
    while start < len(rounds.tables) and 2 * rows < len(experience.then):
        table, players, first = rounds.tables[start], rounds.players[start], rows
        begin(table, table, players)
        latest[:] = -1
        while not table.over and rows < len(experience.then):
            offer(table, players)
            table.strength = _strength(table, players)
            seat, you = table.you, players[table.you]
            if you.style != LEARNER:
                _play_baseline(table, players, rounds.settings[start][seat], chances)
                continue
            _observe(table, players, experience, rows)
            _think(layers, experience.inputs[rows], experience.legal[rows], chances)
            experience.choices[rows], before = _pick(chances), you.points
            play(table, players, experience.choices[rows], table.raises_offered)
            experience.gains[rows], experience.then[rows] = you.points - before, -1
            if latest[seat] >= 0:
                experience.then[latest[seat]] = rows
            latest[seat] = rows
            rows += 1
        if not table.over:  # too long to write down, so it is dropped
            return start + 1, first
        _settle(table, players)
        for seat in range(table.players):
            if latest[seat] >= 0:
                experience.gains[latest[seat]] += players[seat].won / REDEALS
        start += 1
    return start, rows


@jitable
def _strength(table: SimulatedRound, players: SimulatedPlayers) -> float:
    """`standing.strength` for hands that are spread evenly above their floors."""
    you, product, rivals = players[table.you], 1.0, 0
    for place in range(table.players):
        rival = players[place]
        if rival.live and place != table.you:
            rivals += 1
            if you.seen:
                product *= max(you.rank - rival.floor, 0.0) / (1 - rival.floor)
            elif you.floor > rival.floor:
                product *= 1 - (1 - you.floor) / (1 - rival.floor) / 2
            else:
                product *= (1 - rival.floor) / (1 - you.floor) / 2
    return float(product ** (1 / rivals))


@jitable
def _play_baseline(
    table: SimulatedRound, players: SimulatedPlayers, settings: BotSettings, chances: Any
) -> None:
    you, size = players[table.you], table.raises_offered
    if you.style == CALLER:
        choice = STAY
    elif you.style == MANIAC:
        choice = REFUSE if can(table, REFUSE) else RAISE
    elif you.style == RANDOM:
        for choice in range(CHOICES):
            chances[choice] = can(table, choice) / (1 + (can(table, RAISE) and STAY <= choice <= RAISE))
        choice = _pick(chances)
        if choice == RAISE and table.any_raise:  # so that the learner meets raises of every size
            size = np.random.randint(1, size + 1)
    else:
        for choice, chance in enumerate(decide(settings, you.style == EQUITY, table, players)):
            chances[choice] = chance
        choice = _pick(chances)
    play(table, players, nearest_legal(table, choice), size)
    if 0 < you.wakes_after <= you.bets:
        you.style = LEARNER


@jitable
def _pick(weights: Any) -> int:
    left, picked = np.random.random() * weights.sum(), 0
    for choice in range(CHOICES):
        if weights[choice] > 0 and left >= 0:
            picked, left = choice, left - weights[choice]
    return picked


@jitable
def _observe(table: SimulatedRound, players: SimulatedPlayers, experience: Experience, row: int) -> None:
    inputs: Any = experience.inputs[row]
    inputs[:] = 0
    public_features(table, players, inputs)
    if players[table.you].seen:
        for index, gauge in enumerate(hand_features(table.strength)):
            inputs[PUBLIC + index] = gauge
    for choice in range(CHOICES):
        experience.legal[row, choice] = can(table, choice)
    most = table.pot
    for place in range(table.players):
        most += players[place].points
    most = min(most, table.pot_limit, table.pot + (table.stake << min(table.bet_limit - table.bets + 1, 12)))
    experience.scales[row] = np.sqrt(table.pot * most)
    _secrets(table, players, table.pot / experience.scales[row], inputs[INPUTS:])


@jitable
def _secrets(table: SimulatedRound, players: SimulatedPlayers, pot: float, out: Any) -> None:
    """The rivals' styles and seen hands, which let the critic tell luck from good play."""
    you, best, blind = players[table.you], 0.0, 0
    for place in range(table.players):
        rival = players[place]
        if rival.live and place != table.you:
            out[9 + rival.style] = 1
            blind += not rival.seen
            best = max(best, rival.rank * rival.seen)
    wins = (you.rank > best) * you.rank**blind if you.seen else (1 - best ** (blind + 1)) / (blind + 1)
    after, before = (
        players[neighbour(table, players, table.you, 1)],
        players[neighbour(table, players, table.you, -1)],
    )
    for index, secret in enumerate((pot, 2 * wins - 1, 2 * wins * pot, best, best**6)):
        out[index] = secret
    for index, rival in enumerate((after, before)):
        out[5 + index] = rival.seen * rival.rank**2
        out[7 + index] = (rival.seen and you.seen) * np.sign(you.rank - rival.rank)


@jitable
def _think(layers: Layers, inputs: Floats, legal: Any, chances: Any) -> None:
    """The network for one decision. Most of its signals are 0, and skipping them beats a matrix library."""
    signal = inputs
    for depth, layer in enumerate(layers):
        height, width = layer.shape[0] - 1, layer.shape[1]
        sources, amounts, active = np.zeros(height + 4, np.uint32), np.zeros(height + 4, np.float32), 0
        for source in range(height):
            sources[active], amounts[active] = source, signal[source]
            active += (signal[source] > 0) | ((signal[source] < 0) & (depth == 0))
        amounts[active] = 0
        signal = layer[height].copy()
        for at in range(0, active, 4):  # four rows a pass, so that the sums are seldom stored
            a, b, c, d = sources[at], sources[at + 1], sources[at + 2], sources[at + 3]
            w, x, y, z = amounts[at], amounts[at + 1], amounts[at + 2], amounts[at + 3]
            for unit in range(width):
                signal[unit] += (
                    w * layer[a, unit] + x * layer[b, unit] + y * layer[c, unit] + z * layer[d, unit]
                )
    for choice in range(CHOICES):
        chances[choice] = np.exp(np.float64(signal[choice])) * legal[choice]


@jitable
def _settle(table: SimulatedRound, players: SimulatedPlayers) -> None:
    """Pay the pots once for each of several new deals of the unseen hands. The mean has less luck in it."""
    for _ in range(REDEALS):
        for place in range(table.players):
            if players[place].live and not players[place].seen:
                players[place].rank = np.random.uniform(players[place].floor, 1)
        award(table, table, players)


@_compiled
def surprises(experience: Experience, expected: Floats, values: Floats, trust: float) -> Floats:
    """How much better each decision turned out than the critic `expected` of its choice.

    `values` are the critic's for each decision as a whole. Later surprises count by `1 - trust` a step.
    """
    surprise = np.empty_like(expected)
    for row in range(len(expected) - 1, -1, -1):
        gain, then = experience.gains[row], experience.then[row]
        if then >= 0:
            gain += experience.scales[then] * (values[then] + (1 - trust) * surprise[then])
        surprise[row] = gain / experience.scales[row] - expected[row]
    return surprise

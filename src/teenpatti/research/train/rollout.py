"""Playing drawn rounds, and keeping what the learner saw, did and gained."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.actions import CHOICES, RAISE, REFUSE, STAY
from teenpatti.bots.expert import LEAST_CHANCE
from teenpatti.bots.features import INPUTS, PUBLIC, Floats, end_features, hand_features, public_features
from teenpatti.bots.habits.party import can_afford_swap, decide_by_share, expected_share, worth_after_paying
from teenpatti.bots.rule_of_thumb import BotSettings, decide, nearest_legal
from teenpatti.bots.spot import NO_LIMIT, can, neighbour
from teenpatti.research.compiled import compiled, jitable
from teenpatti.research.train.decks import PLACES, Decks
from teenpatti.research.train.random_tables import (
    CALLER,
    EQUITY,
    FROZEN,
    LEARNER,
    MANIAC,
    RANDOM,
    STYLES,
    Rounds,
)
from teenpatti.research.train.tallying import SimulatedPlayer, SimulatedPlayers, SimulatedRound, offer, play
from teenpatti.research.vector import betting
from teenpatti.research.vector.pots import award
from teenpatti.research.vector.state import SWAP

Layers: TypeAlias = tuple[Floats, ...]

POT_SECRET = 0  # the pot, as a share of the decision's scale
_CLUES = 11
SECRETS = _CLUES + len(STYLES)
REDEALS = 8
_SURVIVES = 0.17  # the correlation between a hand's standings with two boards of `pack-jokers`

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
    rounds: Rounds, start: int, layers: Layers, frozen: Layers, experience: Experience, seed: int
) -> tuple[int, int]:
    """Play from round `start` until `experience` is half full. Returns the next round and the row count.

    `layers` play for the learner, and `frozen` for the seats of that style.
    """
    np.random.seed(seed)
    latest, rows = np.empty(len(rounds.players[0]), np.int64), 0
    chances, decks = np.empty(CHOICES), rounds.decks
    while start < len(rounds.tables) and 2 * rows < len(experience.then):
        table, players, first = rounds.tables[start], rounds.players[start], rows
        betting.begin(table, table, players)
        latest[:] = -1
        for seat in range(table.players):
            _hold(decks, table, players[seat], players[seat].hand)
        while not table.over and rows < len(experience.then):
            offer(table, players)
            seat, you, bettors = table.you, players[table.you], table.bettors
            before = you.points
            _judge_hand(table, players)
            if table.offers >> SWAP & 1 and _wants_swap(decks, table, players):
                betting.play(table, table, players, SWAP, 0)
                drawn = decks.draws[int(you.hand * PLACES), np.random.randint(decks.draws.shape[1])]
                _hold(decks, table, you, (drawn + 0.5) / PLACES)
            elif you.style == FROZEN:
                _observe(decks, table, players, experience, rows)
                _think(frozen, experience.inputs[rows], experience.legal[rows], chances)
                chances *= chances > LEAST_CHANCE * chances.sum()
                play(table, players, _pick(chances), table.raises_offered)
            elif you.style == LEARNER:
                _observe(decks, table, players, experience, rows)
                _secrets(table, players, experience, rows)
                _think(layers, experience.inputs[rows], experience.legal[rows], chances)
                experience.choices[rows] = _pick(chances)
                play(table, players, experience.choices[rows], table.raises_offered)
                experience.gains[rows], experience.then[rows] = 0, -1
                if latest[seat] >= 0:
                    experience.then[latest[seat]] = rows
                latest[seat] = rows
                rows += 1
            else:
                _play_baseline(table, players, rounds.settings[start][seat], chances)
            if latest[seat] >= 0:
                experience.gains[latest[seat]] += you.points - before
            if table.board_shifts and table.bettors < bettors and you.all_in_pot == NO_LIMIT:
                _shift_board(decks, table, players)
        if not table.over:  # too long to write down, so it is dropped
            return start + 1, first
        _settle(decks, table, players)
        for seat in range(table.players):
            if latest[seat] >= 0:
                experience.gains[latest[seat]] += players[seat].won / REDEALS
        start += 1
    return start, rows


@jitable
def _hold(decks: Decks, table: SimulatedRound, player: SimulatedPlayer, hand: float) -> None:
    player.hand, player.rank = hand, decks.standings[table.deck, int(hand * PLACES)]
    player.shown = player.rank * table.on_forehead


@jitable
def _shift_board(decks: Decks, table: SimulatedRound, players: SimulatedPlayers) -> None:
    """With other cards wild, a hand has little to do with what it was."""
    for place in range(table.players):
        if np.random.random() > _SURVIVES:
            _hold(decks, table, players[place], np.random.uniform(players[place].floor, 1))


@jitable
def _wants_swap(decks: Decks, table: SimulatedRound, players: SimulatedPlayers) -> bool:
    """`party.swap_move`, which every bot that judges its cards goes by."""
    you = players[table.you]
    if you.style == RANDOM:
        return np.random.random() < 0.25
    if you.style in (CALLER, MANIAC) or not can_afford_swap(table, players):
        return False
    drawn: Any = decks.standings[table.deck][decks.draws[int(you.hand * PLACES)]]
    held: Any = you.rank
    after = worth_after_paying(table, players, drawn, table.swap_price).mean()
    return bool(after > worth_after_paying(table, players, held, 0))


@jitable
def _judge_hand(table: SimulatedRound, players: SimulatedPlayers) -> None:
    if not table.on_forehead:
        table.strength = _strength(table, players)
        return
    table.strength = table.weakness = 1.0
    for place in range(table.players):
        if players[place].live and place != table.you:
            table.strength = min(table.strength, 1 - players[place].rank)
            table.weakness = min(table.weakness, players[place].rank)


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
    elif table.high_low or not table.may_look:
        chances[:] = 0
        for choice, chance in enumerate(decide_by_share(table, players, expected_share(table, players))):
            chances[choice] = chance
        choice = _pick(chances)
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
def _observe(
    decks: Decks, table: SimulatedRound, players: SimulatedPlayers, experience: Experience, row: int
) -> None:
    inputs: Any = experience.inputs[row]
    inputs[:] = 0
    public_features(table, players, inputs)
    if players[table.you].seen:
        tied = decks.tied[table.deck, int(table.strength * PLACES)]
        gauges, ends = hand_features(table.strength), end_features(table.strength, tied, table.high_low)
        for index, gauge in enumerate(gauges):
            inputs[PUBLIC + index] = gauge
        for index, gauge in enumerate(ends):
            inputs[PUBLIC + len(gauges) + index] = gauge
    for choice in range(CHOICES):
        experience.legal[row, choice] = can(table, choice)


@jitable
def _secrets(table: SimulatedRound, players: SimulatedPlayers, experience: Experience, row: int) -> None:
    """The rivals' styles and known hands, which let the critic tell luck from good play."""
    you, out = players[table.you], experience.inputs[row, INPUTS:]
    most, best, worst, blind = table.pot, 0.0, 1.0, 0
    for place in range(table.players):
        rival = players[place]
        most += rival.points
        if rival.live and place != table.you:
            out[_CLUES + rival.style] = 1
            if rival.seen or table.on_forehead:
                best, worst = max(best, rival.rank), min(worst, rival.rank)
            else:
                blind += 1
    most = min(most, table.pot_limit, table.pot + (table.stake << min(table.bet_limit - table.bets + 1, 12)))
    experience.scales[row] = np.sqrt(table.pot * most)
    pot, known = table.pot / experience.scales[row], you.seen or table.on_forehead
    wins = _chance_above(known, you.rank, best, blind)
    if table.high_low:
        wins = (wins + _chance_above(known, 1 - you.rank, 1 - worst, blind)) / 2
    low = table.high_low * (1 - worst) ** 4
    for index, secret in enumerate((pot, 2 * wins - 1, 2 * wins * pot, best, best**6, low, you.shown)):
        out[index] = secret
    for index, way in enumerate((1, -1)):
        rival = players[neighbour(table, players, table.you, way)]
        out[7 + index] = rival.seen * rival.rank**2
        out[9 + index] = (rival.seen and you.seen) * np.sign(you.rank - rival.rank)


@jitable
def _chance_above(known: bool, rank: float, bar: float, blind: int) -> float:
    """That a hand, of this `rank` if it is `known`, beats both `bar` and so many unknown hands."""
    if known:
        return float((1 + np.sign(rank - bar)) / 2 * rank**blind)
    return (1 - bar ** (blind + 1)) / (blind + 1)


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
def _settle(decks: Decks, table: SimulatedRound, players: SimulatedPlayers) -> None:
    """Pay the pots once for each of several new deals of the unseen hands. The mean has less luck in it."""
    for _ in range(REDEALS):
        for place in range(table.players):
            if players[place].live and not players[place].seen and not table.on_forehead:
                _hold(decks, table, players[place], np.random.uniform(players[place].floor, 1))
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

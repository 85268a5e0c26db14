"""`VectorEnv`: the public face of the compiled engine."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from teenpatti.base.errors import MoveError, RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.bots.batch import CARDS, indexes_of, strength_table
from teenpatti.game.round.round import Round
from teenpatti.game.rules import Rules
from teenpatti.game.variations import VariationLike
from teenpatti.research.compiled import records
from teenpatti.research.encoding import Encoding
from teenpatti.research.vector import loops
from teenpatti.research.vector.observing import layout_of
from teenpatti.research.vector.rules import card_rules
from teenpatti.research.vector.state import BettingPlayer, CardRound
from teenpatti.research.vector.threads import CORES, share_out

MOST_ROUNDS = 2**20
LARGEST_MASK = 2**30

# A thread is worth waking for at least this many steps, or this many observations.
STEPS_A_THREAD = 4096
OBSERVATIONS_A_THREAD = 512


class Stepped(NamedTuple):
    """What a step brought.

    `rewards` is [size, players], in boots, and 0 until a round ends. `done` marks the rounds that did.
    """

    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class VectorEnv:
    """Many rounds of one game, each at its own point, with PettingZoo's actions, observations and rewards.

    In each round seat 0 acts first, and players look only on their own turn. Every array that comes
    back is new, and is yours to keep. Call it from one thread at a time.

    Args:
        size: How many rounds are played at once, from 1 to 1,048,576.
        players: How many play each, from 2 to 10.
        rules: The house rules; `friendly` by default.
        variation: A built-in variation's name, or a `Variation`.
        points: Everyone's points as each round starts; 100 boots by default.
        seed: Fixes every deal, and `random_actions`, whatever the number of threads.
        threads: The most threads to use; by default, one for each core.

    Raises:
        RulesError: If an argument is wrong, or the masks would take over a gigabyte.

    >>> env = VectorEnv(2, players=2, seed=1)
    >>> env.legal()[0].nonzero()[0].tolist()
    [0, 1, 2, 7, 8]
    >>> rewards, done = env.step([1, 7])  # a pack and a chaal
    >>> rewards.tolist(), done.tolist(), env.to_act.tolist()
    ([[-1.0, 1.0], [0.0, 0.0]], [True, False], [0, 1])
    """

    encoding: Encoding

    def __init__(
        self,
        size: int,
        players: int = 2,
        rules: Rules | None = None,
        variation: VariationLike = "standard",
        points: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> None:
        size = _whole("size", size, 1, MOST_ROUNDS)
        self._threads = CORES if threads is None else min(_whole("threads", threads, 1, 1024), CORES)
        self.encoding = encoding = Encoding(players, rules, variation, points)
        if size * encoding.actions > LARGEST_MASK:
            details = {"actions": encoding.actions, "most": LARGEST_MASK // encoding.actions}
            why = say("These rules need {actions} actions, so the size can be at most {most}.", **details)
            raise RulesError("too_big", why)
        self._rng = _generator(seed)
        self._game, self._layout = card_rules(encoding), layout_of(encoding)
        self._table = strength_table(encoding.start.plan.ranking, encoding.rules.a23)
        self._rounds, self._seats = records(CardRound, size), records(BettingPlayer, size, players)
        self._rounds["players"] = players
        self._legal = np.zeros((size, encoding.actions), bool)
        self._row_starts = np.arange(size) * encoding.actions
        self.reset()

    @property
    def size(self) -> int:
        """How many rounds are played at once."""
        return len(self._rounds)

    @property
    def to_act(self) -> NDArray[np.int64]:
        """The seat to act in each round."""
        return np.array(self._rounds["you"])

    def reset(self, seed: int | None = None) -> None:
        """Give up every round, and deal afresh.

        Args:
            seed: Starts again as a new `VectorEnv` with this seed would.

        Raises:
            RulesError: If the seed isn't a whole number, 0 or more.
        """
        if seed is not None:
            self._rng = _generator(seed)
        deck = indexes_of(self.encoding.start.plan.dealing.deck)
        self._rounds["deck"][:, : len(deck)] = deck
        self._rounds["luck"] = self._rng.integers(2**64, size=self.size, dtype=np.uint64)
        self._step(np.full(self.size, loops.NEW_DEAL))

    def legal(self) -> NDArray[np.bool_]:
        """Give the mask of legal actions, as [size, actions], for the seat to act in each round."""
        return self._legal.copy()

    def step(self, actions: ArrayLike) -> Stepped:
        """Play one action in every round, and deal again those that end.

        Args:
            actions: A whole number for each round.

        Returns:
            The `rewards` of every seat, and which rounds are `done`.

        Raises:
            MoveError: If there are too many or too few actions, or any is illegal. No round changes.
        """
        return self._step(self._checked(actions))

    def observe(self) -> NDArray[np.float32]:
        """Give what the seat to act knows in each round, as [size, length]. See `encoding.layout()`."""
        out = np.empty((self.size, self._layout.length), np.float32)
        rows = self._rounds, self._seats, out
        self._run(loops.observe_all, (self._game, self._layout), rows, OBSERVATIONS_A_THREAD)
        return out

    def strengths(self) -> NDArray[np.int16]:
        """Give the `Hand.strength` of the seat to act in each round, or -1 if it hasn't looked."""
        out = np.empty(self.size, np.int16)
        self._run(loops.score_all, (self._game, self._table), (self._rounds, self._seats, out))
        return out

    def random_actions(self) -> NDArray[np.int64]:
        """Pick a legal action for each round, all being equally likely. It changes no deal."""
        out = np.empty(self.size, np.int64)
        self._run(
            loops.pick_all,
            (),
            (self._legal.view(np.uint8), self._rng.random(self.size), out),
            4 * STEPS_A_THREAD,
        )
        return out

    def dealt(self, index: int) -> Round:
        """Give a round that is in play as it was dealt, with all its secrets, to replay or to check.

        Args:
            index: Which round, from 0.

        Raises:
            RulesError: If there is no such round.

        >>> VectorEnv(8, players=3).dealt(5).legal_moves()
        ['look', 'pack', 'chaal 1', 'chaal 2']
        """
        encoding, game = self.encoding, self._game[0]
        deck = self._rounds["deck"][_whole("index", index, 0, self.size - 1), : game["shuffled"]]
        cards, each = [CARDS[card] for card in deck], encoding.variation.cards
        held = each * encoding.players
        return Round.with_cards(
            [encoding.points] * encoding.players,
            [cards[at : at + each] for at in range(0, held, each)],
            board=cards[held : held + game["board"]],
            deck=cards[held + game["board"] :],
            rules=encoding.rules,
            variation=encoding.variation,
        )

    def _checked(self, typed: ArrayLike) -> NDArray[np.int64]:
        """The compiled code trusts its actions, so it gets a copy in which every one is legal."""
        try:
            given = np.asarray(typed)
        except ValueError:  # rows of different lengths
            given = np.empty(1, object)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            details = {"size": self.size, "shape": str(given.shape), "kind": given.dtype.name}
            why = say("Give one whole number for each of {size} rounds, not {shape} of {kind}.", **details)
            raise MoveError("illegal_move", why)
        actions = given.astype(np.int64)
        exists = actions.view(np.uint64) < self._legal.shape[1]
        allowed = exists & self._legal.take(self._row_starts + actions, mode="clip")
        if not allowed.all():
            index = int(allowed.argmin())
            raise MoveError(
                "illegal_move",
                say(
                    "Action {action} is not legal now in round {index}. These are: {legal}",
                    action=quote(int(given[index])),
                    index=str(index),
                    legal=quote(np.flatnonzero(self._legal[index]).tolist()),
                ),
            )
        return actions

    def _step(self, actions: NDArray[np.int64]) -> Stepped:
        stepped = Stepped(np.zeros(self._seats.shape, np.float32), np.zeros(self.size, bool))
        rows = self._rounds, self._seats, actions, self._legal, *stepped
        self._run(loops.step_all, (self._game, self._table), rows)
        return stepped

    def _run(
        self,
        loop: Callable[..., None],
        common: Sequence[Any],
        rows: Sequence[Any],
        piece: int = STEPS_A_THREAD,
    ) -> None:
        share_out(loop, common, rows, piece, self._threads)


def _generator(seed: object) -> np.random.Generator:
    return np.random.default_rng(None if seed is None else _whole("seed", seed, 0, 2**128))


def _whole(key: str, typed: object, least: int, most: int) -> int:
    if isinstance(typed, int | np.integer) and not isinstance(typed, bool) and least <= int(typed) <= most:
        return int(typed)
    details = {"key": key, "least": least, "most": most, "typed": quote(typed)}
    raise RulesError(
        "bad_option", say("{key} is a whole number from {least} to {most}, not {typed}.", **details)
    )

"""A round of Teen Patti as an OpenSpiel game. Importing this registers it as `teen_patti`."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from msgspec.structs import replace

from teenpatti.base.errors import CardError, RulesError
from teenpatti.base.phrase import say
from teenpatti.game.cards import DECK, HIDDEN, Cards, parse_cards
from teenpatti.game.round.dealing import as_dealt, draw_pile_under
from teenpatti.game.round.round import Round
from teenpatti.game.rules import FEWEST_PLAYERS, FRIENDLY, MOST_PLAYERS, Rules
from teenpatti.game.variations import STANDARD, Variation, VariationLike
from teenpatti.research.encoding import RECENT_STEPS, Encoding, blank
from teenpatti.research.resampling import Retraced, resample

__all__ = ["TeenPattiGame", "TeenPattiState", "load_game"]

_DEFAULTS: dict[str, Any] = {
    "players": 2,
    "rules": "friendly",
    "variation": "standard",
    "points": 0,
    "deck": "full",
}
_GAME_TYPE = pyspiel.GameType(
    short_name="teen_patti",
    long_name="Teen Patti",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MOST_PLAYERS,
    min_num_players=FEWEST_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


def load_game(
    players: int = 2,
    rules: Rules | None = None,
    variation: VariationLike = "standard",
    points: int | None = None,
    deck: str | Iterable[str] = DECK,
) -> "TeenPattiGame":
    """Make the OpenSpiel game from this package's own rules and variations.

    Args:
        players: How many play, from 2 to 10.
        rules: The house rules; `friendly` by default.
        variation: A built-in variation's name, or a `Variation`.
        points: Everyone's points as the round starts; 100 boots by default.
        deck: The cards to deal from. A small deck makes a game that OpenSpiel can solve. The
            whole `DECK` comes with the variation's printed jokers.

    Raises:
        RulesError: If the round can't be dealt, or needs over a million actions or moves.
        CardError: If the deck can't be read.

    >>> load_game(4, variation="muflis").num_players()
    4
    """
    checked = Encoding(players, rules, variation, points)
    chosen = checked.variation
    cards = parse_cards(deck, jokers=chosen.printed_jokers)
    base = chosen if chosen.built_in else STANDARD
    return TeenPattiGame(
        {
            "players": players,
            "rules": _write("friendly", FRIENDLY.to_dict(), checked.rules.to_dict()),
            "variation": _write(base.name, base.to_dict(), chosen.to_dict() | {"name": base.name}),
            "points": checked.points,
            "deck": "full" if cards == DECK else "".join(cards),
        }
    )


def _write(name: str, base: Mapping[str, object], wanted: Mapping[str, object]) -> str:
    """OpenSpiel keeps commas and = for itself, and would take 999 for a number but for the semicolon."""
    return f"{name};" + ";".join(f"{key}:{value}" for key, value in wanted.items() if value != base.get(key))


def _read(parameter: str) -> tuple[str, dict[str, str]]:
    name, *changes = parameter.split(";")
    return name, dict(change.partition(":")[::2] for change in changes if change)


class TeenPattiGame(pyspiel.Game):  # type: ignore[misc]
    """One round as an OpenSpiel game. `load_game` is the easier way to make one.

    Args:
        params: OpenSpiel's parameters: `players`, `rules`, `variation`, `points` and `deck`. Changes follow
            a preset or a variation as `;key:value`.

    Raises:
        RulesError: If a parameter is wrong, or the round can't be dealt.

    >>> TeenPattiGame({"rules": "friendly;pot_limit:20"}).encoding.rules.pot_limit
    20
    """

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = _DEFAULTS | dict(params or {})
        preset, of_rules = _read(params["rules"])
        name, of_variation = _read(params["variation"])
        variation = Variation.of(name).replace(**of_variation) if of_variation else Variation.of(name)
        encoding = Encoding(
            params["players"], Rules.preset(preset, **of_rules), variation, params["points"] or None
        )
        self.encoding = encoding
        plan, typed = encoding.start.plan, params["deck"]
        self.deck = (
            plan.dealing.deck if typed == "full" else parse_cards(typed, jokers=variation.printed_jokers)
        )
        self.dealt = (
            encoding.players * (variation.cards + (plan.moves.swap_boots is not None)) + variation.board
        )
        if len(self.deck) < self.dealt:
            details = {"needed": self.dealt, "count": len(self.deck)}
            raise RulesError(
                "bad_deal", say("The deal needs {needed} cards, and the deck has {count}.", **details)
            )
        boots = encoding.points / encoding.rules.boot
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.actions,
            max_chance_outcomes=len(self.deck),
            num_players=encoding.players,
            min_utility=-boots,
            max_utility=(encoding.players - 1) * encoding.points / encoding.rules.boot,
            utility_sum=0.0,
            max_game_length=encoding.longest,
        )
        super().__init__(_GAME_TYPE, info, params)

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        # OpenSpiel's own pickling would drop the attributes set above.
        return TeenPattiGame, (self.get_parameters(),)

    def new_initial_state(self) -> "TeenPattiState":
        """Start a round, with no card dealt yet."""
        return TeenPattiState(self)

    def max_chance_nodes_in_history(self) -> int:
        """Count the cards in a deal, each of which is a chance node."""
        return self.dealt

    def make_py_observer(self, kind: Any = None, params: Mapping[str, Any] | None = None) -> "_Observer":
        """Make the observer behind a state's observations and information states. OpenSpiel calls this.

        Args:
            kind: An `IIGObservationType` for all that one player knows, with or without perfect recall.
            params: Must be empty.

        Raises:
            RulesError: `bad_option`, for any other kind or any parameter.
        """
        if params or (
            kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)
        ):
            raise RulesError(
                "bad_option", say("An observation is all that one player knows, and takes no parameters.")
            )
        return _Observer(self.encoding, recall=bool(kind and kind.perfect_recall))


class TeenPattiState(pyspiel.State):  # type: ignore[misc]
    """A round in play. Chance deals each seat's cards in turn, then the board, and then seat 0 acts.

    With swaps, chance first sets aside one more card for each player, which the swaps draw in order.

    Args:
        game: The game that it belongs to.

    >>> state = load_game().new_initial_state()
    >>> while state.is_chance_node():
    ...     state.apply_action(state.chance_outcomes()[0][0])
    >>> state.apply_action(state.string_to_action("pack"))
    >>> state.is_terminal(), state.returns()
    (True, [-1.0, 1.0])
    """

    def __init__(self, game: TeenPattiGame) -> None:
        super().__init__(game)
        self._cards: Cards = ()
        self._held = _Shared(game.encoding.start)

    @property
    def round(self) -> Round:
        """The engine's `Round`. Its cards are unknown until all have been dealt."""
        return self._held.round

    def current_player(self) -> int:
        """Return the seat to act, or OpenSpiel's id for chance or for the end."""
        if HIDDEN in self.round.cards[0]:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.round.to_act is None else self.round.to_act

    def is_terminal(self) -> bool:
        """Say whether the round is over."""
        return self.round.over

    def returns(self) -> list[float]:
        """Return each seat's gain in boots, which is 0 until the round is over."""
        return self._encoding.rewards(self.round)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """List each card not yet dealt, as its index in the game's deck and its chance.

        Printed jokers are all alike, so they are one outcome.
        """
        deck = self.get_game().deck
        left, count = Counter(deck) - Counter(self._cards), len(deck) - len(self._cards)
        return [(deck.index(card), copies / count) for card, copies in left.items()]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "TeenPattiState":
        """Draw a state that a player can't tell from this one, as IS-MCTS needs.

        Args:
            player: The seat whose knowledge is kept, with the result of every sideshow.
            sampler: Gives a random number from 0 to 1.
        """
        game, rng = self.get_game(), random.Random(sampler())
        moves: list[Retraced] = []
        if self.is_chance_node():  # nobody has seen a card yet
            cards = tuple(rng.sample(game.deck, len(self._cards)))
        else:
            deck = (*self._cards, *(Counter(game.deck) - Counter(self._cards)).elements())
            cards, moves = resample(self.round, player, deck, game.dealt, partial(_start, game.encoding), rng)
        state: TeenPattiState = game.new_initial_state()
        for card in cards:
            state.apply_action(game.deck.index(card))
        for round, move in moves:
            state.apply_action(game.encoding.action(round.view(round.to_act), move))
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return self._encoding.legal_actions(self.round.view(player))

    def _apply_action(self, action: int) -> None:
        round, encoding = self.round, self._encoding
        if self.is_chance_node():
            self._deal(action)
        else:
            self._held = _Shared(round.play(encoding.move(round.view(round.to_act), action)))

    def _deal(self, action: int) -> None:
        game = self.get_game()
        card = game.deck[action] if 0 <= action < len(game.deck) else HIDDEN
        if self._cards.count(card) == game.deck.count(card):
            raise CardError("bad_card", say("Card number {number} is not left in the deck.", number=action))
        self._cards = cards = (*self._cards, card)
        if len(cards) == game.dealt:
            self._held = _Shared(_start(game.encoding, cards))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"deal {self.get_game().deck[action]}"
        view = self.round.view(player)
        if action in self._encoding.legal_actions(view):
            return self._encoding.move(view, action)
        return self._encoding.name(action)

    @property
    def _encoding(self) -> Encoding:
        encoding: Encoding = self.get_game().encoding
        return encoding

    def __str__(self) -> str:
        return ", ".join([" ".join(self._cards), *map(str, self.round.history)])


def _start(encoding: Encoding, cards: Cards) -> Round:
    """The round that chance has dealt: each seat's cards, then the board, then any that swaps draw."""
    start, each = encoding.start, encoding.variation.cards
    held = each * encoding.players
    board, top = cards[held : held + len(start.board)], cards[held + len(start.board) :]
    return replace(
        start,
        cards=tuple([cards[place : place + each] for place in range(0, held, each)]),
        first_board=board,
        board=board,
        draw_pile=draw_pile_under(top, start.plan, encoding.players),
    )


class _Shared:
    """OpenSpiel clones a state by deep copy, which a frozen round doesn't need."""

    def __init__(self, round: Round) -> None:
        self.round = round

    def __deepcopy__(self, memo: object) -> "_Shared":
        return self


class _Observer:
    """With `recall` it has every step, the board before any packs, and the player's hand before a swap."""

    def __init__(self, encoding: Encoding, recall: bool) -> None:
        self._encoding, self._recall = encoding, recall
        layout = encoding.layout(encoding.longest if recall else RECENT_STEPS)
        if recall and encoding.variation.packs_replace_board:
            layout["first_board"] = layout.get("board_places", layout["board"])
        if recall and encoding.start.plan.moves.swap_boots is not None:
            layout["first_hand"] = layout["cards"][1:]
        self.tensor, self._blocks = blank(layout)
        self.dict = {name: block for name, block in self._blocks.items() if block.size}

    def set_from(self, state: TeenPattiState, player: int) -> None:
        self.tensor.fill(0)
        self._encoding.fill(self._blocks, state.round.view(player))
        if "first_board" in self._blocks:
            rows = self._blocks["first_board"].reshape(-1, self._blocks["board"].size)
            for row, cards in zip(rows, self._by_role(state.round.first_board), strict=True):
                self._encoding.mark(row, cards)
        if "first_hand" in self._blocks:
            self._encoding.mark(self._blocks["first_hand"], _before_swap(state.round, player))

    def string_from(self, state: TeenPattiState, player: int) -> str:
        view, up = state.round.view(player), self._encoding.variation.face_up
        # The order in which cards came tells nothing, so it mustn't split an information state.
        hands = ["".join([*sorted(cards[:up]), *sorted(cards[up:])]) for cards in view.cards]
        parts = self._by_role(state.round.first_board if self._recall else view.board)
        board = "".join(card for cards in parts for card in sorted(cards))
        known = f"seat {player}; {' '.join([*hands, board]).strip()}; {', '.join(map(str, view.history))}"
        if self._recall and (first := _before_swap(state.round, player)):
            return f"{known}; dealt {''.join(sorted(first))}"
        return known

    def _by_role(self, board: Cards) -> list[Cards]:
        """The board whole, or card by card if they do different things."""
        return [(card,) for card in board] if "board_places" in self._blocks else [board]


def _before_swap(round: Round, seat: int) -> Cards:
    return as_dealt(round, seat) if any(swap.seat == seat for swap in round.swaps) else ()


pyspiel.register_game(_GAME_TYPE, TeenPattiGame)

"""One round, as a frozen value."""

import random
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from teenpatti.base.errors import MoveError, RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.game.cards import HIDDEN, Cards, draw, refuse_repeats
from teenpatti.game.hands.best_hand import read_board, read_hand
from teenpatti.game.round import play, showdown
from teenpatti.game.round.moves import Offer, Step, spell_out
from teenpatti.game.round.offers import offers_for
from teenpatti.game.round.state import Comparison, Ending, Player, Pot, Question, Seats
from teenpatti.game.round.view import View, view_of
from teenpatti.game.rules import FRIENDLY, Rules
from teenpatti.game.variations import Variation, VariationLike

MOST_POINTS = 10**12


class Round(Struct, frozen=True, omit_defaults=True, gc=False):
    """A round with all its secrets. Every change returns a new one; give players only `view(seat)`.

    `to_act` is None once the round is over or while a `question` waits. `asker` asked for the
    sideshow that is waiting, or for the show. `pot` is everything paid in, also when over.
    """

    rules: Rules
    variation: Variation
    dealer: int
    cards: tuple[Cards, ...]
    first_board: Cards
    board: Cards
    players: tuple[Player, ...]
    bettors: Seats
    pot: int
    stake: int
    to_act: int | None
    bets: int = 0
    raises: int = 0
    asker: int | None = None
    refusals: tuple[tuple[int, int], ...] = ()
    history: tuple[Step, ...] = ()
    comparisons: tuple[Comparison, ...] = ()
    question: Question | None = None
    ending: Ending | None = None
    pots: tuple[Pot, ...] = ()
    volunteered: Seats = ()

    @classmethod
    def deal(
        cls,
        points: Sequence[int],
        *,
        rules: Rules | None = None,
        variation: VariationLike = "standard",
        dealer: int | None = None,
        seed: int | random.Random | None = None,
    ) -> "Round":
        """Shuffle and deal to players who have these `points`. By default the last seat deals.

        Without a `seed`, the shuffle uses the operating system's randomness.
        """
        rules, chosen, count = rules or FRIENDLY, Variation.of(variation), len(points)
        dealer = _check_deal(points, rules, chosen, dealer)
        if not isinstance(seed, random.Random):
            seed = random.SystemRandom() if seed is None else random.Random(seed)
        dealt = chosen.cards * count
        deck = draw(dealt + chosen.board, seed)
        cards = tuple([deck[(seat - dealer - 1) % count : dealt : count] for seat in range(count)])
        return cls._begin(points, rules, chosen, dealer, cards, deck[dealt:])

    @classmethod
    def with_cards(
        cls,
        points: Sequence[int],
        cards: Sequence[str | Iterable[str] | None] | None = None,
        *,
        board: str | Iterable[str] | None = None,
        rules: Rules | None = None,
        variation: VariationLike = "standard",
        dealer: int | None = None,
    ) -> "Round":
        """Start with given cards. Any that are left out, None or `??` are unknown: see `declare`."""
        rules, chosen = rules or FRIENDLY, Variation.of(variation)
        dealer = _check_deal(points, rules, chosen, dealer)
        if cards is None:
            cards = [None] * len(points)
        if len(cards) != len(points):
            raise RulesError("bad_deal", say("Give one hand for each player."))
        unknown = (HIDDEN,) * chosen.cards
        hands = tuple(unknown if hand is None else read_hand(hand, chosen, hidden=True) for hand in cards)
        shown = (HIDDEN,) * chosen.board if board is None else read_board(board, chosen, hidden=True)
        refuse_repeats(sum(hands, shown))
        return cls._begin(points, rules, chosen, dealer, hands, shown)

    @classmethod
    def _begin(
        cls,
        points: Sequence[int],
        rules: Rules,
        variation: Variation,
        dealer: int,
        cards: tuple[Cards, ...],
        board: Cards,
    ) -> "Round":
        count, boot = len(points), rules.boot
        players = tuple([Player(held - boot, boot) for held in points])
        seats, first = tuple(range(count)), (dealer + 1) % count
        return cls(rules, variation, dealer, cards, board, board, players, seats, boot * count, boot, first)

    @property
    def over(self) -> bool:
        return bool(self.pots)

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat has now, winnings included."""
        return tuple(player.points for player in self.players)

    @property
    def gains(self) -> tuple[int, ...]:
        """What each seat has won, less what it has paid."""
        return tuple(player.won - player.paid for player in self.players)

    @property
    def shown(self) -> Seats:
        """The seats at the showdown."""
        if self.ending in (None, "last_in"):
            return ()
        return tuple([seat for seat, player in enumerate(self.players) if player.status != "packed"])

    def offers(self, seat: int | None = None) -> tuple[Offer, ...]:
        """The moves open to a seat, by default the one to act, with their prices."""
        if seat is None:
            return () if self.to_act is None else offers_for(self, self.to_act)
        return offers_for(self, self._seat(seat))

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """`offers` spelled out: ["look", "pack", "chaal 1", "chaal 2"]."""
        return spell_out(self.offers(seat))

    def play(self, move: str, seat: int | None = None) -> "Round":
        """The round after a move such as "chaal 2", made by default by the seat to act."""
        return play.play(self, (self.to_act or 0) if seat is None else self._seat(seat), move)

    def declare(self, winners: Iterable[int]) -> "Round":
        """Answer the `question`: the seat with the best hand, or the seats that tie for it."""
        return showdown.declare(self, tuple(winners))

    def turn_up(self, seat: int) -> "Round":
        """Show a seat's cards to everyone, after the round."""
        if not self.over:
            raise MoveError("illegal_move", say("You can show your cards once the round is over."))
        return replace(self, volunteered=tuple(sorted({*self.volunteered, self._seat(seat)})))

    def view(self, seat: int | None = None) -> View:
        """All that a seat may know, or without one, all that a watcher may."""
        return view_of(self, None if seat is None else self._seat(seat))

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or not 0 <= seat < len(self.players):
            last = len(self.players) - 1
            raise MoveError(
                "illegal_move",
                say("There is no seat {seat}; they are 0 to {last}.", seat=quote(seat), last=last),
            )
        return seat


def _check_deal(points: Sequence[int], rules: Rules, variation: Variation, dealer: int | None) -> int:
    """Refuse a deal that can't be played, and return the dealer's seat."""
    count = len(points)
    rules.check_players(count)
    variation.check_players(count)
    for seat, held in enumerate(points):
        if type(held) is not int or not rules.boot <= held <= MOST_POINTS:
            details = {"seat": seat, "held": quote(held), "boot": rules.boot, "most": MOST_POINTS}
            raise RulesError(
                "bad_deal",
                say(
                    "Seat {seat} has {held} points, and needs a whole number from {boot} to {most}.",
                    **details,
                ),
            )
    if dealer is None:
        return count - 1
    if type(dealer) is not int or not 0 <= dealer < count:
        raise RulesError(
            "bad_deal",
            say("The dealer is a seat from 0 to {last}, not {seat}.", last=count - 1, seat=quote(dealer)),
        )
    return dealer

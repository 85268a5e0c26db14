"""`Round`: the public face of a round's state."""

import random
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from teenpatti.base.errors import MoveError, RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.game.cards import HIDDEN, Cards, parse_cards, refuse_repeats
from teenpatti.game.hands.best_hand import read_board, read_hand
from teenpatti.game.round import play, showdown
from teenpatti.game.round.dealing import begin, check_seats, draw_pile_under, plan_for, shuffle, undealt
from teenpatti.game.round.moves import Offer, spell_out
from teenpatti.game.round.offers import menu_for, offers_for
from teenpatti.game.round.state import RoundState
from teenpatti.game.round.view import View, view_of
from teenpatti.game.rules import FRIENDLY, Rules
from teenpatti.game.variations import Variation, VariationLike


class Round(RoundState, frozen=True):
    """A round with all its secrets. Every change returns a new one; give players only `view(seat)`.

    Start one with `deal` or `with_cards`. `cards` and `players` are by seat. `to_act` is None once the round
    is over or while a `question` waits. `asker` asked for the sideshow that is waiting, or for the show.
    `pot` is everything paid in, also when over.

    >>> Round.with_cards([100, 100], ["Kd 9c 4h", "8s 8d 2c"]).play("show").points
    (98, 102)
    """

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
        """Shuffle, deal and take the boots.

        Args:
            points: What each of 2 to 10 seats has before the boot.
            rules: The house rules. By default, `friendly`.
            variation: A variation, its name or its fields.
            dealer: The dealer's seat. By default the last, so that seat 0 acts first.
            seed: A number or a generator. Without one, the operating system's randomness shuffles.

        Raises:
            RulesError: If a player can't pay the boot, or this many can't play these rules.

        >>> Round.deal([100, 100, 100], seed=1).pot
        3
        """
        rules, chosen = rules or FRIENDLY, Variation.of(variation)
        plan, dealer = plan_for(len(points), rules, chosen), check_seats(points, rules, dealer)
        if not isinstance(seed, random.Random):
            seed = random.SystemRandom() if seed is None else random.Random(seed)
        return begin(cls, points, rules, chosen, plan, dealer, *shuffle(plan, len(points), dealer, seed))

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
        deck: str | Iterable[str] = (),
    ) -> "Round":
        """Start with cards of your choice. To compare unknown ones, the round asks a `question`.

        Args:
            points: What each of 2 to 10 seats has before the boot.
            cards: A hand for each seat. Cards that are left out, None or `??` are unknown.
            board: The cards in the middle, if the variation has any.
            rules: The house rules. By default, `friendly`.
            variation: A variation, its name or its fields.
            dealer: The dealer's seat. By default the last, so that seat 0 acts first.
            deck: The deck's next cards, in a variation with swaps. Any that are left out are unknown.

        Raises:
            CardError: If a card is unreadable or repeated, or a hand is the wrong size.
            RulesError: If a player can't pay the boot, or this many can't play these rules.

        >>> Round.with_cards([100, 100], ["As Kd Qh", None]).cards
        (('As', 'Kd', 'Qh'), ('??', '??', '??'))
        """
        rules, chosen = rules or FRIENDLY, Variation.of(variation)
        plan, dealer = plan_for(len(points), rules, chosen), check_seats(points, rules, dealer)
        if cards is None:
            cards = [None] * len(points)
        if len(cards) != len(points):
            raise RulesError("bad_deal", say("Give one hand for each player."))
        unknown = (HIDDEN,) * plan.dealing.cards
        hands = tuple(unknown if hand is None else read_hand(hand, chosen, hidden=True) for hand in cards)
        shown = (HIDDEN,) * plan.dealing.board if board is None else read_board(board, chosen, hidden=True)
        top = parse_cards(deck, hidden=True, jokers=plan.dealing.printed_jokers)
        if top and (plan.moves.swap_boots is None or len(sum(hands, shown + top)) > len(plan.dealing.deck)):
            raise RulesError("bad_deal", say("The deck lists cards that this round can’t draw."))
        refuse_repeats(sum(hands, shown + top), plan.dealing.printed_jokers)
        pile = draw_pile_under(top, plan, len(points))
        return begin(cls, points, rules, chosen, plan, dealer, hands, shown, pile)

    @property
    def deck(self) -> Cards:
        """The undealt cards: top first in a variation with swaps, and otherwise in no useful order."""
        return undealt(self)

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat has now, winnings included."""
        return tuple(player.points for player in self.players)

    @property
    def gains(self) -> tuple[int, ...]:
        """What each seat has won, less what it has paid."""
        return tuple(player.won - player.paid for player in self.players)

    def offers(self, seat: int | None = None) -> tuple[Offer, ...]:
        """The moves open to a seat, with their prices. `leave` isn't listed.

        Args:
            seat: By default, the one to act.

        Raises:
            MoveError: If there is no such seat.

        >>> Round.deal([100, 100]).offers()[2]
        Offer(move='chaal', cost=1, max=2, step=1)
        """
        if seat is None:
            return () if self.to_act is None else offers_for(self, self.to_act)
        return offers_for(self, self._seat(seat))

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """A seat's `offers` spelled out, as `play` takes them.

        Args:
            seat: By default, the one to act.

        Raises:
            MoveError: If there is no such seat.

        >>> Round.deal([100, 100]).legal_moves()
        ['look', 'pack', 'chaal 1', 'chaal 2', 'show']
        """
        menu = menu_for(self, (self.to_act or 0) if seat is None else self._seat(seat))
        return [*menu.spelled] or spell_out(menu.offers)

    def play(self, move: str, seat: int | None = None) -> "Round":
        """The round after a move.

        Args:
            move: Such as "pack", "chaal 2" or "swap 3c". A bare "chaal" pays the price, and a bare
                "swap" gives up the least useful card.
            seat: Who makes it; by default, the one to act. Others can only look or leave.

        Raises:
            MoveError: If the move isn't legal now. The message lists those that are.

        >>> Round.deal([100, 100]).play("chaal 2").stake
        2
        """
        return play.play(self, (self.to_act or 0) if seat is None else self._seat(seat), move)

    def declare(self, winners: Iterable[int]) -> "Round":
        """The round after its `question` is answered. A side pot may bring another question.

        Args:
            winners: The seat with the best hand, or the seats that tie for it. If the question asks
                for the `worst` hand, the seats with that.

        Raises:
            MoveError: If there is no question, or a seat isn't in it.

        >>> Round.with_cards([100, 100]).play("show").declare([1]).points
        (98, 102)
        """
        return showdown.declare(self, tuple(winners))

    def turn_up(self, seat: int) -> "Round":
        """The finished round, with a seat's cards shown to everyone.

        Args:
            seat: Whose cards to show.

        Raises:
            MoveError: If the round isn't over, or there is no such seat.

        >>> Round.with_cards([9, 9], ["As Kd Qh", None]).play("pack").turn_up(0).view().cards[0]
        ('As', 'Kd', 'Qh')
        """
        if not self.over:
            raise MoveError("illegal_move", say("You can show your cards once the round is over."))
        return replace(self, volunteered=tuple(sorted({*self.volunteered, self._seat(seat)})))

    def view(self, seat: int | None = None) -> View:
        """All that one viewer may know.

        Args:
            seat: The viewer's seat, or None for a watcher.

        Raises:
            MoveError: If there is no such seat.

        >>> Round.deal([100, 100]).view(0).cards[0]
        ('??', '??', '??')
        """
        return view_of(self, None if seat is None else self._seat(seat))

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or not 0 <= seat < len(self.players):
            last = len(self.players) - 1
            raise MoveError(
                "illegal_move",
                say("There is no seat {seat}; they are 0 to {last}.", seat=quote(seat), last=last),
            )
        return seat

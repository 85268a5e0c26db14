"""What one seat may know. Everything that leaves the engine is copied here by name."""

from typing import TYPE_CHECKING

from msgspec import Struct

from teenpatti.game.cards import HIDDEN, Cards
from teenpatti.game.hands.best_hand import Hand, best_hand
from teenpatti.game.round.moves import Offer, Step, spell_out
from teenpatti.game.round.offers import offers_for
from teenpatti.game.round.state import Comparison, Ending, Player, Pot, Question, Seats
from teenpatti.game.rules import Rules
from teenpatti.game.variations import Variation

if TYPE_CHECKING:
    from teenpatti.game.round.round import Round


class View(Struct, frozen=True, gc=False):
    """A round as seat `you` knows it; `you` is None for a watcher. Unknown cards are `??`."""

    you: int | None
    rules: Rules
    variation: Variation
    dealer: int
    cards: tuple[Cards, ...]
    board: Cards
    players: tuple[Player, ...]
    bettors: Seats
    pot: int
    stake: int
    to_act: int | None
    asker: int | None
    offers: tuple[Offer, ...]
    history: tuple[Step, ...]
    comparisons: tuple[Comparison, ...]
    question: Question | None
    ending: Ending | None
    pots: tuple[Pot, ...]

    @property
    def over(self) -> bool:
        return bool(self.pots)

    def offer(self, move: str) -> Offer | None:
        """Your offer of this name, if you have it."""
        return next((offer for offer in self.offers if offer.move == move), None)

    def legal_moves(self) -> list[str]:
        return spell_out(self.offers)

    def hand(self, seat: int | None = None) -> Hand | None:
        """A seat's hand, by default yours, if you know its cards."""
        seat = self.you if seat is None else seat
        if seat is None or HIDDEN in self.cards[seat] or HIDDEN in self.board:
            return None
        return best_hand(self.cards[seat], self.variation, self.board, self.rules.a23)


def became_board(view: View, seat: int) -> bool:
    """Whether a seat's cards went to the board when it packed, and so are no longer a hand."""
    return view.variation.packs_replace_board and view.players[seat].status == "packed"


def view_of(round: "Round", seat: int | None) -> View:
    return View(
        seat,
        round.rules,
        round.variation,
        round.dealer,
        known_cards(round, seat),
        round.board,
        round.players,
        round.bettors,
        round.pot,
        round.stake,
        round.to_act,
        round.asker,
        () if seat is None else offers_for(round, seat),
        round.history,
        tuple([_known_comparison(comparison, seat) for comparison in round.comparisons]),
        round.question,
        round.ending,
        round.pots,
    )


def known_cards(round: "Round", seat: int | None) -> tuple[Cards, ...]:
    variation = round.variation
    face_down = (HIDDEN,) * (variation.cards - variation.face_up)
    if variation.face_up:
        known = [cards[: variation.face_up] + face_down for cards in round.cards]
    else:
        known = [face_down] * len(round.cards)
    for other in _seats_known(round, seat):
        known[other] = round.cards[other]
    return tuple(known)


def _seats_known(round: "Round", seat: int | None) -> list[int]:
    known = [*round.shown, *round.volunteered] if round.ending else []
    if round.variation.packs_replace_board:
        known += [other for other, player in enumerate(round.players) if player.status == "packed"]
    if seat is not None:
        player = round.players[seat]
        if player.seen or player.status == "packed" or round.pots:
            known.append(seat)
        for comparison in round.comparisons:
            if seat in comparison.seats:
                known += comparison.seats
    return known


def _known_comparison(comparison: Comparison, seat: int | None) -> Comparison:
    """Bystanders learn who packed after a sideshow, but not that it was a tie."""
    if comparison.kind == "showdown" or seat in comparison.seats or len(comparison.outcome) > 1:
        return comparison
    asker, asked = comparison.seats
    return Comparison(comparison.kind, comparison.seats, ((asked,), (asker,)), comparison.board)

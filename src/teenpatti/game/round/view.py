"""What one seat may know. Everything that leaves the engine is copied here by name."""

from msgspec import Struct

from teenpatti.game.cards import HIDDEN, Cards
from teenpatti.game.hands.best_hand import Hand, best_hand
from teenpatti.game.round.moves import Offer, Step, spell_out
from teenpatti.game.round.offers import offers_for
from teenpatti.game.round.state import Comparison, Ending, Player, Pot, Question, RoundState, Seats
from teenpatti.game.rules import Rules
from teenpatti.game.variations import Variation, plan_of


class View(Struct, frozen=True, gc=False):
    """A round as seat `you` knows it; `you` is None for a watcher. Unknown cards are `??`.

    `offers` are your legal moves, and the other fields are as in `Round`.
    """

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
        """Whether the pot has been paid out."""
        return bool(self.pots)

    def offer(self, move: str) -> Offer | None:
        """Your offer of a move, or None if you can't make it.

        Args:
            move: The move's name, such as "chaal".

        >>> from teenpatti import Round
        >>> Round.deal([100, 100]).view(0).offer("show").cost
        1
        """
        return next((offer for offer in self.offers if offer.move == move), None)

    def legal_moves(self) -> list[str]:
        """Your offers spelled out, as `Round.play` takes them.

        >>> from teenpatti import Round
        >>> Round.deal([100, 100]).view(1).legal_moves()
        ['look']
        """
        return spell_out(self.offers)

    def hand(self, seat: int | None = None) -> Hand | None:
        """A seat's hand, or None if you don't know its cards.

        Args:
            seat: By default, yours.

        >>> from teenpatti import Round
        >>> Round.with_cards([9, 9], ["8s 8d 2c", None]).play("look").view(0).hand().category
        <Category.PAIR: 'pair'>
        """
        seat = self.you if seat is None else seat
        if seat is None or HIDDEN in self.cards[seat] or HIDDEN in self.board:
            return None
        plan = plan_of(self.variation)
        if plan.dealing.shared_board and self.cards[seat] == self.board:  # packed, and now the board
            return None
        return best_hand(self.cards[seat], plan, self.board, self.rules.a23)


def became_board(view: View, seat: int) -> bool:
    """Whether a seat's cards went to the board when it packed, and so are no longer a hand."""
    return plan_of(view.variation).dealing.packs_replace_board and view.players[seat].status == "packed"


def view_of(round: RoundState, seat: int | None) -> View:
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


def known_cards(round: RoundState, seat: int | None) -> tuple[Cards, ...]:
    face_up = round.plan.sight.face_up
    face_down = (HIDDEN,) * (round.plan.dealing.cards - face_up)
    if face_up:
        known = [cards[:face_up] + face_down for cards in round.cards]
    else:
        known = [face_down] * len(round.cards)
    for other in _seats_known(round, seat):
        known[other] = round.cards[other]
    return tuple(known)


def _seats_known(round: RoundState, seat: int | None) -> list[int]:
    known = [*round.shown, *round.volunteered] if round.ending else []
    if round.plan.sight.on_forehead and (seat is not None or round.pots):
        known += [other for other in range(len(round.players)) if other != seat]
    if round.plan.dealing.packs_replace_board:
        known += [other for other, player in enumerate(round.players) if player.status == "packed"]
    if seat is not None:
        player = round.players[seat]
        if player.seen or player.status == "packed" or round.pots:
            known.append(seat)
        for comparison in round.comparisons:
            if seat in comparison.seats:
                known += [other for other in comparison.seats if not _swapped_since(round, other, seat)]
    return known


def _swapped_since(round: RoundState, holder: int, seat: int) -> bool:
    """Whether a hand has changed since `seat` last saw it in a sideshow."""
    for step in reversed(round.history) if round.swaps else ():
        if step.move == "accept" and {step.seat, step.other} == {holder, seat}:
            break
        if step.move == "swap" and step.seat == holder:
            return True
    return False


def _known_comparison(comparison: Comparison, seat: int | None) -> Comparison:
    """Bystanders learn who packed after a sideshow, but not that it was a tie."""
    if comparison.kind == "showdown" or seat in comparison.seats or len(comparison.outcome) > 1:
        return comparison
    asker, asked = comparison.seats
    return Comparison(comparison.kind, comparison.seats, ((asked,), (asker,)), comparison.board)

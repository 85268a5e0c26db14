"""What each move does to a round."""

from msgspec.structs import replace

from teenpatti.base.errors import MoveError
from teenpatti.base.phrase import say
from teenpatti.game.cards import HIDDEN, Card
from teenpatti.game.hands.best_hand import least_useful
from teenpatti.game.round.moves import Step, card_to_swap, not_a_move, parse_move
from teenpatti.game.round.offers import bettor_before, menu_for, offers_for, refusal
from teenpatti.game.round.showdown import compare_sideshow, finish, move_on
from teenpatti.game.round.state import Player, R, RoundState, Swap
from teenpatti.game.round.turns import bettor_after, pack, with_player


def play(round: R, seat: int, typed: str) -> R:
    if not isinstance(typed, str):
        raise not_a_move(typed)
    move, amount = menu_for(round, seat).spelled.get(typed) or _read(round, seat, typed)
    if move == "chaal" or move == "sideshow":
        return _bet(round, seat, move, amount)
    if move == "pack":
        return move_on(pack(round, Step(seat, move)), seat)
    if move == "look":
        players = with_player(round, seat, replace(round.players[seat], seen=True))
        return replace(round, players=players, history=(*round.history, Step(seat, move)))
    if move == "leave":
        return _leave(round, seat)
    if move == "swap":
        return _swap(round, seat, card_to_swap(typed), amount)
    if round.asker is not None:
        return _answer(round, seat, move, round.asker)
    return _last_payment(round, seat, move, amount)


def _read(round: RoundState, seat: int, typed: str) -> tuple[str, int]:
    """The name and cost of a move that the menu doesn't spell that way. Raises MoveError if it is illegal."""
    move, amount = parse_move(typed)
    if move == "leave" and round.to_act is not None and seat in round.bettors:
        return move, 0
    for offer in offers_for(round, seat):
        if offer.move == move and (amount is None or amount in offer.amounts):
            return move, amount or offer.cost
    raise refusal(round, seat, move if amount is None else f"chaal {amount}")


def _bet(round: R, seat: int, move: str, amount: int) -> R:
    """A chaal or a sideshow."""
    player, rules = round.players[seat], round.rules
    stake = amount // 2 if player.seen else amount
    raised = stake > round.stake
    asked = bettor_before(round, seat) if move == "sideshow" else None
    player = Player(player.points - amount, player.paid + amount, "betting", player.seen, player.bets + 1)
    round = replace(
        round,
        players=with_player(round, seat, player),
        pot=round.pot + amount,
        stake=stake,
        to_act=bettor_after(round, seat) if asked is None else asked,
        bets=round.bets + 1,
        raises=round.raises + raised,
        asker=None if asked is None else seat,
        history=(*round.history, Step(seat, move, amount, player.seen, stake, raised, asked)),
    )
    if _at_pot_limit(round):
        return finish(round, "pot_limit")
    if round.bets == rules.bet_limit:
        return finish(round, "bet_limit")
    return round


def _last_payment(round: R, seat: int, move: str, amount: int) -> R:
    """A show or an all-in."""
    player, pot = round.players[seat], round.pot + amount
    player = replace(player, points=player.points - amount, paid=player.paid + amount)
    round = replace(
        round, pot=pot, history=(*round.history, Step(seat, move, amount, player.seen, round.stake))
    )
    if move == "show":
        return finish(replace(round, players=with_player(round, seat, player)), "show", asker=seat)
    round = replace(
        round,
        players=with_player(round, seat, replace(player, status="all_in", all_in_pot=pot)),
        bettors=tuple(other for other in round.bettors if other != seat),
    )
    return finish(round, "pot_limit") if _at_pot_limit(round) else move_on(round, seat)


def _swap(round: R, seat: int, card: Card | None, cost: int) -> R:
    """The deck's next card takes the place of one in the hand. It is no bet, and the turn stays."""
    player, hand = round.players[seat], round.cards[seat]
    if card is None:
        card = (
            HIDDEN
            if HIDDEN in hand + round.board
            else least_useful(hand, round.plan, round.board, round.rules.a23)
        )
    if card in hand:
        place = hand.index(card)
        hand = (*hand[:place], round.draw_pile[0], *hand[place + 1 :])
    elif card == HIDDEN == round.draw_pile[0]:
        place = 0  # neither card is known, so the hand stays as it is written
    else:
        raise MoveError("illegal_move", say("Name one of your own cards to swap."))
    round = replace(
        round,
        cards=(*round.cards[:seat], hand, *round.cards[seat + 1 :]),
        draw_pile=round.draw_pile[1:],
        swaps=(*round.swaps, Swap(seat, place, card)),
        players=with_player(
            round, seat, replace(player, points=player.points - cost, paid=player.paid + cost)
        ),
        pot=round.pot + cost,
        history=(*round.history, Step(seat, "swap", cost, player.seen, round.stake)),
    )
    return finish(round, "pot_limit") if _at_pot_limit(round) else round


def _at_pot_limit(round: RoundState) -> bool:
    return round.rules.pot_limit is not None and round.pot >= round.rules.pot_limit


def _answer(round: R, seat: int, move: str, asker: int) -> R:
    round = replace(round, history=(*round.history, Step(seat, move, other=asker)))
    if move == "accept":
        return compare_sideshow(round, asker, seat)
    return move_on(replace(round, refusals=(*round.refusals, (seat, asker))), asker)


def _leave(round: R, seat: int) -> R:
    left = pack(round, Step(seat, "leave"))
    if round.asker is not None:
        return move_on(left, round.asker) if seat in (round.asker, round.to_act) else left
    too_few = len(left.bettors) < round.plan.moves.show_between
    return move_on(left, seat) if seat == round.to_act or too_few else left

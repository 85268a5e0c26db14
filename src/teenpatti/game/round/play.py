"""What each move does to a round."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from teenpatti.game.round.moves import Step, not_a_move, parse_move
from teenpatti.game.round.offers import bettor_before, offers_for, refusal
from teenpatti.game.round.showdown import compare_sideshow, finish, move_on
from teenpatti.game.round.state import Player
from teenpatti.game.round.turns import bettor_after, pack, with_player

if TYPE_CHECKING:
    from teenpatti.game.round.round import Round


def play(round: "Round", seat: int, typed: str) -> "Round":
    if not isinstance(typed, str):
        raise not_a_move(typed)
    move, amount = parse_move(typed)
    if move == "leave" and round.to_act is not None and seat in round.bettors:
        return _leave(round, seat, round.to_act)
    for offer in offers_for(round, seat):
        if offer.move == move and (move != "chaal" or amount in offer.amounts):
            break
    else:
        raise refusal(round, seat, f"chaal {amount}" if move == "chaal" else move)

    if move == "chaal":
        return _bet(round, seat, move, amount)
    if move == "look":
        players = with_player(round, seat, replace(round.players[seat], seen=True))
        return replace(round, players=players, history=(*round.history, Step(seat, move)))
    if move == "pack":
        return move_on(pack(round, Step(seat, move)), seat)
    if move == "sideshow":
        return _bet(round, seat, move, offer.cost)
    if round.asker is not None:
        return _answer(round, seat, move, round.asker)
    return _last_payment(round, seat, move, offer.cost)


def _bet(round: "Round", seat: int, move: str, amount: int) -> "Round":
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
    if rules.pot_limit is not None and round.pot >= rules.pot_limit:
        return finish(round, "pot_limit")
    if round.bets == rules.bet_limit:
        return finish(round, "bet_limit")
    return round


def _last_payment(round: "Round", seat: int, move: str, amount: int) -> "Round":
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
    if round.rules.pot_limit is not None and pot >= round.rules.pot_limit:
        return finish(round, "pot_limit")
    return move_on(round, seat)


def _answer(round: "Round", seat: int, move: str, asker: int) -> "Round":
    round = replace(round, history=(*round.history, Step(seat, move, other=asker)))
    if move == "accept":
        return compare_sideshow(round, asker, seat)
    return move_on(replace(round, refusals=(*round.refusals, (seat, asker))), asker)


def _leave(round: "Round", seat: int, to_act: int) -> "Round":
    left = pack(round, Step(seat, "leave"))
    if round.asker is not None:
        return move_on(left, round.asker) if seat in (round.asker, to_act) else left
    return move_on(left, seat) if seat == to_act or len(left.bettors) == 1 else left

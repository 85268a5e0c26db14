"""Legality, decided once. Buttons, bots, action masks and validation all come from `offers_for`."""

from teenpatti.base.errors import MoveError
from teenpatti.base.phrase import say
from teenpatti.game.round.moves import Offer
from teenpatti.game.round.state import RoundState

LOOK = Offer("look", 0)
PACK = Offer("pack", 0)
ACCEPT = Offer("accept", 0)
REFUSE = Offer("refuse", 0)


def offers_for(round: RoundState, seat: int) -> tuple[Offer, ...]:
    """Every move open to a seat now, except `leave`."""
    player = round.players[seat]
    if round.to_act is None or player.status == "packed":
        return ()
    allowed = round.plan.moves
    if seat != round.to_act:
        return () if player.seen or not allowed.look else (LOOK,)
    rules = round.rules
    if round.asker is not None:
        limit = rules.refusal_limit
        spent = limit is not None and round.refusals.count((seat, round.asker)) >= limit
        return (ACCEPT,) if spent else (ACCEPT, REFUSE)

    offers: tuple[Offer, ...]
    if player.seen:
        offers, unit = (PACK,), 2
        if allowed.swap_boots is not None:
            offers += _swap_offer(round, seat, allowed.swap_boots * rules.boot)
    elif not allowed.look:
        offers, unit = (PACK,), 1
    else:
        offers, unit = (LOOK, PACK), 1
        if rules.blind_limit is not None and player.bets >= rules.blind_limit:
            return offers
    stake = round.stake
    price = stake * unit
    if player.points < price:
        return (*offers, Offer("all-in", player.points)) if rules.short_stack == "all_in" else offers

    top = 2 * stake if player.points >= 2 * price else player.points // unit
    if rules.stake_limit is not None and top > rules.stake_limit:
        top = rules.stake_limit
    if round.raises == rules.raise_limit:
        top = stake
    if rules.raises == "range":
        chaal = Offer("chaal", price, top * unit, unit)
    else:
        chaal = Offer("chaal", price, 2 * price if top == 2 * stake else price, price)

    if len(round.bettors) == allowed.show_between:
        if rules.seen_shows_blind or not player.seen or _all_seen(round):
            return (*offers, chaal, Offer("show", price))
    elif player.seen and allowed.sideshow and _may_ask_for_sideshow(round, seat):
        return (*offers, chaal, Offer("sideshow", price))
    return (*offers, chaal)


def _may_ask_for_sideshow(round: RoundState, seat: int) -> bool:
    rule, asked = round.rules.sideshow, round.players[bettor_before(round, seat)]
    if rule == "off" or not asked.seen or not asked.bets:
        return False
    return rule == "both_seen" or _all_seen(round)


def _all_seen(round: RoundState) -> bool:
    return all(round.players[seat].seen for seat in round.bettors)


def _swap_offer(round: RoundState, seat: int, cost: int) -> tuple[Offer, ...]:
    swapped = any(swap.seat == seat for swap in round.swaps)
    return () if swapped or round.players[seat].points < cost else (Offer("swap", cost),)


def bettor_before(round: RoundState, seat: int) -> int:
    """The nearest bettor anticlockwise from a bettor."""
    return round.bettors[round.bettors.index(seat) - 1]


def refusal(round: RoundState, seat: int, move: str) -> MoveError:
    """Why a move isn't on offer, and what is."""
    player = round.players[seat]
    if round.over:
        reason = say("The round is over.")
    elif round.question:
        reason = say("Say who has the best hand first.")
    elif player.status == "packed":
        reason = say("You have packed, so you have no more moves in this round.")
    elif move == "look" and player.seen:
        reason = say("You have already looked.")
    elif player.status == "all_in":
        reason = say("You are all-in, so you take no more turns in this round.")
    elif seat != round.to_act:
        reason = say("It isn’t your turn. Until it is, you can only look or leave.")
    else:
        allowed = [str(offer) for offer in offers_for(round, seat)]
        reason = say("You can’t play {move} now. You can play: {allowed}.", move=move, allowed=allowed)
    return MoveError("illegal_move", reason)

"""Legality, decided once. Buttons, bots, action masks and validation all come from `menu_for`."""

from functools import lru_cache

from msgspec import Struct

from teenpatti.base.errors import MoveError
from teenpatti.base.phrase import say
from teenpatti.game.round.moves import Offer
from teenpatti.game.round.state import RoundState
from teenpatti.game.rules import Rules

MOST_SPELLED = 20  # amounts of a chaal. A ranged raise can have millions.


class Menu(Struct, frozen=True, gc=False):
    """A seat's `offers`. Unless they are too many, `spelled` has each move's name and cost, by its text."""

    offers: tuple[Offer, ...]
    spelled: dict[str, tuple[str, int]]


def _menu(*offers: Offer) -> Menu:
    if any(len(offer.amounts) > MOST_SPELLED for offer in offers):
        return Menu(offers, {})
    spelled = {
        text: (offer.move, amount)
        for offer in offers
        for text, amount in zip(offer.spell_out(), offer.amounts, strict=True)
    }
    return Menu(offers, spelled)


LOOK, PACK, ACCEPT, REFUSE = (Offer(move, 0) for move in ("look", "pack", "accept", "refuse"))
_NOTHING, _MAY_LOOK, _MUST_LOOK = _menu(), _menu(LOOK), _menu(LOOK, PACK)
_MAY_REFUSE, _MUST_ACCEPT = _menu(ACCEPT, REFUSE), _menu(ACCEPT)
_latest: tuple[RoundState | None, int, Menu] = None, 0, _NOTHING


def offers_for(round: RoundState, seat: int) -> tuple[Offer, ...]:
    """Every move open to a seat now, except `leave`."""
    return menu_for(round, seat).offers


def menu_for(round: RoundState, seat: int) -> Menu:
    """`offers_for`, with the moves spelled out. The latest is kept, as a move mostly follows a listing."""
    global _latest
    kept_round, kept_seat, menu = _latest
    if round is not kept_round or seat != kept_seat:
        menu = _work_out(round, seat)
        _latest = round, seat, menu
    return menu


def _work_out(round: RoundState, seat: int) -> Menu:
    player, rules, allowed = round.players[seat], round.rules, round.plan.moves
    seen = player.seen
    may_look = allowed.look and not seen
    if seat != round.to_act:
        return _MAY_LOOK if may_look and round.to_act is not None and player.status != "packed" else _NOTHING
    if round.asker is not None:
        limit = rules.refusal_limit
        spent = limit is not None and round.refusals.count((seat, round.asker)) >= limit
        return _MUST_ACCEPT if spent else _MAY_REFUSE
    if may_look and rules.blind_limit is not None and player.bets >= rules.blind_limit:
        return _MUST_LOOK

    challenge = None
    if len(round.bettors) == allowed.show_between:
        if rules.seen_shows_blind or not seen or _all_seen(round):
            challenge = "show"
    elif seen and allowed.sideshow and _may_ask_for_sideshow(round, seat):
        challenge = "sideshow"
    swap_cost = (
        _swap_cost(round, seat, allowed.swap_boots) if seen and allowed.swap_boots is not None else None
    )
    # No bet is over four stakes, so richer players can all share one menu.
    points = player.points if player.points < 4 * round.stake else 4 * round.stake
    may_raise = round.raises != rules.raise_limit
    return _priced(rules, round.stake, points, seen, may_look, may_raise, challenge, swap_cost)


@lru_cache(maxsize=1024)
def _priced(
    rules: Rules,
    stake: int,
    points: int,
    seen: bool,
    may_look: bool,
    may_raise: bool,
    challenge: str | None,
    swap_cost: int | None,
) -> Menu:
    """The menu of a player whose turn it is to bet. The same few come up in round after round."""
    offers = [LOOK, PACK] if may_look else [PACK]
    if swap_cost is not None:
        offers.append(Offer("swap", swap_cost))
    unit = 2 if seen else 1
    price = stake * unit
    if points < price:
        return _menu(*offers, Offer("all-in", points)) if rules.short_stack == "all_in" else _menu(*offers)

    top = min(2 * stake if may_raise else stake, points // unit, rules.stake_limit or 2 * stake)
    if rules.raises == "range":
        offers.append(Offer("chaal", price, top * unit, unit))
    else:
        offers.append(Offer("chaal", price, 2 * price if top == 2 * stake else price, price))
    if challenge:
        offers.append(Offer(challenge, price))
    return _menu(*offers)


def _may_ask_for_sideshow(round: RoundState, seat: int) -> bool:
    rule, asked = round.rules.sideshow, round.players[bettor_before(round, seat)]
    if rule == "off" or not asked.seen or not asked.bets:
        return False
    return rule == "both_seen" or _all_seen(round)


def _all_seen(round: RoundState) -> bool:
    return all(round.players[seat].seen for seat in round.bettors)


def _swap_cost(round: RoundState, seat: int, boots: int) -> int | None:
    """What a swap costs, or None if the seat has had its one or can't pay."""
    cost, swapped = boots * round.rules.boot, any(swap.seat == seat for swap in round.swaps)
    return None if swapped or round.players[seat].points < cost else cost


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

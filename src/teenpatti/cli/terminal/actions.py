"""What each key does just now. Moves come only from the view's offers."""

from typing import Any

from msgspec import Struct

from teenpatti.game.cards import HIDDEN
from teenpatti.game.round.moves import Offer
from teenpatti.table import TableView

_MOVE_KEYS = {
    "look": "l",
    "pack": "p",
    "show": "s",
    "sideshow": "s",
    "all-in": "a",
    "accept": "y",
    "refuse": "n",
}


class Action(Struct, frozen=True):
    """A table `command` with its `fields`. The terminal itself carries out one that has none."""

    label: str
    command: str | None = None
    fields: dict[str, Any] = {}


def raises(view: TableView) -> range:
    """What the viewer could pay to raise."""
    return next((offer.amounts[1:] for offer in view.offers if offer.move == "chaal"), range(0))


def actions(view: TableView, raise_to: int | None) -> dict[str, Action]:
    """By key. `raise_to` is the raise that the player has picked; without one, it is the largest."""
    if view.you is None:
        return {}
    found = {}
    if view.seats[view.you].absent in ("sitting_out", "left"):
        found["i"] = Action("sit in", "sit_in")
    if view.paused:
        return found | ({"Enter": Action("resume", "resume")} if view.your_id == view.host else {})
    if view.phase != "playing":
        return _between_rounds(view, view.you) | found
    for offer in view.offers:
        found |= _moves(view, offer, raise_to)
    if view.coach and view.to_act == view.you:
        found["h"] = Action("hint")
    return found


def _moves(view: TableView, offer: Offer, raise_to: int | None) -> dict[str, Action]:
    def move(label: str, typed: str) -> Action:
        return Action(label, "move", {"turn": view.turn, "move": typed})

    if offer.move == "swap" and view.you is not None:
        cards = view.seats[view.you].cards or ()
        if not cards or HIDDEN in cards:  # real cards
            return {"1": move(f"swap for {offer.cost}", "swap")}
        keys = {str(place): move("", f"swap {card}") for place, card in enumerate(cards, 1)}
        return keys | {f"1-{len(cards)}": Action(f"swap for {offer.cost}")}
    if offer.move != "chaal":
        key = _MOVE_KEYS.get(offer.move)  # a later release's server may offer other moves
        return {key: move(f"{offer.move} {offer.cost or ''}".strip(), offer.move)} if key else {}
    found = {"c": move(f"chaal {offer.cost}", f"chaal {offer.cost}")}
    if amounts := raises(view):
        amount = raise_to or amounts[-1]
        found["r"] = move(f"raise {amount}{' (-/+)' if len(amounts) > 1 else ''}", f"chaal {amount}")
        found |= dict.fromkeys("-+", Action(""))
    return found


def _between_rounds(view: TableView, you: int) -> dict[str, Action]:
    found, seat = {}, view.seats[you]
    hosting, choosing = view.your_id == view.host, view.next_dealer == you and view.choices
    if view.no_deal is None and (hosting or choosing):
        found["Enter"] = Action("deal", "deal")
    if choosing and view.choices and view.next_variation and len(view.choices) > 1 and view.phase != "over":
        ids = [choice.id for choice in view.choices]
        place = ids.index(view.next_variation.id) if view.next_variation.id in ids else -1
        found["o"] = Action("other variation", "choose_variation", {"variation": ids[(place + 1) % len(ids)]})
    if hosting and seat.absent == "no_points" and view.end in (None, "no_points"):
        points = view.settings["starting_points"]
        found["t"] = Action(f"top up {points}", "top_up", {"player": seat.id, "points": points})
    return found

"""The game's moves as numbers, at two levels of detail.

An *action* is one exact move. PettingZoo and OpenSpiel use these numbers, and they are public.
A *choice* is a group of actions that a built-in bot doesn't tell apart, such as raises of every size.
The expert's book and network are stored by choice. So neither set of numbers may change.
"""

from teenpatti.game.round.moves import Step
from teenpatti.game.round.view import View

CHOICES = 7
LOOK, PACK, STAY, RAISE, COMPARE, ACCEPT, REFUSE = range(CHOICES)
SWAP = CHOICES  # decided before any other, so the book and the network have no place for it

# Each move and its choice, in the order of their action numbers.
_CHOICE_OF = {
    "look": LOOK,
    "pack": PACK,
    "show": COMPARE,
    "sideshow": COMPARE,
    "accept": ACCEPT,
    "refuse": REFUSE,
    "all-in": STAY,
    "chaal": STAY,
    "swap": SWAP,
}
ACTIONS = tuple(move for move in _CHOICE_OF if move != "swap")  # an `Encoding` numbers the swaps
CHAAL = ACTIONS.index("chaal")  # at the price; CHAAL + k is the k-th raise, and its choice is RAISE


def legal_actions(view: View) -> list[int]:
    """The actions for the view's offers other than a swap, in rising order."""
    offers = [offer for offer in view.offers if offer.move in ACTIONS]
    return sorted(ACTIONS.index(offer.move) + size for offer in offers for size in range(len(offer.amounts)))


def move_for_action(view: View, action: int) -> str:
    """A legal action as `Round.play` takes it."""
    chaal = view.offer("chaal")
    return f"chaal {chaal.amounts[action - CHAAL]}" if chaal and action >= CHAAL else ACTIONS[action]


def action_name(action: int) -> str:
    """A name for an action whose price isn't known."""
    return ACTIONS[action] if action <= CHAAL else f"raise {action - CHAAL}"


def legal_choices(view: View) -> int:
    """The choices for the view's offers, with one bit set for each."""
    bits = 0
    for offer in view.offers:
        bits |= 1 << _CHOICE_OF[offer.move] | (len(offer.amounts) > 1) << RAISE
    return bits


def move_for_choice(view: View, choice: int) -> str:
    """A legal choice as `Round.play` takes it. A raise is the biggest allowed."""
    if choice == STAY:
        return stay(view)
    if choice == RAISE:
        return top_raise(view)
    return next(offer.move for offer in view.offers if _CHOICE_OF[offer.move] == choice)


def choice_of(view: View, move: str) -> int:
    """The choice that a legal move belongs to."""
    choice = _CHOICE_OF[move.partition(" ")[0]]
    return RAISE if choice == STAY and move != stay(view) else choice


def priced(view: View, move: str) -> str:
    """A bot's move as `legal_moves` writes it, where it is a bare chaal."""
    return stay(view) if move == "chaal" and view.offer("chaal") else move


def move_made(step: Step) -> str:
    """A step of a round's history as `Round.play` takes it."""
    return f"chaal {step.paid}" if step.move == "chaal" else step.move


def stay(view: View) -> str:
    """The cheapest way to stay in: a chaal at the price, or failing that an all-in, a look or a pack."""
    if chaal := view.offer("chaal"):
        return f"chaal {chaal.cost}"
    return next(move for move in ("accept", "all-in", "look", "pack") if view.offer(move))


def top_raise(view: View) -> str:
    """The biggest chaal on offer, or failing that, `stay`."""
    chaal = view.offer("chaal")
    return f"chaal {chaal.max}" if chaal else stay(view)

"""Bots: from one seat's view to a move."""

from collections.abc import Mapping
from importlib import import_module

from teenpatti.base.errors import TeenPattiError, quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import find_name, suggest
from teenpatti.bots.base import Bot, MixedBot, cause_of
from teenpatti.bots.cast import RIVALS

__all__ = ["BOTS", "LEVELS", "RIVALS", "Bot", "MixedBot", "load_bot", "make_bot"]

_RIVAL = "cast.characters:Rival"  # one class plays them all, and is told which
# Named rather than imported, so that NumPy loads only when a bot needs it.
_CLASSES = {
    "random": "simple:RandomBot",
    "caller": "simple:Caller",
    "maniac": "simple:Maniac",
    "threshold": "rule_of_thumb:Threshold",
    "equity": "rule_of_thumb:Equity",
    "beginner": "rule_of_thumb:Beginner",
    "steady": "rule_of_thumb:Steady",
    "expert": "expert:Expert",
    **dict.fromkeys(RIVALS, _RIVAL),
    "kesar": "expert:Expert",
}

BOTS = tuple(_CLASSES)
LEVELS: Mapping[str, str] = {"easy": "beginner", "medium": "steady", "expert": "expert"}


def make_bot(name: str) -> MixedBot:
    """Make a built-in bot. This is safe for a name that came over the network.

    Args:
        name: A name in `BOTS` or a level in `LEVELS`, in any letter case.

    Raises:
        TeenPattiError: `unknown_bot`, if there is no such bot.

    >>> make_bot("caller").probabilities(Round.deal([100, 100]).view(0))
    {'chaal 1': 1.0}
    """
    found = find_name(name, BOTS, LEVELS)
    if found is None:
        hint = suggest(name, BOTS, LEVELS)
        raise TeenPattiError(
            "unknown_bot", say("There is no bot {name}. {hint}", name=quote(name), hint=hint)
        )
    module, _, attribute = _CLASSES[found].partition(":")
    kind = getattr(import_module(f"{__name__}.{module}"), attribute)
    bot: MixedBot = kind(found) if _CLASSES[found] == _RIVAL else kind()
    return bot


def load_bot(name: str) -> Bot:
    """Make a built-in bot, or one of your own. This imports code, so never pass it a stranger's text.

    Args:
        name: What `make_bot` takes, or `module:Class` for a class that needs no arguments.

    Raises:
        TeenPattiError: `unknown_bot`, or `bad_bot` if the class can't be made or has no `choose`.

    >>> isinstance(load_bot("teenpatti.bots.expert:Expert"), Bot)
    True
    """
    if ":" not in name:
        return make_bot(name)
    module, _, attribute = name.partition(":")
    try:
        bot = getattr(import_module(module.removesuffix(".py")), attribute)()
    except Exception as error:  # the user's own code, which may raise anything
        cause = cause_of(error)
        raise TeenPattiError(
            "bad_bot", say("The bot {name} could not be loaded. {cause}", name=quote(name), cause=cause)
        ) from error
    if not isinstance(bot, Bot):
        raise TeenPattiError("bad_bot", say("The bot {name} has no choose(view, rng).", name=quote(name)))
    return bot

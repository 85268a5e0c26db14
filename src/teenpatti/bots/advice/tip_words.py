"""A hint's first sentence where a rival's tip has a say."""

from teenpatti.base.phrase import Phrase, say
from teenpatti.bots.actions import RAISE, STAY


def as_the_tip_says(button: Phrase, choice: int, rival: str, *, worth_it: bool) -> Phrase:
    """The habit that makes this the move. A bet that the figures say isn't `worth_it` owns up to that."""
    if choice == RAISE and not worth_it:
        return say(
            "Choose {button}, as a bluff: your chance is low, but this rival often packs here.", button=button
        )
    if choice == STAY and not worth_it:
        return say(
            "Choose {button} and wait: your chance is low, but this rival may pack or give their cards away.",
            button=button,
        )
    if rival == "rasgulla":
        return say("Choose {button}: this rival never packs, so only good cards win.", button=button)
    if rival == "mirchi":
        return say(
            "Choose {button}: this rival raises with bad cards, and chaals with good ones.", button=button
        )
    if rival == "bhujia":
        return say(
            "Choose {button}: this rival loves to play blind, so bet only on good cards.", button=button
        )
    if rival == "pakora":
        return say("Choose {button}: this rival loves sideshows, so bet only on good cards.", button=button)
    if rival == "papad":
        return say("Choose {button}: this rival usually packs when you raise.", button=button)
    if choice == STAY:
        return say("Choose {button} and wait: this rival’s bets give their cards away.", button=button)
    if rival == "imli":
        return say(
            "Choose {button}: this rival raises with fair cards, and only chaals with the best.",
            button=button,
        )
    if choice == RAISE:
        return say("Choose {button}: with a good hand, this rival would have raised.", button=button)
    return say("Choose {button}: this rival raised, and never bluffs.", button=button)


def despite_the_tip(button: Phrase, tipped: int) -> Phrase:
    if tipped in (STAY, RAISE):
        return say(
            "Choose {button}: the tip is to bet, but this time you are probably behind.", button=button
        )
    return say("Choose {button}: the tip is to pack, but this pot is worth the price.", button=button)

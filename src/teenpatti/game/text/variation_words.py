"""A variation's title and rule in plain words."""

from teenpatti.base.phrase import Phrase, say, say_count, say_saved
from teenpatti.game.cards import HIDDEN, RANKS, SUIT_SYMBOLS, Cards, pretty_rank
from teenpatti.game.variations import TITLES, Variation

_OWN_TITLE = say_saved("title.own", "{name}")


def variation_title(variation: Variation) -> Phrase:
    return TITLES.get(variation) or _OWN_TITLE.fill(name=variation.name)


def variation_rule(variation: Variation) -> Phrase:
    """A variation's rule in a line, built from its parts so that a family's own gets one too."""
    parts = []
    if variation.cards != 3:
        parts.append(say_count("One card each.", "{count} cards each.", variation.cards))
    if variation.face_up:
        parts.append(
            say_count(
                "Everyone’s first card is dealt face up.",
                "Everyone’s first {count} cards are dealt face up.",
                variation.face_up,
            )
        )
    if variation.shared_board:
        parts.append(say("The board is part of everyone’s hand."))
    if variation.pool > 3:
        parts.append(say("Your best three play."))
    if fixed := _fixed_wilds(variation):
        parts.append(say("Wild cards: {wilds}.", wilds=fixed))
    if variation.wild_board == "rank":
        parts.append(say("Cards of the same rank as a board card are wild."))
    if variation.wild_board == "suit":
        parts.append(say("Cards of the same suit as a board card are wild."))
    if variation.packs_replace_board:
        parts.append(say("Each packed hand becomes the new board."))
    if variation.wild_own == "lowest":
        parts.append(say("The lowest rank in your own hand is wild."))
    if variation.wild_own == "highest":
        parts.append(say("The highest rank in your own hand is wild."))
    if variation.order == "lowest":
        parts.append(say("The lowest hand wins."))
    if variation.order == "999":
        parts.append(say("Make the number nearest 999: an ace is 1, and 10, J, Q and K are 0."))
    rule = parts[0] if parts else say("Three cards each, and the highest hand wins.")
    for part in parts[1:]:
        rule = say("{first} {second}", first=rule, second=part)
    return rule


def _fixed_wilds(variation: Variation) -> list[str]:
    suits = [] if variation.wild_suit == "none" else [SUIT_SYMBOLS[variation.wild_suit[0]]]
    return [*map(pretty_rank, variation.wild_ranks), *suits]


def wilds_now(variation: Variation, board: Cards) -> list[str | Phrase]:
    """What is wild with this board, in a few signs: ["A", "K", "♠"]."""
    known = sorted((card for card in board if card != HIDDEN), key=lambda card: -RANKS.index(card[0]))
    signs = _fixed_wilds(variation)
    signs += [pretty_rank(card[0]) for card in known if variation.wild_board == "rank"]
    signs += [SUIT_SYMBOLS[card[1]] for card in known if variation.wild_board == "suit"]
    own = {"none": [], "lowest": [say("your lowest")], "highest": [say("your highest")]}[variation.wild_own]
    return [*dict.fromkeys(signs), *own]

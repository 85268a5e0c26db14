"""The parts that a variation is made of, and how people may type each."""

import re
import unicodedata

from teenpatti.base.errors import CardError, RulesError, quote
from teenpatti.base.letters import fits
from teenpatti.base.phrase import say
from teenpatti.base.spelling import plain_digits
from teenpatti.base.switches import YES_OR_NO, Choice, Switch
from teenpatti.game.cards import DECK, RANKS, SUIT_SYMBOLS, SUITS, parse_cards

LONGEST_NAME, NAME_BYTES = 40, 1024


MOST_CARDS = 5  # in a hand, and on the board


def read_name(typed: object) -> str:
    name = " ".join(typed.split()) if isinstance(typed, str) else ""
    sized = name and fits(name, LONGEST_NAME, NAME_BYTES)
    if not sized or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise RulesError(
            "bad_variation", say("Give the variation a name of 1 to {most} letters.", most=LONGEST_NAME)
        )
    return name


def _read_ranks(key: str, typed: object) -> str:
    """Ranks as one string, highest first, from "A, K, 4, 7", "ak47" or a list."""
    parts = typed if isinstance(typed, list | tuple) else [typed]
    text = " ".join(p if isinstance(p, str) else quote(p) for p in parts)
    ranks = re.sub(r"[\s,;/\-]", "", plain_digits(text).upper().replace("10", "T"))
    if not set(ranks) <= set(RANKS):
        raise RulesError(
            "bad_variation",
            say(
                "{key} lists ranks (2 to 10, J, Q, K, A), such as AK47, not {typed}.",
                key=key,
                typed=quote(typed),
            ),
        )
    return "".join(rank for rank in reversed(RANKS) if rank in ranks)


def _read_cards(key: str, typed: object) -> str:
    try:
        cards = parse_cards(typed)  # type: ignore[arg-type]  # it refuses whatever isn't cards
    except CardError as error:
        raise RulesError("bad_variation", say("{name}: {why}", name=key, why=error.phrase)) from None
    return " ".join(card for card in reversed(DECK) if card in cards)


def _read_suits(key: str, typed: object) -> str:
    """Suits as their letters, from "spades, hearts", "♠♥", "sh" or "red"."""
    suits = "".join(_SUITS_NAMED.get(word, word) for word in _words(typed)).translate(_SUIT_LETTERS)
    if not set(suits) <= set(SUITS):
        why = say("{key} lists suits, or is red or black, not {typed}.", key=key, typed=quote(typed))
        raise RulesError("bad_variation", why)
    return "".join(suit for suit in reversed(SUITS) if suit in suits)


def _read_roles(key: str, typed: object) -> str:
    roles = [word.replace("color", "colour") for word in _words(typed)]
    if not set(roles) <= {"rank", "suit", "colour", "bust"} or len(roles) > MOST_CARDS:
        why = say(
            "{key} has rank, suit, colour or bust for each of up to 5 board cards, not {typed}.",
            key=key,
            typed=quote(typed),
        )
        raise RulesError("bad_variation", why)
    return " ".join(roles)


def _words(typed: object) -> list[str]:
    parts = typed if isinstance(typed, list | tuple) else [typed]
    return re.findall(
        r"[^\s,;/\ufe0f]+", " ".join(p if isinstance(p, str) else quote(p) for p in parts).lower()
    )


_SUIT_LETTERS = str.maketrans({symbol: suit for suit, symbol in SUIT_SYMBOLS.items()})
_SUITS_NAMED = {"red": "hd", "black": "sc", "none": "", "and": ""} | {
    name + ending: name[0] for name in ("spade", "heart", "diamond", "club") for ending in ("", "s")
}

# The parts that are lists, each with its reader. The others are switches.
LISTED_PARTS = {
    "wild_ranks": _read_ranks,
    "wild_cards": _read_cards,
    "wild_suits": _read_suits,
    "board_roles": _read_roles,
    "bust_ranks": _read_ranks,
    "top_run": _read_ranks,
}

_NONE = Choice("none", say("None"))
SUIT_NAMES = dict(zip(SUITS, (say("Clubs"), say("Diamonds"), say("Hearts"), say("Spades")), strict=True))

VARIATION_SWITCHES = (
    Switch("cards", say("Cards each"), say("The best three play."), least=1, most=MOST_CARDS),
    Switch("face_up", say("Of those, dealt face up"), most=4),
    Switch("board", say("Board cards"), say("They lie face up in the middle."), most=5),
    Switch("shared_board", say("Board cards are part of everyone’s hand"), choices=YES_OR_NO),
    Switch("packs_replace_board", say("A packed hand replaces the board"), choices=YES_OR_NO, rare=True),
    Switch(
        "wild_suit",
        say("Wild suit"),
        choices=(_NONE, *(Choice(SUIT_NAMES[s].text.lower(), SUIT_NAMES[s]) for s in reversed(SUIT_SYMBOLS))),
    ),
    Switch(
        "wild_board",
        say("Wild from the board"),
        choices=(
            _NONE,
            Choice("rank", say("Its rank")),
            Choice("suit", say("Its suit")),
            Choice("colour", say("Its colour, red or black")),
        ),
    ),
    Switch(
        "wild_own",
        say("Wild in your own hand"),
        choices=(
            _NONE,
            Choice("lowest", say("Your lowest rank")),
            Choice("highest", say("Your highest rank")),
            Choice("odd_colour", say("Your one card of the other colour")),
        ),
    ),
    Switch(
        "order",
        say("The winner has"),
        choices=(
            Choice("highest", say("The highest hand")),
            Choice("lowest", say("The lowest hand")),
            Choice("999", say("The number nearest 999")),
        ),
    ),
    Switch("high_low", say("The best and the worst hand share the pot"), choices=YES_OR_NO, rare=True),
    Switch("printed_jokers", say("Printed jokers in the deck"), most=4, rare=True),
    Switch("imaginary_jokers", say("Imaginary jokers for everyone"), most=2, rare=True),
    Switch(
        "joins",
        say("Two cards may join into one wild"),
        choices=(
            Choice("none", say("Never")),
            Choice("kiss", say("Neighbours (a kiss)")),
            Choice("kiss_miss", say("Also one rank apart (a miss)")),
            Choice("kiss_miss_bliss", say("Also a pair (a bliss)")),
        ),
        rare=True,
    ),
    Switch(
        "looking",
        say("Players may look"),
        choices=(
            Choice("at_own", say("At their own cards")),
            Choice("never", say("At no cards")),
            Choice("at_others", say("At everyone’s but their own")),
        ),
        rare=True,
    ),
    Switch(
        "swap_boots",
        say("Price of swapping a card, in boots"),
        say("Leave it empty for no swaps."),
        most=100,
        optional=True,
        rare=True,
    ),
)

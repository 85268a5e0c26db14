"""Cards, written as two characters: `As`, `Td`, `9c`."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

from teenpatti.base.errors import CardError, quote
from teenpatti.base.phrase import say

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
HIDDEN: Card = "??"
JOKER: Card = "Jo"

SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff\u200b")
_CARD = re.compile(r"(10|[2-9tjqka])\s?([cdhs])|\?\?")
_GAP = re.compile(r"""[\s,;/|+.:_\-–—·、\[\](){}'"‘’“”]*""")
_WORD = re.compile(r"[^\s,;/|]+")
_IN_DECK = frozenset(DECK)


def parse_cards(cards: str | Iterable[str], *, hidden: bool = False) -> Cards:
    """Read cards as people type them.

    Args:
        cards: Text such as "As Td 9c" or "astd9c", or a list of cards.
        hidden: Whether `??` may stand for a card that isn't known.

    Raises:
        CardError: If something isn't a card, or a card is there twice.

    >>> parse_cards("A♠, 10♦, 9♣")
    ('As', 'Td', '9c')
    """
    if isinstance(cards, str):
        parsed = _parse(cards)
    elif isinstance(cards, Iterable) and not isinstance(cards, bytes):
        parsed = [card for item in cards for card in _parse(item)]
    else:
        raise _not_a_card(cards)
    if HIDDEN in parsed and not hidden:
        raise CardError("bad_card", say("Every card must be known here, so “??” won’t do."))
    refuse_repeats(parsed)
    return tuple(parsed)


def _parse(typed: object) -> list[Card]:
    if not isinstance(typed, str):
        raise _not_a_card(typed)
    if _IN_DECK.issuperset(words := typed.split()):
        return words
    text = unicodedata.normalize("NFKC", typed).lower().translate(_SUIT_LETTERS)
    cards = []
    at = _skip_gap(text, 0)
    while at < len(text):
        match = _CARD.match(text, at)
        if not match:
            word = _WORD.match(text, at)
            raise _not_a_card(word[0] if word else text[at:])
        rank, suit = match.groups()
        cards.append(rank.replace("10", "t").upper() + suit if rank else HIDDEN)
        at = _skip_gap(text, match.end())
    return cards


def _skip_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _not_a_card(typed: object) -> CardError:
    return CardError(
        "bad_card",
        say(
            "{typed} is not a card. Write a rank (2 to 10, J, Q, K or A), "
            "then a suit (s, h, d or c), such as As or 10d.",
            typed=quote(typed),
        ),
    )


def refuse_repeats(cards: Iterable[Card]) -> None:
    met = set()
    for card in cards:
        if card in met and card != HIDDEN:
            raise CardError(
                "duplicate_card", say("{card} is there twice, and a deck has only one.", card=pretty(card))
            )
        met.add(card)


def pretty_rank(rank: str) -> str:
    return "10" if rank == "T" else rank


def pretty(*cards: Card) -> str:
    """Cards as people read them: "A♠ 10♦"."""
    return " ".join(pretty_rank(c[0]) + SUIT_SYMBOLS[c[1]] if c in _IN_DECK else c for c in cards)


def is_red(card: Card) -> bool:
    return card[1] in "dh"

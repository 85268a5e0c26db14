"""Cards, written as two characters: `As`, `Td`, `9c`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from teenpatti.base.errors import CardError, quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import plain_digits

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
HIDDEN: Card = "??"
JOKER: Card = "Jo"

SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_IN_DECK = frozenset(DECK)

LONGEST_CARDS = 2000  # characters; the whole deck in words takes half of that

_RANK_WORDS = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
)
_RANK_OF = dict(zip(_RANK_WORDS, RANKS, strict=True)) | {"10": "T"} | {rank.lower(): rank for rank in RANKS}
_SUIT_OF = dict(zip("♣♦♥♠♧♢♡♤" + SUITS, SUITS * 3, strict=True))  # by its first character
_RANK = "|".join(_RANK_OF)
_SUIT = "[♣♦♥♠♧♢♡♤]|(?:club|diamond|heart|spade)s?(?![a-z])"
_CARD_FORMS = (
    re.compile(rf"(?P<rank>{_RANK})[ _-]?(?:of[ _-]?)?(?P<suit>{_SUIT})"),
    re.compile(r"(?P<rank>10|[2-9tjqka]) ?(?P<suit>[cdhs])"),
    re.compile(rf"(?P<suit>{_SUIT}) ?(?P<rank>{_RANK})"),
)
_JOKER = re.compile("joker|jo(?!f)|🃏")
_UNSEEN = str.maketrans("", "", "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f")
_GAP = re.compile(r"""(?:[\s,;/|+&.:_\-–—·、\[\](){}'"‘’“”]|\band\b)*""")
_MEANT_AS_A_CARD = re.compile(rf"(?:(?:{_RANK}|{_SUIT}) (?!of ))?[^ ,;/|]+(?: of [^ ,;/|]+)?")


def parse_cards(cards: str | Iterable[str], *, hidden: bool = False, jokers: int = 0) -> Cards:
    """Read cards as people type them.

    Args:
        cards: Text such as "As Td 9c", "astd9c", "♠A ♦10" or "Ace of Spades", or a list of cards.
        hidden: Whether `??` may stand for a card that isn't known.
        jokers: How many printed jokers the deck has. One is written `Jo` or "joker".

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
    refuse_repeats(parsed, jokers)
    return tuple(parsed)


def _parse(typed: object) -> list[Card]:
    if not isinstance(typed, str):
        raise _not_a_card(typed)
    if _IN_DECK.issuperset(words := typed.split()):
        return words
    text = " ".join(words)
    if len(text) > LONGEST_CARDS:
        raise CardError("bad_card", say("Write the cards in at most {most} characters.", most=LONGEST_CARDS))
    # One character at a time, since sorting a pile of combining marks would take quadratic time.
    text = plain_digits("".join(unicodedata.normalize("NFKC", c) for c in text)).lower().translate(_UNSEEN)
    cards = []
    at = word_start = _skip_gap(text, 0)
    while at < len(text):
        if text.startswith(HIDDEN, at):
            card, end = HIDDEN, at + len(HIDDEN)
        elif joker := _JOKER.match(text, at):
            card, end = JOKER, joker.end()
        elif match := next(filter(None, (form.match(text, at) for form in _CARD_FORMS)), None):
            card, end = _RANK_OF[match["rank"]] + _SUIT_OF[match["suit"][0]], match.end()
        else:
            # From the start of the word, or "ace of spoons" would be A♣ and then "e of spoons".
            meant = _MEANT_AS_A_CARD.match(text, word_start)
            raise _not_a_card(meant[0] if meant else text[word_start:])
        cards.append(card)
        at = _skip_gap(text, end)
        if at > end:
            word_start = at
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


def refuse_repeats(cards: Sequence[Card], jokers: int = 0) -> None:
    """Refuse cards that a deck with this many printed jokers doesn't hold."""
    if JOKER in cards and not jokers:
        raise CardError("bad_card", say("This game is played without printed jokers."))
    if cards.count(JOKER) > jokers:
        raise CardError("duplicate_card", say("Printed jokers in this deck: only {most}.", most=jokers))
    met = set()
    for card in cards:
        if card in met and card not in (HIDDEN, JOKER):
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

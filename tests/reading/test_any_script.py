"""Digits in any script, cards in words, and text too long to be worth normalising."""

import unicodedata

import pytest

from teenpatti import CardError, Round, Rules, TeenPattiError, Variation, replay
from teenpatti.game.cards import DECK, parse_cards
from teenpatti.game.format.rule_file import RuleFile
from teenpatti.game.variations import VARIATIONS
from teenpatti.table.names import clean_chat, clean_name


@pytest.mark.parametrize("zero", "૦०০٠۰௦０𝟎")
def test_digits(zero):
    def typed(text):
        return text.translate({ord("0") + digit: ord(zero) + digit for digit in range(10)})

    assert Rules.from_dict({"boot": typed("5"), "pot_limit": typed("\u200f 190")}) == Rules(
        boot=5, pot_limit=190
    )
    assert Variation.of(typed("ak47")) is VARIATIONS["ak47"]
    assert parse_cards(typed("10s 9♦")) == ("Ts", "9d")
    assert Round.deal([9, 9]).play(typed("chaal 2")).pot == 4
    saved = RuleFile.parse(typed("boot = 5 # it's\n[variation]\nname = 'Top 10'\nwild_ranks = [10, \"7\"]"))
    assert (saved.rules.boot, saved.variation) == (5, Variation(typed("Top 10"), wild_ranks="T7"))
    players = [{"points": typed("10")}] * 2
    record = {"format": typed("1"), "dealer": typed("1"), "players": players, "moves": [typed("0 pack")]}
    assert replay(record).points == (9, 11)


@pytest.mark.parametrize(
    "typed",
    [
        "♠A ♠10 ♠9",
        "♠\ufe0fA♠\ufe0f10♠\ufe0f9",
        "♠ A, ♠ T, 9 ♠",
        "Ace of Spades, Ten of Spades, Nine of Spades",
        "ace of spades 10 of spades and 9 of ♠.",
        ["ace-of-spades", "Spade Ten", "9 spades"],
    ],
)
def test_cards_with_the_suit_first_or_in_words(typed):
    assert parse_cards(typed) == ("As", "Ts", "9s")


def test_the_whole_deck_in_words():
    ranks = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split()  # noqa: SIM905
    suits = ("Clubs", "Diamonds", "Hearts", "Spades")
    assert parse_cards(", ".join(f"{rank} of {suit}" for rank in ranks for suit in suits)) == DECK


@pytest.mark.parametrize(
    "card", ["ace of spoons", "eleven of spades", "three of", "king spoons", "10sx", "♠11"]
)
def test_an_error_quotes_the_whole_card(card):
    with pytest.raises(CardError, match=f"^'{card}' is not a card"):
        parse_cards(f"Kd, {card}, 2c")


def test_a_variation_s_name_is_counted_in_letters():
    assert Variation("कि" * 40).name == "कि" * 40
    with pytest.raises(TeenPattiError, match="1 to 40 letters"):
        Variation("कि" * 41)


READERS = {
    "name": clean_name,
    "chat": clean_chat,
    "cards": parse_cards,
    "variation": Variation.of,
    "rule's name": lambda text: Rules.from_dict({text: 2}),
    "choice": lambda text: Rules.from_dict({"a23": text}),
    "yes or no": lambda text: Rules.from_dict({"seen_shows_blind": text}),
    "limit": lambda text: Rules.from_dict({"pot_limit": text}),
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("pairs", [500, 4000])
def test_a_pile_of_marks_is_refused_without_being_normalised(reader, pairs, monkeypatch):
    sizes, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: sizes.append(len(text)) or normalize(form, text)
    )
    with pytest.raises(TeenPattiError):
        READERS[reader]("a" + "\u0301" * pairs + "\u0316" * pairs)
    assert max(sizes) <= 100

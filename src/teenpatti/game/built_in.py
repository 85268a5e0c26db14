"""The built-in variations: each one's name, title, other names and parts."""

from typing import Any, NamedTuple

from teenpatti.base.phrase import Phrase, say_saved


class BuiltIn(NamedTuple):
    name: str
    title: Phrase
    other_names: list[str]
    parts: dict[str, Any]


def _game(name: str, title: Phrase, other_names: str = "", /, **parts: object) -> BuiltIn:
    return BuiltIn(name, title, other_names.split(", ") if other_names else [], parts)


BUILT_IN = (
    _game("standard", say_saved("title.standard", "Standard"), "normal, regular, plain"),
    _game("muflis", say_saved("title.muflis", "Muflis"), "lowball, mufliss", order="lowest"),
    _game("joker", say_saved("title.joker", "Joker"), "wild draw, cut joker", board=1, wild_board="rank"),
    _game("ak47", say_saved("title.ak47", "AK47"), wild_ranks="AK47"),
    _game(
        "four-cards",
        say_saved("title.four-cards", "Four cards"),
        "best of four, best of 4, 4 cards, four card",
        cards=4,
    ),
    _game("1942", say_saved("title.1942", "1942"), "1942 a love story, 1942 love story", wild_ranks="A942"),
    _game("hukam", say_saved("title.hukam", "Hukam"), "hukum, trump", board=1, wild_board="suit"),
    _game(
        "lowest-joker",
        say_saved("title.lowest-joker", "Lowest joker"),
        "low wild, lowest wild",
        wild_own="lowest",
    ),
    _game(
        "highest-joker",
        say_saved("title.highest-joker", "Highest joker"),
        "high wild, highest wild",
        wild_own="highest",
    ),
    _game("999", say_saved("title.999", "999"), "nine nine nine, closest to 999", order="999"),
    _game("community", say_saved("title.community", "Community"), cards=2, board=1, shared_board=True),
    _game("stud", say_saved("title.stud", "Stud"), face_up=1),
    _game(
        "pack-jokers",
        say_saved("title.pack-jokers", "Pack jokers"),
        "pack joker, rotating jokers, revolving jokers",
        board=3,
        wild_board="rank",
        packs_replace_board=True,
    ),
    _game(
        "best-of-five",
        say_saved("title.best-of-five", "Best of five"),
        "five cards, best of 5, 5 cards",
        cards=5,
    ),
    _game(
        "king-little",
        say_saved("title.king-little", "King Little"),
        "kings and little",
        wild_ranks="K",
        wild_own="lowest",
    ),
    _game(
        "one-eyed-jacks",
        say_saved("title.one-eyed-jacks", "One-eyed jacks"),
        "one-eyed jack, kaana",
        wild_cards="Js Jh",
    ),
    _game(
        "colour-joker",
        say_saved("title.colour-joker", "Colour joker"),
        "color joker, rang",
        board=1,
        wild_board="colour",
    ),
    _game(
        "lallan-kallan",
        say_saved("title.lallan-kallan", "Lallan Kallan"),
        "odd colour, odd color",
        wild_own="odd_colour",
    ),
    _game(
        "imaginary-joker",
        say_saved("title.imaginary-joker", "Imaginary joker"),
        "imaginary",
        cards=2,
        imaginary_jokers=1,
    ),
    _game(
        "printed-jokers",
        say_saved("title.printed-jokers", "Printed jokers"),
        "printed joker, 54 cards",
        printed_jokers=2,
    ),
    _game(
        "kiss-miss", say_saved("title.kiss-miss", "Kiss-Miss"), "kissing missing", cards=4, joins="kiss_miss"
    ),
    _game(
        "kiss-miss-bliss",
        say_saved("title.kiss-miss-bliss", "Kiss-Miss-Bliss"),
        cards=5,
        joins="kiss_miss_bliss",
    ),
    _game("bust", say_saved("title.bust", "Bust"), "bust card", board_roles="bust"),
    _game(
        "card-colour-bust",
        say_saved("title.card-colour-bust", "Card, colour, bust"),
        "card color bust",
        board_roles="rank suit bust",
    ),
    _game("235", say_saved("title.235", "2-3-5"), "532, two three five", top_run="532"),
    _game("pot-blind", say_saved("title.pot-blind", "Pot blind"), "all blind, blind only", looking="never"),
    _game(
        "matha", say_saved("title.matha", "Matha"), "maatha, forehead, cobra", cards=1, looking="at_others"
    ),
    _game("draw", say_saved("title.draw", "Draw"), "swap, exchange", swap_boots=1),
    _game("high-low", say_saved("title.high-low", "High-low"), "hi-lo, high-low split", high_low=True),
)

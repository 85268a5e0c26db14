"""Names as people type them: twins are one player, and limits count what a reader sees."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from teenpatti import TeenPattiError
from teenpatti.table.names import clean_chat, clean_name
from tests.table.evenings import Evening

FAMILY = "👨\u200d👩\u200d👧"
ENGLAND, SCOTLAND = ("🏴" + "".join(chr(0xE0000 + ord(c)) for c in f"gb{x}\x7f") for x in ("eng", "sct"))


def refusal(work, *args):
    with pytest.raises(TeenPattiError) as raised:
        work(*args)
    return raised.value


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("D'Souza", "D’Souza"),
        ("D'Souza", "d´souza"),
        ("Anne-Marie", "Anne–Marie"),
        ("Raj ❤", "Raj ❤\ufe0f"),
        ("सोनू", "स\u093e\u0947नू"),
        ("ओम", "अ\u093e\u0947म"),
        ("आशा", "अ\u093eश\u094d\u093e\u093e"),
        ("સોનલ", "સ\u0abe\u0ac7નલ"),
        ("আশা", "অ\u09beশা"),
        ("ਇੰਦਰ", "\u0a72\u0a3fੰਦਰ"),
        ("രാമൻ", "രാമന\u0d4d\u200d"),
        ("ஶ்ரீ", "ஸ்ரீ"),
        ("زو\u06ccا", "زو\u064aا"),
        ("\u06a9مال", "\u0643مال"),
        ("Tara", "\u0422\u0430ra"),
    ],
)
def test_twins_are_one_player(name, twin):
    evening = Evening(1, dealer=None)
    player = evening.join(name)
    evening.do("top_up", player=player, points=7)
    assert refusal(evening.join, twin).code == "name_taken"
    evening.refuses("name_taken", "rename", name=twin)
    evening.do("stand_up", player)
    assert (evening.join(twin), evening.points) == (player, [100, 107])


@pytest.mark.parametrize(
    "names",
    [
        ("सोनू", "सानू", "सेनू", "सोनु", "सौनू"),
        ("Rene", "René", "D'Souza", "DSouza", "Ian", "lan"),
        ("Raj ❤", "Raj 💙", "Raj", "👍🏻", "👍🏿"),
        (FAMILY, "👨👩👧", ENGLAND, SCOTLAND, "🏴"),
        ("രാമൻ", "രാമന്", "عل\u06cc", "عل\u064a", "Вера", "Bepo"),
    ],
)
def test_names_that_look_different_stay_different(names):
    evening = Evening(1, dealer=None)
    assert len({evening.join(name) for name in names}) == len(names)


def test_twins_that_were_stored_apart_each_come_back_to_their_own_points():
    evening = Evening(3)
    host, east, south = evening.table.members
    twins = replace(east, name="D'Souza", status="left"), replace(south, name="D’Souza\u200e", status="left")
    evening.table = replace(evening.table, members=(host, *twins))
    assert [evening.join("d’souza"), evening.join("D'Souza")] == ["p3", "p2"]
    assert refusal(evening.join, "DʼSouza").code == "name_taken"


@pytest.mark.parametrize("name", ["\ufe0e", "\u034f\u17b4", "\U000e0100 \u180b", "\u202a\u202c"])
def test_a_name_that_cannot_be_seen_is_no_name(name):
    assert str(refusal(clean_name, name)) == "Type a name."


def test_limits_count_what_a_reader_sees():
    for name in ("कि" * 18, "श्री" * 30, FAMILY * 30):
        assert clean_name(name) == name
    assert clean_chat("कि" * 300) == "कि" * 300
    assert refusal(clean_name, "कि" * 31).code == refusal(clean_name, "a" + "\u0301" * 40).code == "bad_name"
    assert refusal(clean_chat, "कि" * 301).code == "bad_chat"


@given(st.text(st.characters(categories=("L", "M", "N", "P", "S")), max_size=29))
def test_a_visible_name_of_30_code_points_is_taken_in_any_normal_form(text):
    name = unicodedata.normalize("NFC", "\u0915" + text)
    if len(name) <= 30:
        assert clean_name(name) == clean_name(" " * 2000 + unicodedata.normalize("NFD", name)) == name


@pytest.mark.parametrize("pasted", ["\u202aزویا\u202c", "\u2068زویا\u2069", "\u200f\u202dزویا \u202c"])
def test_the_marks_around_a_pasted_name_are_dropped(pasted):
    assert clean_name(pasted) == "زویا"


def test_the_host_renames_a_player_who_has_no_phone():
    evening = Evening(2, cards="real", players=["Dadu"])
    evening.do("quick_score", gains={"p1": -3, "p2": 3})
    evening.refuses("not_host", "rename", "p3", player="p2", name="Dadi")
    evening.refuses("name_taken", "rename", player="p2", name="north")
    evening.refuses("unknown_player", "rename", player="p9", name="Dadi")
    evening.do("rename", player="p2", name="Dadi")
    assert evening.told == ["Dadu is now called Dadi."]
    assert [(seat.name, seat.points) for seat in evening.view().seats[:2]] == [("North", 97), ("Dadi", 103)]

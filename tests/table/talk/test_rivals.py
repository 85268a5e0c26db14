"""Rivals at a table: their names and faces, and what an older client is told of them."""

from teenpatti.bots import LEVELS, RIVALS
from teenpatti.store.codec import envelope
from teenpatti.table import Table
from teenpatti.web.files import FOLDER
from tests.table.evenings import Evening


def bots(evening):
    return [(seat.name, seat.bot, seat.rival, seat.face) for seat in evening.view().seats if seat.bot]


def test_a_rival_keeps_its_name_and_face_and_is_sent_as_a_level():
    evening = Evening(1, bots=["Mirchi", "easy", "kesar"])
    evening.do("add_bot", level="mirchi")
    seated = [
        ("Mirchi", "easy", "mirchi", "mirchi"),
        ("Laddoo", "easy", None, "bot-mint"),
        ("Kesar", "expert", "kesar", "kesar"),
        ("Mirchi 2", "easy", "mirchi", "mirchi"),
    ]
    assert bots(evening) == seated
    evening.table = envelope.decode(envelope.encode(evening.table), Table)
    assert bots(evening) == seated
    assert "mirchi" in evening.refuses("unknown_bot", "add_bot", level="mirchy")


def test_the_whole_cast_plays_a_round_and_each_has_a_face(caplog):
    evening = Evening(1, bots=list(RIVALS))
    evening.do("deal")
    evening.play("pack")
    while evening.to_act:
        evening.wait()
    assert evening.table.evening.played == 1 and not caplog.records
    drawn = (FOLDER / "art" / "faces.svg").read_text("utf-8")
    assert all(level in LEVELS and f'id="face-{face}"' in drawn for _, level, _, face in bots(evening))

"""Everyone has a face of their own, without being asked."""

import random
import re

from msgspec.structs import replace

from teenpatti.store.codec import envelope
from teenpatti.table import Table
from teenpatti.table.faces import BOT_FACES, FACES
from teenpatti.web.files import FOLDER
from tests.table.evenings import Evening
from tests.table.test_random_evenings import act, random_evening


def faces(evening):
    return [seat.face for seat in evening.view().seats]


def test_the_page_draws_and_offers_each_face():
    drawn = re.findall(r'id="face-([\w-]+)"', (FOLDER / "art" / "faces.svg").read_text("utf-8"))
    listed = re.findall(r'"([a-z-]+)"[,\]]', (FOLDER / "lib" / "faces.js").read_text("utf-8"))
    assert set(FACES + BOT_FACES) <= set(drawn) & set(listed)


def test_a_face_is_picked_unless_someone_seated_has_it():
    evening = Evening(3, bots=["easy"])
    assert faces(evening) == ["long-hair", "bot-mint", "quiff", "silver-bun"]
    assert "East has that face" in evening.refuses("face_taken", "choose_face", face="quiff")
    evening.refuses("unknown_face", "choose_face", face="bot-sky")
    evening.refuses("not_allowed", "choose_face", face="cap", player="p2")
    evening.refuses("not_host", "choose_face", "p3", face="cap", player="p4")
    evening.do("choose_face", face="cap", player="p4")
    evening.do("stand_up", "p4")
    evening.do("sit_in", "p4")
    assert faces(evening)[-1] == "cap"
    evening.do("stand_up", "p4")
    evening.do("choose_face", "p3", face="cap")
    evening.do("sit_in", "p4")
    assert faces(evening) == ["long-hair", "bot-mint", "cap", "quiff"]


def test_people_never_share_a_face_whatever_happens():
    for seed in range(8):
        _, evening = random_evening(seed, ["dealt", "real"][seed % 2])
        rng = random.Random(seed)
        for _ in range(200):
            act(evening, rng)
            seats = evening.view().seats
            people = [seat.face for seat in seats if not seat.bot]
            assert len(set(people)) == len(people)
            assert all(seat.face in (BOT_FACES if seat.bot else FACES) for seat in seats)


def test_a_table_stored_without_faces_gets_them_and_they_stay():
    evening = Evening(10)
    row = envelope.encode(replace(evening.table, faces={}))
    assert b"faces" not in row
    evening.table = envelope.decode(row, Table)
    given = faces(evening)
    assert len(set(given) - {None, "turban", "hijab", "dupatta", "grey-beard"}) == 10
    evening.do("remove", player="p2")
    assert faces(evening) == given[:1] + given[2:]


def test_picking_a_face_leaves_undo_and_redo_alone():
    evening = Evening(3, cards="real")
    evening.do("deal")
    evening.do("pack_for", player="p2")
    evening.do("choose_face", "p2", face="cap")
    evening.do("undo")
    assert (evening.view().seats[1].absent, faces(evening)[1]) == (None, "cap")
    evening.do("choose_face", "p2", face="turban")
    evening.do("redo")
    assert evening.view().seats[1].status == "packed"

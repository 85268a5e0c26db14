"""The queue for a seat at a full table."""

import pytest

from teenpatti import TeenPattiError
from teenpatti.store.codec import envelope
from teenpatti.table import Table
from teenpatti.table.commands.admission import LONGEST_QUEUE
from teenpatti.table.commands.dispatch import leave_queue
from tests.table.evenings import Evening


def full_table(*queue, **request):
    evening = Evening(10, **request)
    for name in queue:
        assert evening.join(name, queues=True) is None
    return evening


def waiting(evening):
    return [guest.name for guest in evening.view().queue]


def playing(evening):
    return [seat.name for seat in evening.view().seats if not seat.absent]


def refusal(evening, name, **options):
    with pytest.raises(TeenPattiError) as refused:
        evening.join(name, **options)
    return refused.value.code


def test_free_seats_go_to_the_queue_in_order_and_its_token_then_works():
    evening = full_table("Meera", "Kabir")
    token = evening.table.queue[0].token_hash
    assert evening.told == ["Kabir is waiting for a seat."]
    assert envelope.decode(envelope.encode(evening.table), Table) == evening.table
    evening.do("stand_up", "p4")
    assert (playing(evening)[-1], waiting(evening)) == ("Meera", ["Kabir"])
    assert evening.table.holder_of(token).name == "Meera"


def test_with_a_free_seat_nobody_queues():
    assert Evening(9).join("Meera", queues=True) == "p10"


@pytest.mark.parametrize("automatic", [False, True])
def test_a_seat_given_up_in_a_round_is_filled_at_the_next_deal_and_nobody_passes_the_queue(automatic):
    evening = full_table("Meera", settings={"auto_deal": automatic})
    evening.do("deal")
    evening.do("stand_up", "p4")
    evening.pack_all()
    assert evening.view().result and waiting(evening) == ["Meera"]
    assert refusal(evening, "Kabir") == "table_full"
    evening.wait() if automatic else evening.do("deal")
    assert evening.view().pot == 10 and "Meera" in playing(evening) and waiting(evening) == []


def test_a_guest_leaves_the_queue_or_the_host_takes_them_out():
    evening = full_table("Meera", "Kabir", "Zoya")
    meera, kabir, _ = evening.table.queue
    evening.save(leave_queue(evening.table, meera.token_hash, evening.context))
    with pytest.raises(TeenPattiError, match="no longer in the queue"):
        leave_queue(evening.table, meera.token_hash, evening.context)
    evening.refuses("not_host", "turn_away", "p2", request=kabir.id)
    evening.do("turn_away", request=kabir.id)
    assert waiting(evening) == ["Zoya"]


def test_the_queue_refuses_taken_names_strangers_at_a_locked_table_and_too_many():
    evening = full_table("Meera")
    assert {refusal(evening, name, queues=True) for name in ("meera", "North")} == {"name_taken"}
    for number in range(1, LONGEST_QUEUE):
        evening.join(f"Guest {number}", queues=True)
    assert refusal(evening, "One more", queues=True) == "table_full"
    evening.do("lock")
    assert refusal(evening, "Stranger", queues=True) == "table_locked"


def test_someone_whose_name_was_taken_meanwhile_holds_nobody_up():
    evening = full_table("Meera", "Kabir")
    evening.do("rename", "p2", name="Meera")
    evening.do("stand_up", "p4")
    assert (playing(evening)[-1], waiting(evening)) == ("Kabir", [])


def test_an_unclaimed_seat_is_claimed_past_the_queue_and_undo_still_goes_back():
    evening = full_table("Meera", cards="real")
    evening.do("free_seat", player="p3")
    assert evening.join("South") == "p3"
    evening.do("deal")
    evening.pack_all()
    evening.do("remove", player="p4")
    assert "Meera" in playing(evening)
    evening.do("stand_up", "p11")
    for _ in range(3):
        evening.do("undo")
    assert evening.view().phase == "playing" and len(evening.view().seats) == 10

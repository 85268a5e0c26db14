"""What watchers may say, and how little of the table it takes."""

import pytest

from teenpatti import TeenPattiError
from teenpatti.store.codec import envelope
from teenpatti.table import Table, log, read_command
from teenpatti.table.commands.dispatch import submit_as_watcher
from tests.table.evenings import Evening


def says(evening, text="Hello", name="Mami", id=None):
    message = {"type": "chat", "id": id or f"w{next(evening.ids)}", "text": text, "name": name}
    return evening.save(submit_as_watcher(evening.table, read_command(message), evening.context))


def refusal(evening, **fields):
    with pytest.raises(TeenPattiError) as error:
        says(evening, **fields)
    return error.value.code


def test_a_line_is_marked_and_cannot_pass_for_a_players():
    evening = Evening(3)
    says(evening)
    [event] = evening.events
    assert (str(event.text), event.kind, event.watcher, event.player) == (
        "Watcher Mami: Hello",
        "chat",
        True,
        None,
    )
    evening.do("remove", player="p3")
    for name in ("North", " north\u200b", "N\N{CYRILLIC SMALL LETTER O}rth", "South"):
        assert refusal(evening, name=name) == "name_taken"
    assert (refusal(evening, name=" "), refusal(evening, text="x" * 301)) == ("bad_name", "bad_chat")
    evening.refuses("bad_message", "chat", text="Hello", name="Mami")


def test_a_line_sent_again_acts_once_even_after_a_reload_and_a_mute():
    evening = Evening(2)
    first = says(evening, id="1")
    assert not says(evening, name="Chachu", id="1").repeated
    for _ in range(40):
        says(evening, name="Chachu")
    evening.do("let_watchers_chat", allowed=False)
    evening.table = envelope.decode(envelope.encode(evening.table), Table)
    again = says(evening, id="1")
    assert (again.repeated, again.version) == (True, first.version)
    assert refusal(evening, text="Something else", id="1") == "id_conflict"


@pytest.mark.parametrize("text", ["Hi", "👨‍👩‍👧" * 220])
def test_watchers_push_out_only_each_other_and_take_little_room(text):
    evening = Evening(2)
    for number in range(45):
        evening.do("chat", text=f"Line {number}")
    own, size = log(evening.table), len(envelope.encode(evening.table))
    for number in range(100):
        says(evening, text, name=f"Guest {number}")
    assert len(envelope.encode(evening.table)) - size < 10_000
    assert log(evening.table)[:40] == own and str(log(evening.table)[-1].text).startswith("Watcher Guest 99")
    evening.do("chat", text="One more")
    assert [event for event in log(evening.table) if not event.watcher][:-1] == own[1:]


def test_the_host_or_a_lock_silences_watchers_and_clears_their_lines():
    evening = Evening(2)
    evening.refuses("not_host", "let_watchers_chat", "p2", allowed=False)
    for type, fields, may_chat in [
        ("let_watchers_chat", {}, True),
        ("lock", {}, False),
        ("let_watchers_chat", {}, True),
        ("lock", {}, False),
        ("lock", {"locked": False}, True),
        ("let_watchers_chat", {"allowed": False}, False),
        ("lock", {}, False),
        ("lock", {"locked": False}, False),
    ]:
        evening.do(type, **fields)
        assert evening.view().watchers_chat == may_chat
        if may_chat:
            says(evening)
        else:
            assert refusal(evening) == "not_allowed"
        assert any(event.watcher for event in log(evening.table)) == may_chat

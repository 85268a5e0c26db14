"""Any commands from anyone, in any order. Hypothesis shrinks a failure to the few that cause it."""

from collections import Counter
from contextlib import suppress

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from teenpatti import VARIATIONS, TeenPattiError
from teenpatti.base.phrase import Phrase, key_of
from teenpatti.protocol.wire import encode, read_from_server
from teenpatti.store.codec import envelope
from teenpatti.table import read_command, submit
from teenpatti.table.commands.types import COMMANDS
from teenpatti.table.scores.sheet import score_sheet
from teenpatti.table.state import JoinRequest
from tests.protocol.listeners import CLIENTS, Listeners
from tests.table.evenings import NAMES, Evening

NOBODY = JoinRequest("", "", "")
PLAYERS = st.sampled_from(["p1", "p2", "p3", "p4"])
FIELDS = {
    "player": PLAYERS,
    "players": st.permutations(["p1", "p2", "p3"]),
    "name": st.sampled_from(NAMES[:5]),
    "points": st.integers(0, 20),
    "gains": st.builds(
        lambda one, other, gain: {one: gain, other: -gain}, PLAYERS, PLAYERS, st.integers(1, 4)
    ),
    "round": st.integers(1, 2),
    "settings": st.sampled_from([{"rounds": 1}, {"rounds": None}, {"turn_seconds": 5}, {"auto_deal": True}]),
    "variation": st.sampled_from(list(VARIATIONS)),
    "move": st.sampled_from(["look", "leave"]),
    "locked": st.booleans(),
    "text": st.just("{hello}"),
    "emoji": st.just("🪔"),
}


def phrases_in(phrase):
    yield phrase
    for value in phrase.args.values():
        yield from phrases_in(value) if isinstance(value, Phrase) else ()


class AnyCommands(RuleBasedStateMachine):
    @initialize(
        cards=st.sampled_from(["dealt", "real"]), points=st.sampled_from([3, 100]), seed=st.integers(0, 9)
    )
    def sit_down(self, cards, points, seed):
        self.evening = Evening(3, seed, cards=cards, settings={"starting_points": points})

    @rule(type=st.sampled_from(sorted(COMMANDS)), by=st.none() | PLAYERS, data=st.data())
    def send_twice(self, type, by, data):
        evening, names = self.evening, COMMANDS[type].__struct_fields__
        fields = {name: data.draw(FIELDS[name], name) for name in names if name in FIELDS}
        fields |= {"request": [*evening.table.requests, NOBODY][0].id} if "request" in names else {}
        fields |= {"turn": evening.table.turn} if "turn" in names else {}
        by, id = by or evening.table.host, f"twice{evening.table.version}"
        with suppress(TeenPattiError):
            version = evening.do(type, by, id=id, **fields).version
            again = read_command({"type": type, "id": id} | fields)
            repeat = submit(evening.table, by, again, evening.context)
            assert (repeat.repeated, repeat.version, repeat.table) == (True, version, evening.table)

    @precondition(lambda self: not self.evening.table.paused)
    @rule(data=st.data(), steps=st.integers(1, 6))
    def play_on(self, data, steps):
        """Whatever a view offers is accepted."""
        evening = self.evening
        for _ in range(steps):
            view = evening.view()
            if view.question and evening.table.member(view.host).status != "left":
                evening.do(
                    "declare", turn=view.turn, winners=[data.draw(st.sampled_from(view.question.seats))]
                )
            elif evening.to_act:
                moves = [move for offer in evening.view(evening.to_act).offers for move in offer.spell_out()]
                evening.play(data.draw(st.sampled_from(moves[::-1])), by=evening.to_act)
            elif (
                view.phase != "playing"
                and not view.no_deal
                and evening.table.member(view.host).status != "left"
            ):
                evening.do("deal")

    @rule(name=FIELDS["name"])
    def join(self, name):
        with suppress(TeenPattiError):
            self.evening.join(name, asks=True)

    @rule(online=st.sets(PLAYERS))
    def wait(self, online):
        self.evening.online = online
        self.evening.wait()

    @invariant()
    def the_owner_keeps_their_key(self):
        table = self.evening.table
        assert table.owning.token_hash and table.member(table.host).token_hash

    @invariant()
    def the_sheet_agrees_with_the_table(self):
        evening, totals = self.evening, Counter()
        table = evening.table
        sheet = score_sheet(table, evening.lines, table.evening.number)
        for line in evening.lines:
            assert line.kind == "top_up" or sum(line.points) == 0
        totals.update({player: score.points for player, score in table.evening.scores.items()})
        assert {one.id: one.points for one in sheet.players} == totals
        assert all(seat.points >= 0 for seat in evening.view().seats)

    @invariant()
    def all_that_is_saved_comes_back_whole_and_its_sentences_have_keys(self):
        evening = self.evening
        for value in (evening.table, *evening.lines[-1:], *evening.snapshots[-1:]):
            assert envelope.decode(envelope.encode(value), type(value)) == value
        said = [note.event.text for note in evening.table.notes] + [one.what for one in evening.snapshots]
        assert [part.text for phrase in said for part in phrases_in(phrase) if not key_of(part)] == []

    @invariant()
    def a_client_reads_its_view(self):
        sent = Listeners(self.evening).update(CLIENTS[-1:])[self.evening.table.host, CLIENTS[-1]]
        assert msgspec.json.decode(encode(read_from_server(sent.decode()))) == msgspec.json.decode(sent)


TestAnyCommands = AnyCommands.TestCase
TestAnyCommands.settings = settings(max_examples=60, stateful_step_count=40)

"""Whatever is done in whatever order, nobody is in two places and every total is that of the lines."""

from collections import Counter
from functools import partial

from teenpatti.base.errors import TeenPattiError
from teenpatti.group.commands import dispatch
from teenpatti.group.commands.types import GROUP_COMMANDS
from teenpatti.table import Context, Views
from teenpatti.table.queries import points_of, seated
from tests.groups.guests import NAMES
from tests.groups.in_memory import House

# These change who has which points, so the test of carried points does without them.
RESETS = ("table new_evening", "delete", "merge", "remove")


def anything(house):
    """Each thing that could happen next, and how likely it is."""
    rng, group = house.rng, house.party.group
    one, other = (rng.choice(group.people).id for _ in range(2))
    code = rng.choice([*house.party.tables] or ["none"])
    some, wait, name = (
        list({one, other} if rng.random() < 0.3 else {one}),
        rng.random() < 0.7,
        rng.choice(NAMES[:24]),
    )
    place = rng.choice([{"table": code}, {"table": code}, {"new": rng.choice(["dealt", "real"])}, {}])
    how = {
        "most": rng.randint(2, 10),
        "by": rng.choice(["random", "standing"]),
        "real": rng.choice([None, 1, 9]),
    }
    commands = {
        "seating": (3, how | {"wait": wait}),
        "move": (6, {"people": sorted(some), "wait": wait} | place),
        "set_playing": (3, {"people": sorted(some), "playing": rng.random() < 0.7}),
        "add_person": (1, {"name": name, "table": rng.choice([None, code])}),
        "rename": (1, {"name": name, "person": one}),
        "merge": (0.5, {"person": one, "into": other}),
        "call_off_round": (1, {"table": code}),
        "configure": (0.5, {"settings": {"rounds": rng.choice([None, 3]), "turn_seconds": 30}}),
        "retitle": (0.2, {"title": name}),
        "lock": (0.5, {"locked": rng.random() < 0.2}),
        **{type: (0.7, {"person": one}) for type in ("remove", "free_seat", "hand_over")},
        **{type: (1, {}) for type in ("new_evening", "recount", "cancel_waiting")},
    }
    for asked in group.requests[-1:]:
        commands |= {type: (2, {"request": asked.id}) for type in ("let_in", "turn_away")}
    acts = {type: (odds, partial(house.do, type, **fields)) for type, (odds, fields) in commands.items()}
    acts |= {"join": (3, partial(house.join, name, wait)), "wait": (5, house.wait)}
    if table := house.party.tables.get(code):
        first, second = (rng.choice(table.members).id for _ in range(2))
        gains = {first: 3, second: -3}
        at_table = {
            "deal": (8, {}),
            "quick_score": (8, {"gains": gains}),
            "correct": (5, {"round": rng.randint(1, table.evening.played or 1), "gains": gains}),
            "top_up": (1, {"player": first, "points": 5}),
            "rename": (0.5, {"player": first, "name": name}),
            **{type: (4, {}) for type in ("undo", "redo")},
            **{type: (1, {"player": first}) for type in ("remove", "free_seat", "sit_out", "hand_over")},
            **{type: (0.7, {}) for type in ("add_bot", "new_evening", "end_evening")},
        }
        if table.member(first).token_hash:
            at_table |= {type: (2, {"actor": first}) for type in ("stand_up", "sit_in", "take_over")}
        if table.member(table.host).token_hash:
            acts |= {
                f"table {t}": (odds, partial(house.at, code, t, **f)) for t, (odds, f) in at_table.items()
            }
        if table.redo_depth:
            acts["table redo"] = (60, partial(house.at, code, "redo"))
        if table.live_round:
            acts |= {"play": (10, partial(house.move, code)), "finish": (20, partial(house.finish, code))}
        delete = lambda party, outside: dispatch.delete_table(party, group.organising, code, outside)  # noqa: E731
        acts["delete"] = (0.2, partial(house.change, delete))
    return acts


def check(house):
    party, view = house.party, house.view
    places = Counter()
    for table in party.tables.values():
        Views(table, Context(house.now, house.rng)).of(table.host)
        assert len(seated(table)) <= 10 and table.owning and table.member(table.host)
        in_play = table.evening.players if table.live_round else ()
        for member in table.members:
            if not member.bot and (member.token_hash or member.status != "left" or member.id in in_play):
                person = party.group.person(member.id)
                assert (person.table, person.name) == (table.code, member.name)
                assert member.status == "left" or member.token_hash == person.token_hash
                assert member.token_hash in (None, person.token_hash)
                places[member.id] += 1
    assert set(places.values()) <= {1}
    assert len({table.number for table in view.tables}) == len(view.tables)
    nets = house.nets_from_lines()
    assert house.people("net") == {person.id: nets[person.id] for person in view.people}
    assert sum(house.people("net").values()) + nets[None] == 0


def play(house, steps, without=()):
    for _ in range(steps):
        acts = {name: act for name, act in anything(house).items() if name not in without}
        (name,) = house.rng.choices([*acts], [odds for odds, _ in acts.values()])
        before = house.party
        try:
            acts[name][1]()
        except TeenPattiError:
            continue
        assert house.party.version > before.version or house.party == before
        if name in ("seating", "move", "wait", "set_playing", "join", "merge"):
            for code, table in before.tables.items():
                assert table.live_round in (None, house.party.tables[code].live_round), "moved in mid-round"
        yield name


def test_random_parties():
    untried = {*GROUP_COMMANDS, "table undo", "table redo", "table correct", *RESETS}
    for seed in range(20):
        if seed >= 3 and not untried:
            break
        house = House(9, seed)
        for name in play(house, 400):
            untried.discard(name)
            check(house)
        history = house.history()
        assert all(one.net == house.people("net")[one.id] for one in history.all_time)
        house.do("recount")
        assert house.history() == history
    assert not untried


def test_points_go_with_their_owners():
    for seed in range(3, 5):
        house = House(9, seed)
        for _ in play(house, 400, (*RESETS, "table top_up")):
            for person in house.view.people:
                table = house.party.tables.get(person.table)
                if table and not table.live_round:
                    assert points_of(table, person.id) == 100 + person.tonight

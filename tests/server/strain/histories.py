"""Long rounds and long pasts, put straight into a store. The growth benchmark uses them too."""

import random

from msgspec.structs import replace

from teenpatti import Round, Rules, replay, to_record
from teenpatti.server.keys import hash_token
from teenpatti.table import Change, Context, Line, NewTable, create
from teenpatti.table.state import Balance

TOKEN = "north"
POINTS = 1_000_000


def long_record(moves, seats=6):
    """Everyone looks and then bets the least, until all but one pack."""
    record = to_record(Round.deal([POINTS] * seats, rules=Rules(pot_limit=None), seed=1), all_cards=True)
    bets = moves - 2 * seats + 1
    record["moves"] = [f"{seat} look" for seat in range(seats)]
    record["moves"] += [
        f"{turn % seats} {'chaal 2' if turn < bets else 'pack'}" for turn in range(moves - seats)
    ]
    return record


async def store_past(store, code, evenings, moves=20, cards="dealt"):
    """A table of six, hosted by `TOKEN`. `evenings` has the number of rounds in each."""
    others = (
        {"players": list("ABCDE")} if cards == "real" else {"bots": ["easy"] * 5, "settings": {"coach": True}}
    )
    table = create(
        code, NewTable("North", cards=cards, **others), hash_token(TOKEN), Context(0, random.Random(1))
    ).table
    players, names = zip(*((member.id, member.name) for member in table.members), strict=True)
    round = replay(long_record(moves))
    places = [
        (evening, number) for evening, rounds in enumerate(evenings, 1) for number in range(1, rounds + 1)
    ]
    lines = {
        index: Line("round", evening, POINTS, number, index, players, names, round.gains, index + 1, round)
        for index, (evening, number) in enumerate(places)
    }
    played = evenings[-1]
    scores = {
        player: Balance(POINTS + gain * played) for player, gain in zip(players, round.gains, strict=True)
    }
    evening = replace(
        table.evening,
        number=len(evenings),
        starting_points=POINTS,
        scores=scores,
        played=played,
        line_count=len(lines),
    )
    table = replace(table, evening=evening, deals=len(lines))
    assert await store.save(None, Change(table, table.version, lines))
    return table

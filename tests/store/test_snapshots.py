"""What undo keeps on disk grows with the evening's steps, and goes when nothing can reach it."""

from msgspec.structs import replace
from sqlalchemy import select

from teenpatti.store import schema
from teenpatti.store.codec import envelope
from teenpatti.store.store import open_store
from tests.store.tables import CONTEXT, command, new_table, saved, score, sql


def snapshot_bytes(rounds, bets):
    """After rounds of so many bets. Every bet is a sideshow that is refused, which grows a round fastest."""
    total, table = 0, new_table().table

    def do(type, **fields):
        nonlocal total, table
        change = command(table, type, **fields)
        total, table = total + (len(envelope.encode(change.snapshot)) if change.snapshot else 0), change.table

    def play(*moves):
        for move in moves:
            do("move", turn=table.turn, move=move, seat=table.evening.round.to_act)

    do("configure", settings={"starting_points": 100_000, "rules": {"pot_limit": None}})
    for _ in range(rounds):
        do("deal")
        play(*["look", "chaal 2"] * 3, *["sideshow", "refuse"] * bets, "pack", "pack")
    return total


def test_ten_times_the_moves_or_the_rounds_take_about_ten_times_the_bytes():
    usual, long = snapshot_bytes(1, 96), snapshot_bytes(1, 996)
    few, many = snapshot_bytes(5, 6), snapshot_bytes(50, 6)
    print(f"one round of 200 moves: {usual:,}; of 2,000: {long:,}; 5 rounds of 20: {few:,}; 50: {many:,}")
    assert usual < 200 * 2000 and long < 11 * usual and many < 11 * few


async def test_redo_finds_its_lines_and_snapshots_go_once_out_of_reach(database):
    def kept(code):
        return sorted(key for (key,) in sql(database, select(schema.snapshots.c.key).filter_by(code=code)))

    async with open_store(database) as store:

        async def step(type):
            context = replace(CONTEXT, snapshot=await store.snapshot(table, undone=type == "redo"))
            return await store.load((await saved(store, command(table, type, context))).code)

        other = await saved(store, score(await saved(store, new_table("OTHER")), 1))
        table = await saved(store, new_table())
        for points in range(1, 6):
            table = await saved(store, score(table, points))
        for type in ("undo", "undo", "undo", "undo", "redo"):
            table = await step(type)
        assert [line.points[0] for line in await store.lines(table)] == [1, 2]
        assert kept(table.code) == [0, 1, 2, 3, 4]
        table = await saved(store, score(table, 9))
        assert kept(table.code) == [0, 1, 2]
        table = await step("new_evening")
        assert (kept(table.code), kept(other.code)) == ([], [0])

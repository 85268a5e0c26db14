"""The terminal's keys and screen, over whole evenings and without a terminal."""

import io
import random

import pytest
from rich.console import Console

from teenpatti import VARIATIONS
from teenpatti.cli.terminal.actions import actions
from teenpatti.cli.terminal.local import LocalTable
from teenpatti.cli.terminal.screen import draw
from teenpatti.table import NewTable
from tests.game.random_games import random_rules, random_variation


def screen(view):
    console = Console(file=io.StringIO(), width=80)
    console.print(draw(view, actions(view, None), "", None))
    return console.file.getvalue().splitlines()


def table(seed=1, bots=1, rules=None, variation=None, **settings):
    return LocalTable(
        NewTable("Asha", rules, variation, settings, bots=["easy"] * bots), random.Random(seed), 0
    )


async def press(table, key):
    action = actions(table.view, None)[key]
    await table.send(action.command, **action.fields)


@pytest.mark.parametrize("seed", range(6))
async def test_every_offer_has_a_key_that_works_and_the_screen_fits(seed):
    rng = random.Random(seed)
    rules, variation = random_rules(rng).to_dict(), random_variation(rng).to_dict()
    local = table(seed, [1, 3, 9][seed % 3], rules, variation, rounds=3, starting_points=30)
    async for update in local.updates():
        view = update.view
        if view.phase == "over":
            break
        if view.to_act not in (None, view.you):
            continue
        keys = {key: action for key, action in actions(view, None).items() if action.command}
        moves = {action.fields["move"].split()[0] for action in keys.values() if action.command == "move"}
        assert moves == {offer.move for offer in view.offers}
        assert len(screen(view)) <= 24
        await press(local, rng.choice(list(keys)))
    assert view.played


async def test_a_digit_swaps_that_card():
    local = table(variation="draw")
    await local.send("choose_dealer", player=local.view.seats[1].id)
    for key in ("Enter", "l"):
        await press(local, key)
    before = local.view.seats[0].cards
    assert "[1-3] swap for 1" in "".join(screen(local.view))
    await press(local, "2")
    assert [old == new for old, new in zip(before, local.view.seats[0].cards, strict=True)] == [
        True,
        False,
        True,
    ]
    assert "2" not in actions(local.view, None)


@pytest.mark.parametrize("name", list(VARIATIONS))
async def test_ten_seats_fit_the_screen_in_every_variation(name):
    local = table(bots=9, variation=name)
    await local.send("choose_dealer", player=local.view.seats[-1].id)
    await press(local, "Enter")
    if "l" in actions(local.view, None):
        await press(local, "l")
    assert len(screen(local.view)) <= 24


async def test_a_pause_and_sitting_out_can_be_ended():
    local = table()
    await local.send("sit_out")
    await local.send("pause")
    assert screen(local.view)[-2:] == ["The game is paused.", "[i] sit in  [Enter] resume  [q] quit"]
    for key in ("i", "Enter", "Enter"):
        await press(local, key)
    assert local.view.phase == "playing"


async def test_the_dealer_goes_round_the_variations():
    local = table(variation_choice="dealer", variations=["muflis", "ak47"])
    await local.send("choose_dealer", player=local.view.your_id)
    for title in ("AK47", "Muflis"):
        await press(local, "o")
        assert screen(local.view)[-2] == f"Ready for the deal: {title}."


async def test_a_host_with_no_points_can_top_up():
    local = table(starting_points=1)
    await press(local, "Enter")
    await local.send("move", turn=local.view.turn, move="leave")
    assert local.view.phase == "over"
    await press(local, "t")
    assert (local.view.phase, local.view.seats[0].points) == ("between", 1)

"""Seeded evenings in which anyone may try anything at any time."""

import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from teenpatti import VARIATIONS, TeenPattiError
from teenpatti.table import Table
from teenpatti.table.commands.types import COMMANDS
from teenpatti.table.faces import FACES
from tests.game.random_games import may_know, random_move, random_rules, redealt
from tests.protocol.listeners import CLIENTS, Listeners
from tests.table.evenings import NAMES, Evening


def random_evening(seed, cards, games=VARIATIONS):
    rng = random.Random(seed)
    rules = random_rules(rng, 10)
    settings = {"variations": list(games), "variation_choice": "random", "winner_deals": seed % 2 == 0}
    settings["anticlockwise"] = seed % 3 == 0
    settings["starting_points"] = rules.boot * rng.choice([3, 20, 100])
    return rng, Evening(rng.randint(2, 8), seed, cards=cards, rules=rules.to_dict(), settings=settings)


def act(evening, rng):
    """Mostly the game's next step, and otherwise any command from anyone. Returns what was done."""
    view, ids = evening.view(), [member.id for member in evening.table.members]
    one, other, points = rng.choice(ids), rng.choice(ids), rng.randint(1, 5)
    evening.online = {one}
    try:
        # Many commands work only between rounds, so stay there long enough for each to come up.
        if rng.random() < (0.7 if view.phase == "playing" or view.question else 0.25):
            if view.question:
                evening.do(
                    "declare", turn=view.turn, winners=rng.sample(view.question.seats, rng.randint(1, 2))
                )
                return "declare"
            if evening.to_act:
                evening.play(random_move(rng, evening.view(evening.to_act).offers), by=evening.to_act)
                return "move"
            type = "resume" if view.paused else "new_evening" if view.end else "deal"
            evening.do(type)
            return type
        type = rng.choice([*COMMANDS, "join", "sit_in", "sit_in", "resume", "correct", "correct"])
        if view.requests and rng.random() < 0.3:
            type = rng.choice(["let_in", "turn_away"])
        if view.redoes and rng.random() < 0.5:
            type = "redo"
        if view.requests and rng.random() < 0.3:
            type = rng.choice(["let_in", "turn_away"])
        if type == "join":
            evening.join(rng.choice(NAMES))
            return type
        if type in ("let_in", "turn_away") and not view.requests:
            evening.join(rng.choice(NAMES), asks=True)  # they wait if it is locked, or they were removed
            return "join"
        present = [seat.id for seat in view.seats if seat.absent != "left"]
        fields = {
            "player": one,
            "request": next((request.id for request in evening.table.requests), ""),
            "players": rng.sample(present, len(present)),
            "name": rng.choice(NAMES),
            "points": points,
            "gains": {one: points, other: -points},
            "round": rng.randint(1, 3),
            "settings": {"rounds": rng.choice([None, 8])},
            "variation": rng.choice(list(VARIATIONS)),
            "boot_times": rng.choice([1, 2, 4]),
            "turn": view.turn,
            "move": rng.choice(["look", "leave"]),
            "locked": rng.random() < 0.3,
            "text": "hello",
            "emoji": "🪔",
            "face": FACES[points],
            "link": "https://meet.example.com/family",
            "allowed": points > 2,
        }
        if type in ("chat", "react"):
            del fields["name"]  # only a watcher gives one
        wanted = {key: value for key, value in fields.items() if key in COMMANDS[type].__struct_fields__}
        evening.do(type, rng.choice([None, other]), **wanted)
    except TeenPattiError as refusal:
        assert "{" not in str(refusal)
        return None
    return type


@pytest.mark.parametrize("cards", ["dealt", "real"])
def test_points_are_conserved_and_the_sheet_agrees(cards):
    done = Counter()
    for seed in range(30):
        rng, evening = random_evening(seed, cards)
        for _ in range(200):
            before = evening.table
            done[act(evening, rng)] += 1
            table, view = evening.table, evening.view()
            assert table.turn >= before.turn and table.version - before.version in (0, 1)
            assert len(view.seats) <= 10 and all(seat.points >= 0 for seat in view.seats)
            assert view.pot == sum(seat.paid for seat in view.seats if view.phase == "playing")
            sheet = Counter()
            for line in evening.lines:
                assert line.kind == "top_up" or sum(line.points) == 0
                sheet.update(
                    dict(zip(line.players, line.points, strict=True)) if line.evening == view.evening else {}
                )
            for player, score in table.evening.scores.items():
                assert score.points == table.evening.starting_points + sheet[player]
        assert msgspec.json.decode(msgspec.json.encode(table), type=Table).evening == table.evening
    real_only = {"add_player", "declare", "undo", "redo", "give_back_seat", "quick_score", "correct"}
    assert set(COMMANDS) - set(done) == (real_only if cards == "dealt" else {"add_bot", "show_cards"})


def test_undo_restores_each_earlier_state_with_its_sheet():
    undone = 0
    for seed in range(25):
        rng, evening = random_evening(seed, "real")
        earlier = []
        for _ in range(120):
            state, depth = (evening.table.evening, evening.lines), evening.table.undo_depth
            act(evening, rng)
            earlier = (
                [*earlier, state][: evening.table.undo_depth]
                if evening.table.undo_depth != depth
                else earlier
            )
        host = evening.table.host
        evening.do("sit_in", host)
        for state in reversed(earlier):
            turn = evening.table.turn
            evening.do("undo")
            assert (evening.table.evening, evening.lines) == state
            assert evening.table.turn > turn
            undone += 1
        evening.refuses("nothing_to_undo", "undo")
    assert undone > 500


@pytest.mark.parametrize(
    ("games", "evenings", "least"), [(list(VARIATIONS), 20, 1000), (["matha"], 3, 50), (["draw"], 6, 300)]
)
def test_swapping_cards_that_a_viewer_may_not_know_changes_nothing_sent_to_them(games, evenings, least):
    swaps = given_up = 0
    for seed in range(evenings):
        rng, evening = random_evening(seed, "dealt", games)
        # The real cards are followed by one server all evening, so that nothing it keeps can leak either.
        server, client = Listeners(evening), CLIENTS[seed % 3]
        for _ in range(120):
            act(evening, rng)
            evening.online = {"p1"}
            table, round, players = evening.table, evening.table.evening.round, evening.table.evening.players
            if round is None:
                continue
            viewer = rng.choice([None, *(member.id for member in table.members)])
            trusted = viewer in players and table.member(viewer).trusted_from <= table.evening.deal
            other = redealt(rng, round, may_know(round, players.index(viewer) if trusted else None))
            sent = server.update([client])[viewer, client], server.greeting(viewer, client)
            evening.table = replace(table, evening=replace(table.evening, round=other))
            fresh = Listeners(evening)
            assert (fresh.update([client])[viewer, client], fresh.greeting(viewer, client)) == sent
            evening.table = table
            swaps += other.cards != round.cards
            given_up += other.swaps != round.swaps
    assert swaps > least
    assert given_up > 50 or games != ["draw"]


def test_a_long_evening_leaves_the_state_and_the_view_the_same_size():
    evening, sizes = Evening(6), []
    for number in range(1, 301):
        evening.do("deal")
        evening.pack_all()
        if number in (60, 300):
            sizes.append(len(msgspec.json.encode([evening.table, evening.view("p1")])))
    assert sizes[1] < 1.05 * sizes[0]

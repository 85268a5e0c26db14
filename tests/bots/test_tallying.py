"""What the trainer tells its bots, beside what they read from a real round."""

import random
from types import SimpleNamespace

from msgspec import structs

from teenpatti import Round, evaluate
from teenpatti.bots.actions import CHOICES, choice_of
from teenpatti.bots.spot import Spot, Tally, can, read
from teenpatti.research.train.tallying import offer, play
from teenpatti.research.vector.betting import begin
from teenpatti.research.vector.pots import award
from teenpatti.research.vector.rules import betting_numbers
from tests.game.random_games import random_deal, random_move


def deal_without_ties(rng):
    while True:
        dealt = random_deal(rng, variation="standard")
        strengths = [evaluate(cards, rules=dealt.rules).strength for cards in dealt.cards]
        if len(set(strengths)) == len(strengths):
            points = [player.points + player.paid for player in dealt.players]
            return Round.with_cards(points, dealt.cards, rules=dealt.rules), strengths


def fields(value, kind):
    return {name: getattr(value, name) for name in kind.__struct_fields__}


def play_both(rng):
    """Asserts that the two agree at every turn and at the end. Returns what the round included."""
    round, strengths = deal_without_ties(rng)
    numbers = betting_numbers(round.rules, round.plan)
    unset = {field.name: field.default for field in structs.fields(Spot)}
    table = SimpleNamespace(**unset | numbers | {"players": len(strengths)})
    players = [
        SimpleNamespace(
            **structs.asdict(Tally(player.points + player.paid, 0, False, False, False)), rank=rank
        )
        for player, rank in zip(round.players, strengths, strict=True)
    ]
    begin(table, table, players)
    while not round.over:
        assert not table.over
        offer(table, players)
        view = round.view(round.to_act)
        spot, seats = read(view)
        assert fields(table, Spot) == structs.asdict(spot)
        assert [fields(player, Tally) for player in players] == [structs.asdict(seat) for seat in seats]
        assert {a for a in range(CHOICES) if can(spot, a)} == {choice_of(view, m) for m in view.legal_moves()}
        move = random_move(rng, view.offers)
        size = view.offer("chaal").amounts.index(int(move.split()[1])) if move.startswith("chaal") else 0
        play(table, players, choice_of(view, move), size)
        round = round.play(move)
    assert table.over
    award(table, table, players)
    assert [player.won - player.paid for player in players] == list(round.gains)
    return {round.ending, f"{len(round.pots)} pots", *(step.move for step in round.history)}


def test_it_offers_tallies_and_pays_as_the_engine_does():
    rng = random.Random(1)
    met = set().union(*(play_both(rng) for _ in range(600)))
    assert met >= {"last_in", "all_in", "show", "pot_limit", "bet_limit", "3 pots", "refuse", "beaten"}

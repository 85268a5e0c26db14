"""The trainer's copy of the betting rules, played beside the engine."""

import random

from msgspec import structs

from teenpatti import Round, Rules, evaluate
from teenpatti.bots.actions import CHOICES, choice_of
from teenpatti.bots.spot import Spot, Tally, can, read, rule_numbers
from teenpatti.research.train.betting import SimulatedPlayer, SimulatedRound, award, begin, offer, play
from tests.game.random_games import random_deal, random_move

# The trainer knows the rules that a Spot has fields for, and these. Any other is left at its default.
KNOWN = {*Spot.__struct_fields__, "raises", "short_stack", "a23", "tie"}


def deal_without_ties(rng):
    while True:
        dealt = random_deal(rng, variation="standard")
        strengths = [evaluate(cards, rules=dealt.rules).strength for cards in dealt.cards]
        if len(set(strengths)) == len(strengths):
            points = [player.points + player.paid for player in dealt.players]
            rules = Rules(**{key: value for key, value in dealt.rules.to_dict().items() if key in KNOWN})
            return Round.with_cards(points, dealt.cards, rules=rules), strengths


def fields(value, kind):
    return {name: getattr(value, name) for name in kind.__struct_fields__}


def play_both(rng):
    """Asserts that the two agree at every turn and at the end. Returns what the round included."""
    round, strengths = deal_without_ties(rng)
    table = SimulatedRound(**rule_numbers(round.rules), players=len(strengths), you=0, pot=0, stake=0)
    players = [
        SimulatedPlayer(player.points + player.paid, 0, False, False, False, rank=strength / 1000)
        for player, strength in zip(round.players, strengths, strict=True)
    ]
    begin(table, players)
    while not round.over:
        assert not table.over
        offer(table, players)
        view = round.view(round.to_act)
        spot, seats = read(view)
        assert fields(table, Spot) == structs.asdict(spot)
        assert [fields(player, Tally) for player in players] == [structs.asdict(seat) for seat in seats]
        assert {a for a in range(CHOICES) if can(spot, a)} == {choice_of(view, m) for m in view.legal_moves()}
        move = random_move(rng, view.offers)
        play(table, players, choice_of(view, move), int(move.partition(" ")[2] or 0))
        round = round.play(move)
    assert table.over
    award(table, players, 1.0)
    assert [player.won - player.paid for player in players] == list(round.gains)
    return {round.ending, f"{len(round.pots)} pots", *(step.move for step in round.history)}


def test_it_offers_tallies_and_pays_as_the_engine_does():
    rng = random.Random(1)
    met = set().union(*(play_both(rng) for _ in range(1500)))
    assert met >= {"last_in", "all_in", "show", "pot_limit", "bet_limit", "3 pots", "refuse", "beaten"}

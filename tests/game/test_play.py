"""Betting, pots, turns and secrets, in the cases that card games most often get wrong."""

import msgspec
import pytest

from teenpatti import MoveError, Round, Rules, RulesError, to_record
from teenpatti.game.text.story import tell_comparison, tell_step
from tests.game.scripted import HANDS, SIDESHOW_ASKED, scripted

NAMES = ["Asha", "Bala", "Chand", "Dev"]
TIED = ["Qs Th 7d", "Qh Td 7c", "Qd Tc 7s"]


def test_a_seen_bet_of_four_raises_the_stake_to_two():
    round = scripted("0 look, 0 chaal 4")
    assert round.stake == 2
    assert str(tell_step(round.history[-1], NAMES)) == "Asha raises, paying 4. The stake is 2."
    assert not scripted("0 look, 0 chaal 2").history[-1].raised


@pytest.mark.parametrize(("rule", "moves"), [("all_in", ["pack", "all-in"]), ("pack", ["pack"])])
def test_a_player_who_cannot_pay(rule, moves):
    assert scripted("0 chaal 2, 1 look", points=[100, 4, 100], short_stack=rule).legal_moves() == moves


@pytest.mark.parametrize("move", ["0 chaal 2", "0 pack", "1 chaal 2", "1 accept", "2 chaal 1", "2 refuse"])
def test_nobody_bets_while_a_sideshow_waits(move):
    with pytest.raises(MoveError):
        scripted(f"{SIDESHOW_ASKED}, {move}")


def test_a_refused_move_says_what_is_allowed():
    with pytest.raises(MoveError, match="You can play: look, pack, chaal 1, chaal 2") as caught:
        scripted("0 chaal 3")
    assert caught.value.code == "illegal_move"


@pytest.mark.parametrize("typed", ["chaal 2", " CHAAL  2 ", "chaal2", "bet 2", "Chal 02"])
def test_moves_as_people_type_them(typed):
    assert scripted().play(typed) == scripted("0 chaal 2")


@pytest.mark.parametrize(
    "typed", ["chaal -2", "chaal - 2", "chaal –2", "chaal 2.0", "chaal 1 2", "pack 2", "", None, 2]
)
def test_what_is_not_a_move(typed):
    with pytest.raises(MoveError, match="is not a move"):
        scripted().play(typed)


def test_an_all_in_player_wins_only_the_main_pot():
    moves = "0 all-in, 1 chaal 2, 2 chaal 2, 1 show"
    round = scripted(moves, cards=["As Ad Ac", *HANDS[:2]], points=[1, 100, 100])
    assert [(pot.points, pot.winners) for pot in round.pots] == [(3, (0,)), (6, (2,))]
    assert round.points == (3, 95, 103)


def test_three_equal_hands_share_pots_of_10_and_20():
    moves = "0 all-in, 1 chaal 4, 2 chaal 4, 3 chaal 4, 4 chaal 4, 1 chaal 4"
    round = scripted(
        moves, cards=["5s 3d 2c", *TIED, "6s 3h 2d"], points=[2] + [50] * 4, boot=2, pot_limit=30
    )
    assert [pot.points for pot in round.pots] == [10, 20]
    assert [player.won for player in round.players] == [0, 10, 10, 10, 0]


def test_odd_points_go_clockwise_from_the_dealer():
    round = Round.with_cards([9] * 3, TIED, rules=Rules(bet_limit=1), dealer=1).play("chaal 2")
    assert [player.won for player in round.players] == [2, 1, 2]


def test_the_last_player_in_wins_unshown():
    round = scripted("0 pack", cards=["As Ad Ac", "5s 3d 2c"])
    assert round.points == (99, 101) and round.shown == ()
    assert round.view(0).cards == (("As", "Ad", "Ac"), ("??",) * 3)
    assert round.turn_up(1).view().cards == (("??",) * 3, ("5s", "3d", "2c"))


@pytest.mark.parametrize("move", ["pack", "leave"])
def test_the_fourth_follows_a_third_who_goes(move):
    assert scripted(f"0 chaal 1, 1 chaal 1, 2 {move}", cards=4).to_act == 3


@pytest.mark.parametrize(("leaver", "to_act", "asker"), [(0, 2, None), (1, 2, None), (2, 0, 1)])
def test_a_sideshow_lapses_only_if_one_of_its_two_leaves(leaver, to_act, asker):
    round = scripted(f"{SIDESHOW_ASKED}, {leaver} leave", cards=4)
    assert (round.to_act, round.asker, round.comparisons) == (to_act, asker, ())


def test_a_look_out_of_turn_changes_nobody_elses_move():
    before, after = scripted(), scripted("2 look")
    assert (after.to_act, after.offers()) == (before.to_act, before.offers())


def test_bystanders_learn_only_who_packed_after_a_sideshow():
    tied, lost = (
        scripted(f"{SIDESHOW_ASKED}, 0 accept", cards=[TIED[0], asker, HANDS[1]])
        for asker in (TIED[1], HANDS[0])
    )
    for seat in (2, None):
        view = tied.view(seat)
        assert view == lost.view(seat) and to_record(tied, seat=seat) == to_record(lost, seat=seat)
        assert tell_comparison(view, view.comparisons[0], NAMES) == []
    assert tied.view(0).cards[:2] == tied.view(1).cards[:2] == tied.cards[:2]


def test_a_blind_player_gets_no_cards_by_any_route():
    round = scripted("0 chaal 1, 1 look")
    with pytest.raises(MoveError) as caught:
        round.play("show", 0)
    sent = msgspec.json.encode([round.view(0), to_record(round, seat=0), caught.value.phrase]).decode()
    assert not [card for cards in round.cards for card in cards if card in sent]
    assert round.view(0).hand() is None


@pytest.mark.parametrize("winners", [[], [2], [0, 0], [5], [[0]], ["0"], [True], [0.0]])
def test_only_compared_seats_can_be_declared(winners):
    round = scripted(f"{SIDESHOW_ASKED}, 0 accept", cards=[None] * 3)
    with pytest.raises(MoveError) as caught:
        round.declare(winners)
    assert caught.value.code == "bad_outcome"


@pytest.mark.parametrize(
    ("points", "options", "cause"),
    [
        ([9], {}, "2 to 10 players"),
        ([9] * 11, {}, "2 to 10 players"),
        ([9, 0], {}, "Seat 1 has 0 points"),
        ([9, 9.5], {}, "Seat 1 has 9.5 points"),
        ([9, 9], {"dealer": 2}, "from 0 to 1"),
        ([9] * 5, {"rules": Rules(pot_limit=5)}, "already reaches the pot limit"),
        ([9] * 10, {"variation": {"name": "Big", "cards": 5, "board": 3, "wild_board": "rank"}}, "53 cards"),
    ],
)
def test_a_deal_that_cannot_be_played(points, options, cause):
    with pytest.raises(RulesError, match=cause):
        Round.deal(points, **options)


def count_endings(round):
    return 1 if round.over else sum(count_endings(round.play(move)) for move in round.legal_moves())


def test_the_two_player_tree_has_the_size_worked_out_on_paper():
    # Blind or after a look, a player packs, asks for a show or makes one of two bets: e(n) = 4 + 4 e(n-1).
    sizes = [count_endings(scripted(cards=2, points=[999] * 2, bet_limit=n, pot_limit=None)) for n in (1, 2)]
    assert sizes == [8, 36]


@pytest.mark.parametrize(
    ("options", "endings"),
    [
        ({"cards": 2, "pot_limit": 12}, 642),
        ({"cards": 3, "bet_limit": 4}, 3170),
        ({"cards": 3, "bet_limit": 3, "preset": "classic"}, 1115),
        ({"cards": 4, "points": [2, 3, 4, 5], "refusal_limit": 0}, 10386),
    ],
)
def test_move_trees_keep_their_size(options, endings):
    """These counts are the engine's own, so a change to any of them is a change to the rules."""
    assert count_endings(scripted(**options)) == endings


def test_a_bare_chaal_pays_the_price_and_nothing_else():
    round = Round.deal([100, 100, 3], seed=1).play("chaal 2").play("look")
    assert round.play(" Bet ") == round.play("chaal") == round.play("chaal 4")
    with pytest.raises(MoveError, match="can’t play chaal 0"):
        round.play("chaal 0")
    with pytest.raises(MoveError, match=r"can’t play chaal now\. You can play: pack, all-in"):
        round.play("chaal").play("look").play("chaal")

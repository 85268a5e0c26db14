"""What holds in every round, over random rules, variations and moves."""

import json
import random
from collections import Counter
from functools import cache

import msgspec
import pytest

from teenpatti import DECK, VARIATIONS, MoveError, Round, replay, to_record
from teenpatti.game.round.moves import MOVES
from teenpatti.game.text.story import tell_ending, tell_step, tell_winners
from tests.game.brute_force import best_key
from tests.game.random_games import random_deal, random_states


@cache
def games():
    """Every state of each of several hundred rounds."""
    rng = random.Random(2)
    return [list(random_states(rng, random_deal(rng))) for _ in range(700)]


def viewers(round):
    return [None, *range(len(round.players))]


def moves_of(round):
    return [move.split(" ", 1) for move in to_record(round, all_cards=True)["moves"]]


def start_again(first, cards, board, deck=()):
    points = [player.points + player.paid for player in first.players]
    options = {"rules": first.rules, "variation": first.variation, "dealer": first.dealer}
    return Round.with_cards(points, cards, board=board, deck=deck, **options)


def test_the_rounds_reach_every_part_of_the_game():
    ends = [states[-1] for states in games()]
    assert {round.ending for round in ends} == {
        "last_in",
        "all_in",
        "show",
        "pot_limit",
        "bet_limit",
        "two_left",
    }
    assert {step.move for round in ends for step in round.history} == {*MOVES, "beaten"}
    assert {round.variation for round in ends} > set(VARIATIONS.values())
    ties = Counter(c.kind for round in ends for c in round.comparisons if len(c.outcome[0]) > 1)
    assert ties["sideshow"] and ties["showdown"] and max(len(round.pots) for round in ends) > 2


def test_points_are_conserved_and_never_negative():
    for states in games():
        total = sum(states[0].points) + states[0].pot
        for round in states:
            assert min(round.points) >= 0
            assert round.pot == sum(player.paid for player in round.players)
            assert sum(round.points) + (0 if round.over else round.pot) == total


def test_every_round_ends_even_if_nobody_will_pack():
    rng = random.Random(3)
    for _ in range(40):
        round = random_deal(rng)
        # Each bet costs a point and is followed by at most an answer; a player looks and goes out once.
        for _ in range(2 * sum(round.points) + 2 * len(round.players)):
            moves = [move for move in round.legal_moves() if move not in ("pack", "show", "accept")]
            round = round.play(rng.choice(moves or round.legal_moves()))
            if round.over:
                break
        assert round.over and round.to_act is None and not round.offers()


def test_offers_are_accepted_at_their_price_and_all_else_is_refused():
    rng = random.Random(4)
    for states in games():
        round = rng.choice(states)
        near = {times * round.stake + off for times in (0, 1, 2, 3, 4) for off in (-1, 0, 1, 2)}
        for seat, player in enumerate(round.players):
            prices = {
                move: amount
                for offer in round.offers(seat)
                for move, amount in zip(offer.spell_out(), offer.amounts, strict=True)
            }
            if player.status == "betting" and not round.over:
                prices["leave"] = 0
            if chaals := [amount for move, amount in prices.items() if move.startswith("chaal ")]:
                prices["chaal"] = min(chaals)
            for move in {*prices, *MOVES, *(f"chaal {amount}" for amount in near)}:
                try:
                    paid = round.play(move, seat).pot - round.pot
                except MoveError:
                    paid = None
                assert paid == prices.get(move)


def test_each_pot_goes_to_the_best_hands_that_can_win_it():
    for round in (states[-1] for states in games() if states[-1].shown):
        keys = [best_key(cards, round.variation, round.board, round.rules.a23) for cards in round.cards]
        for pot in round.pots:
            wanted = (min if pot.half == "worst" else max)(keys[other] for other in pot.seats)
            best = [seat for seat in pot.seats if keys[seat] == wanted]
            assert (pot.half is not None) == round.variation.high_low
            if round.ending == "show" and round.rules.tie == "asker_loses" and len(best) > 1 and not pot.half:
                best = [seat for seat in best if seat != round.history[-1].seat]
            assert list(pot.winners) == best
        for player in round.players:
            assert player.won <= (round.pot if player.all_in_pot is None else player.all_in_pot)


def test_a_record_replays_to_what_its_reader_knew():
    rng = random.Random(5)
    for states in games()[:200]:
        for round in (rng.choice(states), states[-1]):
            assert replay(json.loads(json.dumps(to_record(round, all_cards=True)))) == round
            for seat in viewers(round):
                record = json.loads(json.dumps(to_record(round, seat=seat)))
                again = replay(record)
                assert again.view(seat) == round.view(seat) and to_record(again, seat=seat) == record


def test_a_round_survives_json():
    for states in games():
        round = states[len(states) * 3 // 4]
        assert msgspec.json.decode(msgspec.json.encode(round), type=Round) == round


def may_know(round, viewer, seat):
    """How many of a seat's cards a viewer may know, straight from the written rules."""
    player = round.players[seat]
    packed = player.status == "packed"
    still_in = [other for other in round.players if other.status != "packed"]
    # What was seen in a sideshow is out of date after a swap.
    since = max(
        (at for at, step in enumerate(round.history) if (step.seat, step.move) == (seat, "swap")), default=0
    )
    accepted = [{step.seat, step.other} for step in round.history[since:] if step.move == "accept"]
    knows = (
        (seat == viewer and (player.seen or packed or round.over))
        or (round.over and len(still_in) > 1 and not packed)
        or (packed and round.variation.packs_replace_board)
        or {viewer, seat} in accepted
        or (round.variation.looking == "at_others" and (round.over or viewer not in (None, seat)))
    )
    return round.variation.cards if knows else round.variation.face_up


def test_a_view_holds_exactly_the_cards_that_may_be_known():
    for states in games():
        for round in states[::-5]:
            for viewer in viewers(round):
                for seat, cards in enumerate(round.view(viewer).cards):
                    count = may_know(round, viewer, seat)
                    assert cards == round.cards[seat][:count] + ("??",) * (len(cards) - count)


def with_other_secrets(rng, states, viewer):
    """The same moves, with every card that the viewer may not know dealt afresh."""
    first, round = states[0], states[-1]
    kept = [cards[: may_know(round, viewer, seat)] for seat, cards in enumerate(round.cards)]
    own = [swap.given_up for swap in round.swaps if swap.seat == viewer]
    spare = [
        *(
            Counter([*DECK, *["Jo"] * round.variation.printed_jokers])
            - Counter([*sum(kept, round.first_board), *own])
        ).elements()
    ]
    rng.shuffle(spare)
    cards = [[*known, *(spare.pop() for _ in range(round.variation.cards - len(known)))] for known in kept]
    deck, swaps = [], {}
    for swap in round.swaps:  # others can't know which card went, or even from which place
        place = swap.place if swap.seat == viewer else rng.randrange(round.variation.cards)
        deck.append(cards[swap.seat][place])
        cards[swap.seat][place] = swaps[swap.seat] = swap.given_up if swap.seat == viewer else spare.pop()
        if cards[swap.seat].index(swaps[swap.seat]) != place:  # one of two jokers
            return None
    other = start_again(
        first, cards, round.first_board, deck + spare if first.variation.swap_boots is not None else ()
    )
    for (seat, move), state in zip(moves_of(round), states[1:], strict=True):
        other = other.play(f"swap {swaps[int(seat)]}" if move.startswith("swap") else move, int(seat))
        if other.history != state.history:  # a sideshow went the other way, which everyone sees
            return None
    return other


def test_swapping_unknown_cards_changes_nothing_that_a_viewer_gets():
    rng = random.Random(6)
    swapped = drawn = 0
    for states in games():
        for length in (rng.randint(1, len(states)), len(states)):
            round, viewer = states[length - 1], rng.choice(viewers(states[0]))
            if other := with_other_secrets(rng, states[:length], viewer):
                swapped += other.cards != round.cards
                drawn += other.swaps != round.swaps
                assert other.view(viewer) == round.view(viewer)
                assert to_record(other, seat=viewer) == to_record(round, seat=viewer)
    assert swapped > 400 and drawn > 30


def test_real_cards_with_declared_winners_agree_with_dealt_cards():
    for states in games():
        real = start_again(states[0], None, None)
        for (seat, move), dealt in zip(moves_of(states[-1]), states[1:], strict=True):
            real = real.play("swap ??" if move.startswith("swap") else move, int(seat))
            while real.question:
                assert real.to_act is None and len(real.question.seats) > 1
                groups = [set(group) & set(real.question.seats) for group in dealt.comparisons[-1].outcome]
                real = real.declare(next(filter(None, groups[::-1] if real.question.worst else groups)))
            assert (real.players, real.to_act, real.pots) == (dealt.players, dealt.to_act, dealt.pots)
        assert replay(to_record(real, all_cards=True)) == real


def test_every_round_can_be_told_to_every_viewer():
    for round in (states[-1] for states in games()[:150]):
        names = [f"Player {{{seat}}}" for seat in range(len(round.players))]
        for step in round.history:
            assert str(tell_step(step, names)).startswith(names[step.seat])
        for pot, line in zip(round.pots, tell_winners(round.pots, names), strict=True):
            assert all(names[seat] in str(line) for seat in pot.winners) and f" {pot.points}" in str(line)
        for viewer in viewers(round):
            told = "\n".join(map(str, tell_ending(round.view(viewer), names)))
            assert {seat for seat, name in enumerate(names) if f"{name}: " in told} == set(round.shown)


def test_a_finished_round_takes_no_more_moves():
    for states in games()[:50]:
        with pytest.raises(MoveError, match="The round is over"):
            states[-1].play("look")

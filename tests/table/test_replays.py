"""Replays of rounds whose cards change or are seen by others."""

import msgspec

from teenpatti.game.cards import HIDDEN, pretty
from teenpatti.table.views.past_rounds import replay_for
from tests.table.evenings import Evening


def test_only_its_player_sees_a_swapped_card_in_a_replay():
    evening = Evening(2, variation="draw")
    evening.do("deal")
    dealt = evening.table.evening.round.cards[0]
    evening.play("look", f"swap {dealt[1]}", "show")
    [line], (own, rival) = evening.lines, evening.table.members
    ended = line.round.cards[0]
    frames = replay_for(evening.table, line, own).frames
    assert [frame.cards[0] for frame in frames] == [(HIDDEN,) * 3, dealt, ended, ended]
    assert str(frames[2].story[1]) == f"{pretty(ended[1])} takes the place of {pretty(dealt[1])}."
    for reader in (rival, None):
        theirs = replay_for(evening.table, line, reader)
        assert [frame.cards[0] for frame in theirs.frames] == [(HIDDEN,) * 3] * 3 + [ended]
        sent = msgspec.json.encode(theirs).decode()
        assert f'"{dealt[1]}"' not in sent and pretty(dealt[1]) not in sent


def test_a_replay_of_matha_hides_your_own_card_until_the_end():
    evening = Evening(2, variation="matha")
    evening.do("deal")
    evening.play("chaal 1", "show")
    [line] = evening.lines
    frames = replay_for(evening.table, line, evening.table.members[0]).frames
    assert [frame.cards for frame in frames] == [((HIDDEN,), line.round.cards[1])] * 2 + [line.round.cards]

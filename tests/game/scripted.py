"""Rounds played from a script, for tests of particular cases."""

from teenpatti import Round, Rules

# Weakest first, so that a higher seat wins unless a test deals otherwise.
HANDS = ["5s 3d 2c", "9c 6d 2h", "Kd 9h 4s", "8s 8d 3c"]


def scripted(moves="", *, cards=3, points=None, variation="standard", board=None, preset="friendly", **rules):
    """The round after moves such as "0 look, 0 chaal 2". `cards` is the hands, or how many. Seat 0 starts."""
    cards = HANDS[:cards] if isinstance(cards, int) else cards
    round = Round.with_cards(
        points or [100] * len(cards),
        cards,
        board=board,
        rules=Rules.preset(preset, **rules),
        variation=variation,
    )
    for step in filter(None, moves.split(", ")):
        seat, move = step.split(" ", 1)
        round = round.play(move, int(seat))
    return round


SIDESHOW_ASKED = "0 look, 0 chaal 2, 1 look, 1 sideshow"

"""Draws strategy.svg from the shipped expert: `python docs/strategy_chart.py`."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from teenpatti import Round
from teenpatti.bots.actions import COMPARE, PACK, RAISE, STAY, choice_of
from teenpatti.bots.expert import Expert
from teenpatti.bots.standing import standing

# Each panel: its title, the number of players, and the moves so far.
PANELS = (
    ("Four players: you are first", 4, "look"),
    ("Four players: the first looked and packed", 4, "look, pack, look"),
    ("Four players: the first looked and bet", 4, "look, chaal 2, look"),
    ("Four players: the first looked and raised", 4, "look, chaal 4, look"),
    ("Two players: the other bet blind", 2, "chaal 1, look"),
    ("Two players: you bet blind, then the other looked and bet", 2, "chaal 1, look, chaal 2, look"),
)
LAYERS = (
    ("pack", PACK, "#d5d8dc"),
    ("show or sideshow", COMPARE, "#f0b429"),
    ("bet", STAY, "#56a8dc"),
    ("raise", RAISE, "#a3254a"),
)
MARKS = {
    "J high": "Js 3h 2d",
    "K high": "Ks 3h 2d",
    "A high": "As 4h 2d",
    "pair": "2s 2h 3d",
    "colour": "5s 3s 2s",
}
LEFT, WIDTH, TOP, HEIGHT, PITCH = 20, 640, 90, 56, 92
STANDINGS = np.linspace(0, 1, 161)


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{words}</text>'


def panel(top: int, title: str, players: int, moves: str) -> Iterator[str]:
    round = Round.with_cards([100] * players)
    for move in moves.split(", "):
        round = round.play(move)
    view = round.view(round.to_act)
    by_move = Expert().probabilities_by_standing(view, STANDINGS)
    yield text(LEFT, top - 7, title)
    # Each layer is painted over the ones before it, from its own height down.
    left = np.ones_like(STANDINGS)
    for _, choice, colour in LAYERS:
        edge = " ".join(
            f"{LEFT + WIDTH * x:.0f},{top + HEIGHT * (1 - y):.0f}"
            for x, y in zip(STANDINGS, left, strict=True)
        )
        base = f"{LEFT + WIDTH},{top + HEIGHT} {LEFT},{top + HEIGHT}"
        yield f'<polygon fill="{colour}" points="{edge} {base}"/>'
        left = left - sum(chances for move, chances in by_move.items() if choice_of(view, move) == choice)


def chart() -> Iterator[str]:
    bottom = TOP + PITCH * (len(PANELS) - 1) + HEIGHT
    size = f"{2 * LEFT + WIDTH} {bottom + 62}"
    font = 'font-family="sans-serif" font-size="14"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" {font}>'
    yield '<rect width="100%" height="100%" fill="white"/>'
    yield text(
        LEFT,
        26,
        "After looking: how often the expert makes each move with each hand",
        'font-size="17" font-weight="bold"',
    )
    x = LEFT
    for name, _, colour in LAYERS:
        yield f'<rect x="{x}" y="40" width="14" height="14" fill="{colour}"/>' + text(x + 19, 52, name)
        x += 45 + 8 * len(name)
    for index, details in enumerate(PANELS):
        yield from panel(TOP + PITCH * index, *details)
    for name, cards in MARKS.items():
        share = standing(Round.with_cards([9, 9], [cards, None]).play("look").view(0)) or 0
        x = round(LEFT + WIDTH * share)
        ticks = "".join(f"M{x} {TOP + PITCH * index}v{HEIGHT + 4}" for index in range(len(PANELS)))
        yield f'<path d="{ticks}" stroke="black" stroke-opacity="0.3"/>'
        yield text(x, bottom + 19, name, 'text-anchor="middle"')
        yield text(x, bottom + 35, f"{share:.0%}", 'text-anchor="middle" fill="#555"')
    caption = "The weakest hand of each kind, and the share of all hands that it beats"
    yield text(LEFT + WIDTH / 2, bottom + 54, caption, 'text-anchor="middle" fill="#555"')
    yield "</svg>\n"


if __name__ == "__main__":
    Path(__file__).with_name("strategy.svg").write_text("\n".join(chart()), encoding="utf-8")

"""What the puzzles' page asks for. None of it needs a table."""

from datetime import date
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from teenpatti.bots.puzzles.drill import drill
from teenpatti.game.hands.hand_words import why_it_wins
from teenpatti.game.hands.verdict import compare
from teenpatti.game.rules import Rules
from teenpatti.game.variations import Variation
from teenpatti.server.api import json_response, read_body
from teenpatti.server.pages import work
from teenpatti.server.pages.rules import GameAsked, verdict_view
from teenpatti.table import read
from teenpatti.table.views.parts import variation_view
from teenpatti.web.puzzles import puzzle_index, puzzle_view

routes = web.RouteTableDef()


class DayAsked(Struct):
    """The reader's own date, since midnight is theirs and not the server's."""

    day: date


class DrillAsked(GameAsked, kw_only=True):
    number: Annotated[int, Meta(ge=0, lt=10**9)]


@routes.get("/ui/puzzles")
async def index(request: web.Request) -> web.Response:
    day = read(dict(request.query), DayAsked).day
    return json_response(await work.in_turn(request, lambda: puzzle_index(day)))


@routes.get("/ui/puzzles/{id}")
async def puzzle(request: web.Request) -> web.Response:
    return json_response(await work.in_turn(request, lambda: puzzle_view(request.match_info["id"])))


@routes.post("/ui/drill")
async def hands_to_judge(request: web.Request) -> web.Response:
    asked = read(await read_body(request), DrillAsked)
    variation, rules = Variation.of(asked.variation or "standard"), Rules.from_dict(asked.rules)

    def job() -> dict[str, object]:
        hands, board, _ = drill(variation, rules.a23, asked.number)
        verdict = compare(hands, variation=variation, board=board, rules=rules)
        worst, above, *_ = sorted(verdict.hands)
        return {
            "hands": hands,
            "board": board,
            "variation": variation_view(variation, board),
            "verdict": verdict_view(verdict),
            "low_reason": why_it_wins(above, worst) if variation.high_low else None,
        }

    return json_response(await work.in_turn(request, job))

"""What the rules editor and "Who wins?" ask of the engine. None of it needs a table."""

import asyncio
from functools import partial
from typing import Any

from aiohttp import web
from msgspec import Struct
from msgspec.structs import asdict

from teenpatti.bots.odds import odds
from teenpatti.game.format.rule_file import KEPT_SETTINGS, LARGEST_FILE, RuleFile
from teenpatti.game.hands.hand_words import hand_in_full
from teenpatti.game.hands.verdict import Verdict, compare
from teenpatti.game.rules import Rules
from teenpatti.game.text.example import example_hand
from teenpatti.game.variations import Variation
from teenpatti.server import limits
from teenpatti.server.api import json_response, read_body
from teenpatti.server.pages import work
from teenpatti.table import read
from teenpatti.table.commands.types import NamedOrMade
from teenpatti.table.settings import Settings, changed_settings
from teenpatti.table.views.parts import settings_view, variation_view
from teenpatti.web.guide import rulebook

routes = web.RouteTableDef()


class GameAsked(Struct, forbid_unknown_fields=True):
    rules: dict[str, Any] = {}
    variation: NamedOrMade | None = None


class Showdown(GameAsked, kw_only=True):
    hands: list[list[str]]
    board: list[str] = []


class OddsAsked(GameAsked, kw_only=True):
    """`out` are cards that the unknown hands can't hold."""

    cards: list[str]
    players: int
    out: list[str] = []
    board: list[str] = []


@routes.get("/ui/rulebook")
async def get_rulebook(_request: web.Request) -> web.Response:
    return json_response(await asyncio.to_thread(rulebook))


@routes.post("/ui/settings")
async def check_settings(request: web.Request) -> web.Response:
    """Settings in their clean form, with each variation in words, or else why they can't be played."""
    settings = changed_settings(Settings(), await read_body(request), real_cards=False)
    variations = [variation_view(variation) for variation in settings.variations]
    return json_response({"settings": settings_view(settings), "variations": variations})


@routes.post("/ui/rule-file/write")
async def write_rule_file(request: web.Request) -> web.Response:
    typed = await read_body(request)
    settings = changed_settings(Settings(), typed, real_cards=False)
    evening = {switch.key: getattr(settings, switch.key) for switch in KEPT_SETTINGS if switch.key in typed}
    games = settings.variations
    one, several = (games[0], ()) if len(games) == 1 else (None, games)
    text = RuleFile(settings.rules, one, several, evening).to_toml()
    return web.Response(text=text, content_type="application/toml")


@routes.post("/ui/rule-file/read")
async def read_rule_file(request: web.Request) -> web.Response:
    saved = b""
    try:
        async with asyncio.timeout(limits.WAIT_SECONDS):
            # One byte too many is enough for the parser to refuse the file in its own words.
            while part := await request.content.read(LARGEST_FILE + 1 - len(saved)):
                saved += part
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    file = await work.in_turn(request, lambda: RuleFile.parse(saved))
    variation = variation_view(file.variation) if file.variation else None
    variations = [variation_view(variation) for variation in file.variations]
    return json_response(file.to_settings() | {"variation": variation, "listed": variations})


@routes.post("/ui/example")
async def example(request: web.Request) -> web.Response:
    game = _played(read(await read_body(request), GameAsked))
    job = partial(example_hand, Variation.of(game["variation"]), game["rules"].a23)
    return json_response(await work.in_turn(request, job))


@routes.post("/ui/verdict")
async def verdict(request: web.Request) -> web.Response:
    asked = read(await read_body(request), Showdown)
    found = await work.in_turn(request, lambda: compare(asked.hands, board=asked.board, **_played(asked)))
    return json_response(verdict_view(found))


def verdict_view(found: Verdict) -> dict[str, Any]:
    hands = [
        {"name": hand_in_full(hand), "cards": hand.cards, "wild": hand.wild, "joined": hand.joined}
        for hand in found.hands
    ]
    return asdict(found) | {"hands": hands}


@routes.post("/ui/odds")
async def chances(request: web.Request) -> web.Response:
    asked = read(await read_body(request), OddsAsked)
    job = partial(
        odds, asked.cards, players=asked.players, out=asked.out, board=asked.board, **_played(asked)
    )
    return json_response(await work.in_turn(request, job))


def _played(game: GameAsked) -> dict[str, Any]:
    return {"rules": Rules.from_dict(game.rules), "variation": game.variation or "standard"}

"""The HTML pages."""

from typing import Any

from aiohttp import web

from teenpatti.base.errors import TeenPattiError
from teenpatti.game.text.variation_words import variation_rule, variation_title
from teenpatti.game.variations import VARIATIONS
from teenpatti.protocol.errors import status_of
from teenpatti.protocol.wire import encode
from teenpatti.server.groups.finding import load_party
from teenpatti.server.pages.sharing import invitations
from teenpatti.server.request_info import load_table
from teenpatti.web import guide
from teenpatti.web.languages import Language, choose_language
from teenpatti.web.render import render

routes = web.RouteTableDef()


def language_of(request: web.Request) -> Language:
    return choose_language(request.cookies.get("language"), request.headers.get("Accept-Language", ""))


def _page(request: web.Request, template: str, status: int = 200, **values: object) -> web.Response:
    language, links = language_of(request), invitations(request)
    values |= {"base_url": links.base_url, "invitations": encode(links).decode()}
    html = render(template, language, path=request.path, status=status, **values)
    headers = {"Vary": "Accept-Language, Cookie", "Content-Language": language.code}
    return web.Response(text=html, status=status, content_type="text/html", headers=headers)


@routes.get("/")
async def home(request: web.Request) -> web.Response:
    return _page(request, "home.html")


@routes.get("/learn")
async def learn(request: web.Request) -> web.Response:
    variations = [(variation_title(one), variation_rule(one)) for one in VARIATIONS.values()]
    lessons: dict[str, Any] = {
        "moves": guide.MOVES,
        "differences": guide.preset_differences(),
        "variations": variations,
    }
    return _page(request, "learn.html", presets=guide.PRESET_TOPICS, **lessons)


@routes.get("/rivals")
async def rivals(request: web.Request) -> web.Response:
    return _page(request, "rivals.html")


@routes.get("/who-wins")
async def who_wins(request: web.Request) -> web.Response:
    return _page(request, "who-wins.html")


@routes.get("/puzzles")
async def puzzles(request: web.Request) -> web.Response:
    return _page(request, "puzzles.html")


@routes.get("/t/{code}")
@routes.get("/t/{code}/{tv:tv}")
# A link often arrives with the end of its sentence: /t/CODE/. or /t/CODE/tv).
@routes.get("/t/{code}/{tv:tv}{after:[^A-Za-z0-9].*}")
@routes.get("/t/{code}/{after:(?![A-Za-z0-9]).*}")
async def table_page(request: web.Request) -> web.Response:
    table = await load_table(request)
    host = next(member.name for member in table.members if member.id == table.host)
    tv, group = "tv" in request.match_info, table.group.code if table.group else ""
    return _page(request, "table.html", code=table.code, group=group, host=host, tv=tv)


@routes.get("/g/{code}")
@routes.get("/g/{code}/{tv:tv}")
@routes.get("/g/{code}/{tv:tv}{after:[^A-Za-z0-9].*}")
@routes.get("/g/{code}/{after:(?![A-Za-z0-9]).*}")
async def group_page(request: web.Request) -> web.Response:
    group = (await load_party(request)).group
    template = "group-tv.html" if "tv" in request.match_info else "group.html"
    return _page(request, template, code=group.code, title=group.title, organiser=group.organising.name)


def error_page(request: web.Request, error: TeenPattiError) -> web.Response | None:
    """A refusal as a page, or None if the request wasn't for one."""
    browsing = request.method in ("GET", "HEAD") and "text/html" in request.headers.get("Accept", "")
    if request.path.startswith("/api/") or not (
        browsing or request.match_info.handler in (table_page, group_page)
    ):
        return None
    try:
        return _page(request, "error.html", status_of(error), why=error.phrase)
    except TeenPattiError:  # a page's links need a sound Host header
        return None

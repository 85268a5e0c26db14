"""Files that a page asks for, and that its browser then fetches by a plain link.

A chat app's browser can't save what a script made, and may fetch a link without cookies. So a file waits
here briefly under a random name, which opens that file and nothing else.
"""

import asyncio
import secrets
import time

import msgspec
from aiohttp import web
from msgspec import Struct

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.server import limits
from teenpatti.server.api import json_response
from teenpatti.server.pages import group_history, rules, scores
from teenpatti.server.request_info import LIMITS, ROOMS, caller, load_table

routes = web.RouteTableDef()

_PNG = b"\x89PNG\r\n\x1a\n"


class WaitingFile(Struct, frozen=True):
    body: bytes
    headers: dict[str, str]
    until: float


class Shelf:
    """Files by their random names. The oldest make room for the newest."""

    def __init__(self) -> None:
        self._files: dict[str, WaitingFile] = {}

    def put(self, body: bytes, headers: dict[str, str]) -> str:
        now, name = time.monotonic(), secrets.token_hex(16)
        size = len(body) + sum(len(file.body) for file in self._files.values())
        for old, file in list(self._files.items()):
            full = size > limits.DOWNLOAD_BYTES or len(self._files) >= limits.DOWNLOADS
            if file.until > now and not full:
                break
            size -= len(self._files.pop(old).body)
        self._files[name] = WaitingFile(body, headers, now + limits.DOWNLOAD_SECONDS)
        return name

    def get(self, name: str) -> WaitingFile | None:
        """It may be fetched again, as some browsers look at a file before another app saves it."""
        file = self._files.get(name)
        return file if file and file.until > time.monotonic() else None


SHELF = web.AppKey("shelf", Shelf)


@routes.post("/ui/downloads/{code}/scores.csv")
async def spreadsheet(request: web.Request) -> web.Response:
    return await _link(request, await scores.spreadsheet(request))


@routes.post("/ui/downloads/groups/{code}/scores.csv")
async def group_spreadsheet(request: web.Request) -> web.Response:
    return await _link(request, await group_history.spreadsheet(request))


@routes.post("/ui/downloads/{code}/rounds.jsonl")
async def records(request: web.Request) -> web.Response:
    return await _link(request, await scores.records(request))


@routes.post("/ui/downloads/house-rules.toml")
async def rule_file(request: web.Request) -> web.Response:
    return await _link(request, await rules.write_rule_file(request))


@routes.post("/ui/downloads/{code}/teenpatti-scores.png")
async def picture(request: web.Request) -> web.Response:
    """The page paints this one, as only it has the reader's fonts."""
    await load_table(request)
    request.app[LIMITS].spend(caller(request), limits.PICTURES)
    try:
        async with asyncio.timeout(limits.WAIT_SECONDS * 3):
            body = await request.clone(client_max_size=limits.PICTURE_BYTES).read()
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except web.HTTPRequestEntityTooLarge:
        body = b""
    if not body.startswith(_PNG):
        raise TeenPattiError("bad_request", say("A picture must be a PNG file of at most 1 MB."))
    return await _link(request, web.Response(body=body, content_type="image/png"))


@routes.get("/ui/files/{name:[0-9a-f]{32}}/{shown_as}")
async def fetch(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    file = request.app[SHELF].get(name)
    if file is None and (shared := await request.app[ROOMS].store.shared_file(name)):
        file = msgspec.msgpack.decode(shared, type=WaitingFile)
    if file is None:
        raise TeenPattiError("not_found", say("This download has expired. Go back and ask for it again."))
    return web.Response(body=file.body, headers=file.headers)


async def _link(request: web.Request, made: web.StreamResponse) -> web.Response:
    assert isinstance(made, web.Response) and isinstance(made.body, bytes)
    shown_as = request.url.name
    headers = {"Content-Disposition": f'attachment; filename="{shown_as}"', "Cache-Control": "no-store"}
    headers |= {str(key): value for key, value in made.headers.items()}
    name = request.app[SHELF].put(made.body, headers)
    # The link may be fetched from another node.
    shared = msgspec.msgpack.encode(WaitingFile(made.body, headers, 0))
    await request.app[ROOMS].store.share_file(name, shared, limits.DOWNLOAD_SECONDS)
    return json_response({"link": f"/ui/files/{name}/{shown_as}"})

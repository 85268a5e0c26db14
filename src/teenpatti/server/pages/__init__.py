"""The pages, their files, and the requests that they make. Routes under /ui/ are for these pages only."""

from aiohttp import web

from teenpatti.server.pages import files, invite, rules, scores, site, work


def add_routes(app: web.Application) -> None:
    app[work.QUEUE] = work.Queue()
    for part in (files, invite, rules, scores, site):
        app.add_routes(part.routes)

"""The pages, their files, and the requests that they make. Routes under /ui/ are for these pages only."""

from aiohttp import web

from teenpatti.server.pages import (
    downloads,
    files,
    group_history,
    invite,
    profile,
    puzzles,
    rules,
    scores,
    sharing,
    site,
    work,
)


def add_routes(app: web.Application) -> None:
    app[work.QUEUE] = work.Queue()
    app[downloads.SHELF] = downloads.Shelf()
    for part in (downloads, files, group_history, invite, profile, puzzles, rules, scores, sharing, site):
        app.add_routes(part.routes)

"""The pages, their files, and the requests that they make. Routes under /ui/ are for these pages only."""

from aiohttp import web

from teenpatti.server.pages import files, invite, site


def add_routes(app: web.Application) -> None:
    app.middlewares.append(site.friendly_errors)
    for part in (files, invite, site):
        app.add_routes(part.routes)

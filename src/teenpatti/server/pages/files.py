"""Scripts, styles, pictures and catalogues."""

from aiohttp import web

from teenpatti.web.files import edition, static_file

routes = web.RouteTableDef()


@routes.get("/static/{name:.+}")
@routes.get("/static/{edition:[0-9a-f]{12}}/{name:.+}")  # the lowest is tried first
async def static(request: web.Request) -> web.Response:
    file = static_file(request.match_info["name"])
    if file is None:
        raise web.HTTPNotFound
    headers = {"Content-Type": file.content_type, "Vary": "Accept-Encoding"}
    # A page left open through an upgrade gets today's file, but mustn't keep it under the old address.
    if request.match_info.get("edition") == edition():
        headers["Cache-Control"] = "public, max-age=31536000, immutable"
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(file.zipped) < len(file.plain):
        return web.Response(body=file.zipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)

"""Scripts, styles, pictures and catalogues."""

from aiohttp import web

from teenpatti.web.files import File, catalogue_file, static_file
from teenpatti.web.languages import languages

routes = web.RouteTableDef()


@routes.get("/static/{name:.+}")
async def static(request: web.Request) -> web.Response:
    return _send(request, static_file(request.match_info["name"]))


@routes.get("/languages/{language}.json")
async def catalogue(request: web.Request) -> web.Response:
    language = languages().get(request.match_info["language"].lower())
    return _send(request, catalogue_file(language) if language else None)


def _send(request: web.Request, file: File | None) -> web.Response:
    if file is None:
        raise web.HTTPNotFound
    headers = {"ETag": f'W/"{file.etag}"', "Vary": "Accept-Encoding"}
    if any(tag.value == file.etag for tag in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = file.content_type
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(file.zipped) < len(file.plain):
        return web.Response(body=file.zipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)

"""A spare copy of a browser's token. Safari deletes what a script stored after a week, but not this.

The cookie proves nothing by itself. A page of ours can ask for the token back, and that is all.
"""

from aiohttp import web

_NAME = "seat"
LONGEST_KEPT = 400 * 24 * 3600  # seconds, as browsers allow


def is_secure(request: web.Request) -> bool:
    return request.headers.get("Origin", "").startswith("https:")


def kept_token(request: web.Request) -> str | None:
    """Only browsers send an Origin, and every POST's has been checked to be ours."""
    return request.cookies.get(_NAME) if "Origin" in request.headers else None


def keep_token(
    request: web.Request, response: web.Response, code: str, token: str, under: str = "tables"
) -> web.Response:
    """Each table or group has its own path, so a browser with many tables sends one cookie."""
    path, secure = f"/api/{under}/{code}", is_secure(request)
    response.set_cookie(
        _NAME, token, max_age=LONGEST_KEPT, path=path, httponly=True, samesite="Strict", secure=secure
    )
    return response

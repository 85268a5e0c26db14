"""The files that browsers fetch, compressed once and kept in memory. Restart the server to see an edit."""

import gzip
import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from teenpatti.web.joining import Joiner
from teenpatti.web.languages import languages

FOLDER = Path(__file__).parent / "static"

# Not `mimetypes`, which on Windows may call a script plain text, and browsers then refuse it.
_TYPES = {
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml",
    "webmanifest": "application/manifest+json",
}
_LINK = re.compile(r"/static/(?=(?:art|languages|late)/)")


@dataclass(frozen=True)
class File:
    content_type: str
    plain: bytes
    zipped: bytes


@cache
def edition() -> str:
    """A hash of all that the files are made from. An address with it in can be cached for good."""
    digest = hashlib.blake2s(digest_size=6)
    for path in sorted(path for path in FOLDER.parent.rglob("*.*") if path.suffix != ".pyc"):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def address(name: str) -> str:
    return f"/static/{edition()}/{name}"


@lru_cache(maxsize=1024)
def static_file(name: str) -> File | None:
    """A file under static/, or one that is made here: `joined/NAME`, `late/NAME` or `languages/CODE.json`."""
    text = _made(name)
    plain = _sources().get(name) if text is None else _LINK.sub(address(""), text).encode()
    if plain is None:
        return None
    return File(_TYPES[name.rpartition(".")[2]], plain, gzip.compress(plain, mtime=0))


def _made(name: str) -> str | None:
    kind, _, rest = name.partition("/")
    match kind, rest.rpartition("."):
        case "joined", (_, _, "css") if rest in _sources():
            return _joiner().styles(rest)
        case "joined", (_, _, "js") if rest in _sources():
            return _joiner().script(rest)
        case "late", (_, _, "js") if rest in _sources():
            return _joiner().late_script(rest)
        case "languages", (code, _, "json") if language := languages().get(code.lower()):
            return json.dumps(language.templates, ensure_ascii=False, separators=(",", ":"))
    return None


@cache
def _sources() -> dict[str, bytes]:
    paths = (path for path in FOLDER.rglob("*") if path.suffix[1:] in _TYPES)
    return {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def _joiner() -> Joiner:
    return Joiner(
        {name: text.decode() for name, text in _sources().items() if name.endswith((".js", ".css"))}
    )

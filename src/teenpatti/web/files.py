"""The files that browsers fetch, compressed once and kept in memory."""

import gzip
import hashlib
import json
import posixpath
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from teenpatti.web.languages import Language

FOLDER = Path(__file__).parent / "static"

# Not `mimetypes`, which on Windows may call a script plain text, and browsers then refuse it.
_TYPES = {
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "png": "image/png",
    "svg": "image/svg+xml",
}
_NAME = re.compile(rf"(?:[a-z0-9_-]{{1,40}}/){{0,3}}[a-z0-9_-]{{1,40}}\.({'|'.join(_TYPES)})")
_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]*? from )?"(\.[^"]+)";', re.MULTILINE)


@dataclass(frozen=True)
class File:
    content_type: str
    plain: bytes
    zipped: bytes
    etag: str

    @classmethod
    def of(cls, content_type: str, plain: bytes) -> "File":
        digest = hashlib.blake2s(plain, digest_size=10).hexdigest()
        return cls(content_type, plain, gzip.compress(plain, mtime=0), digest)


def static_file(name: str) -> File | None:
    """A file under static/, read again if it has been edited."""
    match, path = _NAME.fullmatch(name), FOLDER / name
    return _read(path, _TYPES[match[1]], path.stat().st_mtime_ns) if match and path.is_file() else None


@lru_cache(maxsize=256)
def _read(path: Path, content_type: str, _edited: int) -> File:
    return File.of(content_type, path.read_bytes())


@cache
def catalogue_file(language: Language) -> File:
    text = json.dumps(language.templates, ensure_ascii=False, separators=(",", ":"))
    return File.of("application/json", text.encode())


def styles(*patterns: str) -> list[str]:
    """The style sheets whose names match, pattern by pattern."""
    found = (sorted(FOLDER.glob(f"styles/{pattern}.css")) for pattern in patterns)
    return [path.relative_to(FOLDER).as_posix() for paths in found for path in paths]


@cache
def modules(first: str) -> list[str]:
    """A module and all that it imports, so that a page can ask for them in one round trip."""
    names = [first]
    for name in names:
        file = static_file(name)
        for relative in _IMPORT.findall(file.plain.decode()) if file else ():
            if (imported := posixpath.normpath(f"{name}/../{relative}")) not in names:
                names.append(imported)
    return names

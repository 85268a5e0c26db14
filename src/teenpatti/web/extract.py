"""Bring the catalogues up to date with the code: `python -m teenpatti.web.extract [NEW_LANGUAGE]`."""

import ast
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from teenpatti.web.languages import FOLDER, read_language

PACKAGE = Path(__file__).parent.parent

# The command line and the research tools speak only English.
_SOURCES = ("base", "game", "bots", "table", "store", "server", "web")
_CALL = re.compile(r'(?<![\w.$])(?<!function )t\(\s*("(?:[^"\\\n]|\\.)*"(?=\s*[,)]))?')
_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_HEADER = 'msgid ""\nmsgstr ""\n"Language: {}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'


class NotLiteral(Exception):
    """A string that can't be found by reading the code, and so would never be translated."""


def strings(package: Path = PACKAGE) -> dict[str, list[str]]:
    """Each English template, with the files that use it."""
    found: dict[str, list[str]] = {}
    for source in _SOURCES:
        paths = (path for path in (package / source).rglob("*") if path.suffix in (".py", ".js", ".html"))
        for name in sorted(path.relative_to(package).as_posix() for path in paths):
            code = (package / name).read_text(encoding="utf-8")
            calls = sorted(_says(code) if name.endswith(".py") else _ts(code), key=lambda call: call[0])
            for line, text in calls:
                if text is None:
                    raise NotLiteral(f"{name}:{line}: the text to translate must be one quoted literal")
                if name not in found.setdefault(text, []):
                    found[text].append(name)
    return found


def _says(code: str) -> Iterator[tuple[int, str | None]]:
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "say":
            text = node.args[0]
            yield node.lineno, str(text.value) if isinstance(text, ast.Constant) else None


def _ts(code: str) -> Iterator[tuple[int, str | None]]:
    for call in _CALL.finditer(code):
        yield code.count("\n", 0, call.start()) + 1, json.loads(call[1]) if call[1] else None


def update(path: Path, wanted: dict[str, list[str]]) -> None:
    """Add the new strings to a catalogue, and drop those that the code no longer has."""
    saved = path.read_bytes() if path.exists() else b""
    old, new = read_po(io.BytesIO(saved)), Catalog()
    for text, files in wanted.items():
        was = old.get(text) or Message(text, "")
        entry = new.add(text, was.string, [(name, 0) for name in files], user_comments=was.user_comments)
        entry.flags = was.flags & {"fuzzy"}
    entries = io.BytesIO()
    write_po(entries, new, width=0, omit_header=True, include_lineno=False)
    credits = b"".join(re.findall(rb"\A(?:#[^\n]*\n)+", saved))
    path.write_bytes(credits + _HEADER.format(path.stem).encode() + entries.getvalue().rstrip() + b"\n")


def main(codes: list[str]) -> None:
    if not all(map(_CODE.fullmatch, codes)):
        sys.exit("Usage: python -m teenpatti.web.extract [NEW_LANGUAGE], with a code such as gu or pt-BR")
    try:
        wanted = strings()
    except NotLiteral as error:
        sys.exit(str(error))
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in codes)}):
        update(path, wanted)
        left = len(wanted) - len(read_language(path).catalogue)
        print(f"{path}: {len(wanted)} strings, {left} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])

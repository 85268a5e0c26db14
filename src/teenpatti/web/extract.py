"""Bring the catalogues up to date with the code: `python -m teenpatti.web.extract [NEW_LANGUAGE]`."""

import ast
import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from itertools import takewhile
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po
from babel.plural import to_gettext

from teenpatti.web.languages import (
    AFTER_CONTEXT,
    FOLDER,
    FORMS,
    entry_key,
    plural_categories,
    plural_rule,
    read_language,
)

PACKAGE = Path(__file__).parent.parent

# The command line and the research tools speak only English.
_SOURCES = ("base", "game", "bots", "table", "group", "protocol", "store", "server", "web")
# How many literals each function starts with, and the catalogue's key for them.
_FUNCTIONS: dict[str, tuple[int, Callable[..., str]]] = {
    "": (1, entry_key),
    "count": (2, lambda one, other: entry_key((one, other))),
    "in": (2, lambda context, text: entry_key(text, context)),
    "saved": (2, lambda _key, text: text),
}
# Babel's extractors aren't used: they take `x ? "a" : "b"` for "b", and miss some calls inside calls.
_SAY = re.compile(r"say(?:_(count|in|saved))?")
_LITERAL = r'("(?:[^"\\\n]|\\.)*")(?=\s*[,)])'
_T = re.compile(rf"(?<![\w.$])(?<!function )t(Count|In)?\(\s*(?:{_LITERAL}(?:\s*,\s*{_LITERAL})?)?")
_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_HEADER = r"""msgid ""
msgstr ""
"Language: {code}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plurals}\n"

"""

Call = tuple[int, str, list[str]]  # its line, its name in _FUNCTIONS, and the literals that it starts with


class NotLiteral(Exception):
    """A string that can't be found by reading the code, and so would never be translated."""


def strings(package: Path = PACKAGE) -> dict[str, list[str]]:
    """The key of each catalogue entry, with the files that use it. Raises NotLiteral."""
    found: dict[str, list[str]] = {}
    for source in _SOURCES:
        paths = (path for path in (package / source).rglob("*") if path.suffix in (".py", ".js", ".html"))
        for name in sorted(path.relative_to(package).as_posix() for path in paths):
            code = (package / name).read_text(encoding="utf-8")
            calls = _python_calls(code) if name.endswith(".py") else _browser_calls(code)
            for line, function, literals in sorted(calls, key=lambda call: call[0]):
                needed, key_for = _FUNCTIONS[function]
                if len(literals) < needed:
                    raise NotLiteral(f"{name}:{line}: the text to translate must be one quoted literal")
                files = found.setdefault(key_for(*literals[:needed]), [])
                if name not in files:
                    files.append(name)
    return found


def _python_calls(code: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(code)):
        if (
            isinstance(node, ast.Call)
            and isinstance(node.func, ast.Name)
            and (say := _SAY.fullmatch(node.func.id))
        ):
            literals = takewhile(lambda argument: isinstance(argument, ast.Constant), node.args)
            yield node.lineno, say[1] or "", [ast.literal_eval(literal) for literal in literals]


def _browser_calls(code: str) -> Iterator[Call]:
    for call in _T.finditer(code):
        literals = [json.loads(literal) for literal in call.group(2, 3) if literal]
        yield code.count("\n", 0, call.start()) + 1, (call[1] or "").lower(), literals


def update(path: Path, wanted: dict[str, list[str]]) -> None:
    """Add the new strings to a catalogue, and drop those that the code no longer has."""
    saved = path.read_bytes() if path.exists() else b""
    old = {entry_key(entry.id, entry.context): entry for entry in read_po(io.BytesIO(saved))}
    plurals = to_gettext(plural_rule(path.stem))
    header = _HEADER.format(code=path.stem, plurals=plurals).encode()
    new = Catalog()
    new.mime_headers = [("Plural-Forms", plurals)]
    for key, files in wanted.items():
        context, _, text = key.rpartition(AFTER_CONTEXT)
        english = tuple(text.split(FORMS)) if FORMS in text else text
        was = old.get(key) or Message(english)
        places = [(name, 0) for name in files]
        entry = new.add(english, was.string, places, user_comments=was.user_comments, context=context or None)
        entry.flags = was.flags & {"fuzzy"}
        if FORMS in text:
            entry.auto_comments = [f"Forms: {', '.join(plural_categories(path.stem))}"]
    entries = io.BytesIO()
    write_po(entries, new, width=0, omit_header=True, include_lineno=False)
    credits = b"".join(re.findall(rb"\A(?:#[^\n]*\n)+", saved))
    path.write_bytes(credits + header + entries.getvalue().rstrip() + b"\n")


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

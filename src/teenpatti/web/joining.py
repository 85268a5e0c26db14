"""Joins a module or a style sheet with all that it imports, so that a page needs a few requests, not eighty.

It knows only the forms that our own formatted source uses, and refuses the rest.
"""

import posixpath
import re
from collections.abc import Collection, Mapping

# With or without `{ names } from`. CSS writes it with an @.
_IMPORT = re.compile(r'^(@?import|export) (?:\{([^}]*)\} from )?"(\.[^"]+)";$', re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"^export ((?:async )?function|class|const) (\w+)", re.MULTILINE)
_LEFT_OVER = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_COMMENT = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


class Joiner:
    """`sources` has the text of each file, by its name under static/."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = {name: _COMMENT.sub("", text) for name, text in sources.items()}

    def styles(self, first: str) -> str:
        return "".join(_IMPORT.sub("", self._sources[name]) for name in self._needed_by(first))

    def script(self, first: str, without: Collection[str] = ()) -> str:
        """Each module becomes a function that runs once in a page, and leaves its exports in `joined`."""
        modules = [self._module(name) for name in self._needed_by(first) if name not in without]
        exports = ", ".join(self._exports(first))
        last = f'export const {{ {exports} }} = await joined["{first}"];\n'
        return "".join(["globalThis.joined ??= {};\n", *modules, last])

    def late_script(self, first: str) -> str:
        """For `import()`. It leaves out what every module that asks for it has already brought."""
        brought = [
            set(self._needed_by(name))
            for name, text in self._sources.items()
            if any(_beside(name, path) == first for path in _LATE_IMPORT.findall(text))
        ]
        return self.script(first, set.intersection(*brought) if brought else ())

    def _needed_by(self, first: str) -> list[str]:
        """In the order that a browser would run them, so ending with `first`."""
        order: list[str] = []

        def visit(name: str) -> None:
            if name not in order:
                for _, _, path in _IMPORT.findall(self._sources[name]):
                    visit(_beside(name, path))
                order.append(name)

        visit(first)
        return order

    def _exports(self, name: str) -> list[str]:
        text = self._sources[name]
        passed_on = [names for word, names, _ in _IMPORT.findall(text) if word == "export"]
        return [export for _, export in _EXPORT.findall(text)] + re.findall(
            r"(\w+)\s*(?:,|$)", ",".join(passed_on)
        )

    def _module(self, name: str) -> str:
        def take(found: re.Match[str]) -> str:
            names = (found[2] or "").replace(" as ", ": ")
            return f'const {{{names}}} = await globalThis.joined["{_beside(name, found[3])}"];'

        text = _EXPORT.sub(r"\1 \2", _IMPORT.sub(take, self._sources[name])).replace("export {};", "")
        text = _LATE_IMPORT.sub(lambda found: f'import("/static/late/{_beside(name, found[1])}")', text)
        if left := _LEFT_OVER.search(text):
            raise ValueError(
                f"{name}: use named imports, and export only const, function or class: {left[0]}"
            )
        exports = ", ".join(self._exports(name))
        return f'await (joined["{name}"] ??= (async () => {{\n{text}return {{ {exports} }};\n}})());\n'


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(f"{name}/../{path}")

"""Single keys, as they are pressed."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager

_POLL_SECONDS = 0.02
# An arrow arrives as several characters that end in a letter, which mustn't be taken for a move.
_KEY = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]?|\x1bO?.?|[\x00\xe0].|.", re.DOTALL)
_SAME_AS = {
    **dict.fromkeys(("\x1b[A", "\x1b[C", "\x1bOA", "\x1bOC", "\xe0H", "\xe0M", "="), "+"),
    **dict.fromkeys(("\x1b[B", "\x1b[D", "\x1bOB", "\x1bOD", "\xe0P", "\xe0K"), "-"),
    **dict.fromkeys("\r\n", "Enter"),
}
_END_OF_INPUT = "\x04"


def split_keys(typed: str) -> list[str]:
    return [_SAME_AS.get(key, key.lower()) for key in _KEY.findall(typed)]


async def pressed(read: Callable[[], str]) -> AsyncIterator[str]:
    """Each key, until Ctrl-D or the terminal closes."""
    while True:
        for key in split_keys(read()):
            if key == _END_OF_INPUT:
                return
            yield key
        await asyncio.sleep(_POLL_SECONDS)


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard() -> Iterator[Callable[[], str]]:
        """A function that returns what has been typed, without waiting."""
        yield lambda: "".join(msvcrt.getwch() for _ in iter(lambda: bool(msvcrt.kbhit()), False))

else:
    import select
    import termios
    import tty

    @contextmanager
    def keyboard() -> Iterator[Callable[[], str]]:
        """A function that returns what has been typed, without waiting."""
        terminal = sys.stdin.fileno()

        def read() -> str:
            if not select.select([terminal], [], [], 0)[0]:
                return ""
            return os.read(terminal, 1024).decode(errors="ignore") if os.isatty(terminal) else _END_OF_INPUT

        before = termios.tcgetattr(terminal)
        tty.setcbreak(terminal)
        try:
            yield read
        finally:
            if os.isatty(terminal):
                termios.tcsetattr(terminal, termios.TCSAFLUSH, before)

"""Looking ahead in a stream of text, without keeping what has been passed."""

from typing import TextIO

_PIECE = 16_384  # a longer line is read in pieces


class Lookahead:
    """`line` (from 1) and `column` (from 0) are the position. It reads by lines, so it suits a pipe."""

    def __init__(self, stream: TextIO) -> None:
        self.line, self.column = 1, 0
        self._stream = stream
        self._buffer, self._at = "", 0

    def peek(self, least: int = 1) -> str:
        """The next `least` characters, if there are so many, and the rest of their line or piece."""
        pieces, missing = [], self._at + least - len(self._buffer)
        while missing > 0 and (piece := self._stream.readline(_PIECE)):
            pieces.append(piece)
            missing -= len(piece)
        if pieces:
            self._buffer, self._at = self._buffer[self._at :] + "".join(pieces), 0
        last = self._at + least - 1
        return self._buffer[self._at : self._buffer.find("\n", last, last + _PIECE) + 1 or last + _PIECE]

    def skip(self, count: int) -> None:
        """Move past `count` characters that `peek` has shown."""
        *lines, rest = self._buffer[self._at : self._at + count].split("\n")
        self.line += len(lines)
        self.column = len(rest) + (0 if lines else self.column)
        self._at += count

"""Keeping a tunnel open, and knowing its address."""

import asyncio
import logging
import socket
import sys
from asyncio.subprocess import PIPE, STDOUT
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

from teenpatti.server.options import Options
from teenpatti.server.sharing import leash
from teenpatti.server.sharing.programs import Program, find_program

log = logging.getLogger("teenpatti")

_OPENING_SECONDS = 60
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 30


class Tunnel:
    """It has a port of its own, which `serve` answers, so its requests are known from all others.

    `address` is None unless it works. `problem` is the program's last words, if it has stopped since.
    """

    def __init__(
        self,
        options: Options,
        serve: Callable[[socket.socket], AbstractAsyncContextManager[None]],
        announce: Callable[[str], None],
    ) -> None:
        self.address: str | None = None
        self.problem: str | None = None
        self._options, self._serve, self._announce = options, serve, announce
        self._keeping: asyncio.Task[None] | None = None

    @property
    def wanted(self) -> bool:
        return self._keeping is not None

    def open(self) -> None:
        """Start, and start again whenever it stops. Raises `no_tunnel` if there is no program for it."""
        self._keeping = self._keeping or asyncio.create_task(self._keep(find_program(self._options)))

    async def close(self) -> None:
        keeping, self._keeping = self._keeping, None
        self.address = self.problem = None
        if keeping:
            keeping.cancel()
            await asyncio.wait([keeping])

    async def _keep(self, program: Program) -> None:
        listener, pause = socket.create_server(("127.0.0.1", 0)), _FIRST_PAUSE
        async with self._serve(listener):
            while True:
                last_words = await self._run(program, listener.getsockname()[1])
                pause = _FIRST_PAUSE if self.address else min(2 * pause, _LONGEST_PAUSE)
                self.address, self.problem = None, last_words
                log.warning(
                    "The tunnel through %s stopped, and will start again: %r", program.service, last_words
                )
                await asyncio.sleep(pause)

    async def _run(self, program: Program, port: int) -> str:
        """Run the program until it ends or takes too long to open. Returns its last line."""
        command = [sys.executable, "-I", leash.__file__, *program.command(port)]
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, stderr=STDOUT, start_new_session=True
        )
        assert process.stdin and process.stdout
        line, address = "", None
        try:
            with suppress(TimeoutError, ValueError):  # the second is for a line without end
                async with asyncio.timeout(_OPENING_SECONDS) as opening:
                    async for printed in process.stdout:
                        line = printed.decode(errors="replace").strip() or line
                        if found := program.address.search(line):
                            address = found[1]
                        if address and address != self.address and program.ready in line:
                            opening.reschedule(None)
                            self.address, self.problem = address, None
                            self._announce(address)
        finally:
            process.stdin.close()
            await process.communicate()
        return line[:200]

"""Someone at a table: the story scrolls past, the table stays at the bottom, and keys make moves."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Iterator
from typing import Protocol

from rich.live import Live
from rich.text import Text

from teenpatti.base.errors import TeenPattiError
from teenpatti.bots.coach import hint
from teenpatti.cli.output import console, styled
from teenpatti.cli.terminal.actions import Action, actions, raises
from teenpatti.cli.terminal.keyboard import keyboard, pressed
from teenpatti.cli.terminal.screen import draw, draw_table, final_scores
from teenpatti.client import Update
from teenpatti.table import TableView

_STYLES = {"deal": "bold", "result": "bold green", "note": "dim", "undo": "yellow", "chat": "cyan"}
_SURE = "Quitting packs your hand. Press q again to quit."
_TICK_SECONDS = 0.25


class TableConnection(Protocol):
    """What the loop needs of a `Client` or a `LocalTable`."""

    view: TableView

    @property
    def connected(self) -> bool: ...

    def updates(self) -> AsyncIterator[Update]: ...

    async def send(self, command: str, /, **fields: object) -> None: ...


class PlayerLoop:
    """Draws the table and answers keys. With `stay`, it waits for another evening when one ends."""

    def __init__(self, table: TableConnection, *, stay: bool) -> None:
        self._table, self._stay = table, stay
        self._view = table.view  # what is on the screen, which is what a key answers
        self._console = console()
        self._live = Live(console=self._console, auto_refresh=False, transient=True)
        self._drawn: object = None
        self._notice = ""
        self._raise_to: int | None = None
        self._clock_offset = 0.0
        self._sending: asyncio.Task[None] | None = None

    async def run(self) -> None:
        """Until the player quits or, without `stay`, the evening ends."""
        with keyboard() as read, self._live:
            jobs = [
                asyncio.create_task(job)
                for job in (self._follow(), self._answer_keys(pressed(read)), self._tick())
            ]
            try:
                done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for job in filter(None, (*jobs, self._sending)):
                    job.cancel()
        if self._view.standings and self._view.phase != "over":
            self._console.print(final_scores(self._view))

    async def _follow(self) -> None:
        before = None
        async for update in self._table.updates():
            view = self._view = update.view
            self._clock_offset = update.now - time.monotonic()
            if before and (view.turn, view.offers) != (before.turn, before.offers):
                self._raise_to, self._notice = None, _SURE if self._notice == _SURE else ""
            for line in _story(before, update):
                self._console.print(line)
            if view.phase == "over" and not (before and before.phase == "over"):
                if not self._stay and "t" not in self._actions():  # a top-up would let it go on
                    self._console.print(draw_table(view), final_scores(view))
                    return
                self._console.print(final_scores(view))
            before = view
            self._refresh()

    async def _tick(self) -> None:
        """Keep the countdown and the state of the connection fresh."""
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self._refresh()

    async def _answer_keys(self, keys: AsyncIterator[str]) -> None:
        async for key in keys:
            view, sure, self._notice = self._view, self._notice == _SURE, ""
            if key == "q":
                betting = view.round and view.phase == "playing" and view.round.you in view.round.bettors
                if sure or not betting:
                    return
                self._notice = _SURE
            elif action := self._actions().get(key):
                self._act(key, action)
            self._refresh()

    def _actions(self) -> dict[str, Action]:
        return actions(self._view, self._raise_to) if self._table.connected else {}

    def _act(self, key: str, action: Action) -> None:
        if action.command:
            # One at a time, so that a key held down acts once. The keyboard stays live meanwhile.
            if self._sending is None or self._sending.done():
                self._sending = asyncio.create_task(self._send(action.command, action.fields))
        elif key == "h" and self._view.round:
            bots = [seat.rival or seat.bot for seat in self._view.seats]
            for line in hint(self._view.round, bots).lines:
                self._console.print(styled(f"  {line}", "magenta"))
        else:
            amounts = raises(self._view)
            amount = (self._raise_to or amounts[-1]) + (amounts.step if key == "+" else -amounts.step)
            self._raise_to = amount if amount in amounts else self._raise_to

    async def _send(self, command: str, fields: dict[str, object]) -> None:
        try:
            await self._table.send(command, **fields)
        except TeenPattiError as error:
            self._notice = str(error)
            self._refresh()

    def _refresh(self) -> None:
        view, plain = self._view, not self._console.is_interactive
        notice = self._notice if self._table.connected else "The server isn’t answering. Trying again…"
        seconds = None
        if view.deadline is not None and not plain:
            seconds = max(0, math.ceil(view.deadline - time.monotonic() - self._clock_offset))
        shown = (view, self._actions(), notice, seconds)
        if shown == self._drawn:
            return
        self._drawn = shown
        if not plain:
            self._live.update(draw(*shown), refresh=True)
        elif notice or view.to_act in (None, view.you):
            # A terminal that can't redraw gets the table only when there is something to decide.
            self._console.print(draw(*shown))


def _story(before: TableView | None, update: Update) -> Iterator[Text]:
    """The events, with the hands behind a sideshow or a result just ahead of it."""
    view = update.view
    reasons = view.result.reasons if view.result else []
    for event in update.events:
        if event.kind == "deal":
            yield Text()
        if event.move == "beaten" and view.sideshow != (before and before.sideshow):
            yield from (styled(f"    {line}") for line in view.sideshow or ())
        if event.kind == "result":
            yield from (styled(f"  {line}") for line in reasons)
            reasons = []
        yield styled(event.text if event.kind == "deal" else f"  {event.text}", _STYLES.get(event.kind, ""))

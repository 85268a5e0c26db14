"""`teenpatti play`."""

import random
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.spelling import find_name
from teenpatti.bots.base import ask, tell
from teenpatti.cli.options import RulesOption, SetOption, VariationOption, family_rules
from teenpatti.cli.output import console, show
from teenpatti.game.round.view import View

if TYPE_CHECKING:
    from teenpatti.bots import Bot
    from teenpatti.client import Client

EXAMPLES = (
    "teenpatti play",
    "teenpatti play --bots 5 --level expert --rounds 20 --variation ak47",
    "teenpatti play http://192.168.1.5:8330/t/CODE --name Asha",
    "teenpatti play http://192.168.1.5:8330/t/CODE --name Robo --bot mybots:Cautious",
)
_LOCAL_ONLY = (
    "bots",
    "level",
    "rounds",
    "points",
    "variation",
    "source",
    "settings",
    "seed",
    "pace",
    "speed",
    "bots_show",
)
_GOODBYE_SECONDS = 3


def command(
    context: typer.Context,
    link: Annotated[str | None, typer.Argument(metavar="LINK", help="A table’s invitation.")] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Your name at the table.")] = None,
    bots: Annotated[int, typer.Option(metavar="N", min=1, max=9, help="How many bots to play.")] = 3,
    level: Annotated[
        str, typer.Option(metavar="NAME", help="The bots’ level: easy, medium, expert or a rival’s name.")
    ] = "medium",
    rounds: Annotated[int, typer.Option(metavar="N", help="Rounds in the evening.")] = 10,
    points: Annotated[int, typer.Option(metavar="N", help="Everyone’s starting points.")] = 100,
    variation: VariationOption = None,
    source: RulesOption = None,
    settings: SetOption = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same deals.")] = None,
    pace: Annotated[float, typer.Option(metavar="X", min=0, max=10, help="Scale the bots’ pauses.")] = 1,
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="With LINK, let a built-in bot or your own module:Class play the seat."
        ),
    ] = None,
    speed: Annotated[
        str, typer.Option(metavar="NAME", help="The bots’ speed: slow, normal or fast.")
    ] = "normal",
    bots_show: Annotated[
        bool, typer.Option("--bots-show", help="See the bots’ cards after each round.")
    ] = False,
) -> None:
    """Play in the terminal, against bots or at a table.

    Each move is one key, and the keys are on the screen. Without LINK, the evening is played on
    this computer and needs no network.
    """
    import asyncio

    from teenpatti.bots import LEVELS, RIVALS, load_bot
    from teenpatti.bots.habits.manners import Mannered
    from teenpatti.cli.terminal.local import LocalTable
    from teenpatti.cli.terminal.player_loop import PlayerLoop
    from teenpatti.cli.terminal.screen import luck_and_play
    from teenpatti.table import NewTable

    if link is None:
        if bot is not None:
            raise typer.BadParameter("--bot plays at a running table, so it needs a LINK.")
        flags: dict[str, tuple[str, object]] = {
            "rounds": ("rounds", rounds),
            "points": ("starting_points", points),
        }
        flags |= {"speed": ("speed", speed), "bots_show": ("bots_show", bots_show)}
        typed = dict(setting for flag, setting in flags.items() if _given(context, flag))
        evening = dict(flags.values()) | family_rules(source, settings, variation).to_settings() | typed
        request = NewTable(name or "Player", settings=evening, bots=[level] * bots, deal=True)
        table = LocalTable(request, random.SystemRandom() if seed is None else random.Random(seed), pace)
        _need_terminal()
        asyncio.run(PlayerLoop(table, stay=False).run())
        for line in luck_and_play(table.report()):
            show(line)
        return
    for option in context.command.params:
        if option.name in _LOCAL_ONLY and _given(context, option.name):
            raise typer.BadParameter(f"at a LINK the host sets the game, so leave out {option.opts[0]}.")
    if bot is None:
        _need_terminal()
        asyncio.run(_join(link, name or typer.prompt("Your name"), None))
    else:
        sys.path.append("")  # an installed command doesn't look in the current folder by itself
        player = Mannered(bot) if find_name(bot, (*LEVELS.values(), *RIVALS), LEVELS) else load_bot(bot)
        asyncio.run(_join(link, name or bot.rpartition(":")[2], _NamedBot(bot, player)))


def _given(context: typer.Context, option: str) -> bool:
    source = context.get_parameter_source(option)
    return source is not None and source.name != "DEFAULT"


class _NamedBot:
    """A bot that is named in the error if it fails."""

    def __init__(self, name: str, bot: "Bot") -> None:
        self._name, self._bot = name, bot

    def choose(self, view: View, rng: random.Random) -> str:
        return ask(self._name, self._bot, view, rng)

    def observe(self, view: View) -> None:
        tell(self._name, self._bot, view)


def _need_terminal() -> None:
    if not sys.stdin.isatty():
        raise typer.BadParameter("play reads single keys, so it needs a terminal as its input.")


async def _join(link: str, name: str, bot: "Bot | None") -> None:
    import asyncio
    from contextlib import suppress

    from teenpatti.cli.terminal.player_loop import PlayerLoop
    from teenpatti.cli.terminal.screen import final_scores
    from teenpatti.client import Client

    async with Client(link, name, bot=bot is not None) as client:
        try:
            if bot is None:
                await PlayerLoop(client, stay=True).run()
            else:
                show(f"{name} is seated, and plays until the evening is over.")
                telling = asyncio.create_task(_tell(client))
                try:
                    await client.play(bot)
                finally:
                    telling.cancel()
                console().print(final_scores(client.view))
        finally:
            # Give up the seat, so that nobody waits for it. The same name can take it again.
            with suppress(TeenPattiError, TimeoutError):
                await asyncio.wait_for(client.send("stand_up"), _GOODBYE_SECONDS)


async def _tell(client: "Client") -> None:
    async for update in client.updates():
        for event in update.events:
            show(str(event.text))

"""Drawing a table's view. It fits 80 columns and 24 rows with ten seats."""

from collections.abc import Iterator, Mapping

from rich.console import Group, RenderableType
from rich.constrain import Constrain
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from teenpatti.base.phrase import say
from teenpatti.cli.output import styled
from teenpatti.cli.terminal.actions import Action
from teenpatti.game.cards import HIDDEN, Cards, pretty
from teenpatti.game.variations import STANDARD
from teenpatti.table import TableView
from teenpatti.table.views.report import EveningReport
from teenpatti.table.views.types import SeatView

# Terminals disagree about the width of Indian scripts and emoji. So that a row with such a name
# never wraps and spoils the redrawing, rows stop short of 80 columns and have no right-hand border.
_WIDTH = 76
_NAME_WIDTH = 20
_IN_ROUND = ("blind", "seen", "all_in")
_STATUS = {"all_in": "all-in", "sitting_out": "sitting out", "no_points": "no points"}


def draw(view: TableView, actions: Mapping[str, Action], notice: str, seconds: int | None) -> RenderableType:
    """The table, what is awaited, and the keys."""
    waiting = styled(_waiting_for(view), "bold yellow" if view.to_act == view.you is not None else "")
    if seconds is not None:
        waiting.append(f" {seconds} s", "dim")
    prompt = styled(notice, "bold magenta") if notice else waiting
    return Group(Text(), draw_table(view), prompt, _keys(actions))


def draw_table(view: TableView) -> RenderableType:
    rounds, number = view.settings["rounds"], max(view.played + (view.phase == "playing"), 1)
    title = f"Round {number}{f' of {rounds}' if rounds and number <= rounds else ''} · {view.variation.title}"
    return _framed(title, "green", *_middle(view), _seats(view))


def _framed(title: str, colour: str, *parts: RenderableType) -> RenderableType:
    top = Rule(Text("── ", colour) + styled(title, "bold"), style=colour, align="left")
    return Constrain(Group(top, *parts, Rule(style=colour)), _WIDTH)


def _middle(view: TableView) -> Iterator[Text]:
    if view.variation.id != STANDARD.name:
        yield styled(view.variation.rule, "dim")
    parts = []
    if view.phase == "playing":
        limit = view.pot_limit or view.settings["rules"]["pot_limit"]  # release 1 sends only the second
        parts.append(Text.assemble("Pot ", (str(view.pot), "bold yellow"), f" of {limit}" if limit else ""))
        parts.append(Text.assemble("Stake ", (str(view.stake), "bold")))
    if view.board:
        parts.append(Text("Board ") + _cards(view.board))
    if view.variation.wilds:
        parts.append(styled(say("Wild {wilds}", wilds=view.variation.wilds)))
    if view.variation.busts:
        parts.append(styled(f"Bust {', '.join(view.variation.busts)}"))
    if parts:
        yield Text("    ").join(parts)
        yield Text()


def _seats(view: TableView) -> Table:
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style="dim")
    table.add_column(width=1)
    table.add_column(no_wrap=True, max_width=_NAME_WIDTH + len(" (bot) D"))
    table.add_column("Points", justify="right", no_wrap=True)
    table.add_column(" Paid", justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column()
    for index, seat in enumerate(view.seats):
        playing = seat.status in _IN_ROUND
        face_down = (HIDDEN,) * view.variation.cards if playing else ()
        status = (
            Text(f" wins {seat.won}", "bold green")
            if seat.won
            else Text(" " + _STATUS.get(seat.status, seat.status))
        )
        table.add_row(
            Text("▶", "yellow") if index == view.to_act else "",
            _name(view, index, seat),
            str(seat.points),
            str(seat.paid or ""),
            status,
            _cards(seat.cards or face_down),
            styled(seat.hand.name) if seat.hand else "",
            style=None if playing or view.round is None else "dim",
        )
    return table


def _name(view: TableView, index: int, seat: SeatView) -> Text:
    name = styled(seat.name, "bold cyan" if index == view.you else "")
    name.truncate(_NAME_WIDTH, overflow="ellipsis")
    tag = (
        " (bot)"
        if seat.bot or (seat.program and seat.online)
        else ""
        if seat.online or view.cards == "real"
        else " (away)"
    )
    return Text.assemble(name, (tag, "dim"), (" D" if index == view.dealer else "", "yellow"))


def _cards(cards: Cards) -> Text:
    def face(card: str) -> Text:
        if card == HIDDEN:
            return Text("▇▇▇", "blue")
        return Text(f"{pretty(card):>3}", f"not dim {'red3' if card[1] in 'hd' else 'grey0'} on grey100")

    return Text(" ").join(map(face, cards))


def _waiting_for(view: TableView) -> str:
    if view.paused:
        return "The game is paused."
    if view.end:
        return "Too few players can pay the boot." if view.end == "no_points" else "The evening is over."
    if view.phase != "playing":
        upcoming = view.next_variation or view.variation
        shown = " The bots will show their cards." if view.bots_show else ""
        return str(view.no_deal or f"Ready for the deal: {upcoming.title}.{shown}")
    if view.to_act is None:
        return "The hands are being compared."
    if view.to_act != view.you:
        return f"Waiting for {view.seats[view.to_act].name}…"
    if view.asker is not None:
        return f"{view.seats[view.asker].name} asks you for a sideshow."
    hand = view.seats[view.to_act].hand
    if hand and hand.standing is not None:
        return f"Your turn. {hand.in_full} beats {hand.standing:.0%} of hands."
    return "Your turn."


def _keys(actions: Mapping[str, Action]) -> Text:
    labels = {key: action.label for key, action in actions.items() if action.label} | {"q": "quit"}
    return Text("  ").join(
        Text.assemble((f"[{key}]", "bold cyan"), f" {label}") for key, label in labels.items()
    )


def luck_and_play(report: EveningReport) -> list[str]:
    """An evening's report in a few lines, or none if no round was finished."""
    luck = report.luck
    if luck is None:
        return []
    usual = f"{luck.least:.0%} to {luck.most:.0%}"
    return [f"{report.headline} They beat {luck.average:.0%} of hands; {usual} is usual."] + [
        f"Round {move.number}, cost about {move.cost:.1f}. {move.verdict}"
        for move in (report.play.costliest if report.play else ())
    ]


def final_scores(view: TableView) -> RenderableType:
    standings = view.standings or []
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in ("", "", "Points", "Top-ups", "Net"):
        table.add_column(heading, justify="right" if heading else "left")
    for entry in standings:
        figures = (str(entry.points), str(entry.top_ups or ""), f"{entry.net:+}")
        table.add_row(
            f"{entry.place}.", styled(entry.name), *figures, style="bold" if entry.place == 1 else None
        )
    title = "Final scores" if view.phase == "over" else "Scores so far"
    return _framed(title, "yellow", table)

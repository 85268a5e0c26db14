"""Events, worked out from the state, so that any server can tell what any other did."""

from teenpatti.game.text.story import tell_step, tell_winners
from teenpatti.game.text.variation_words import variation_title
from teenpatti.table import notes
from teenpatti.table.queries import round_names
from teenpatti.table.state import Event, Table


def events_between(before: Table, after: Table) -> list[Event]:
    """What happened since `before`, as far as `after` remembers."""
    old, new = before.evening, after.evening
    if new.deal > before.deals:
        first = 0
    elif old.round is not None and old.deal == new.deal:
        first = 1 + len(old.round.history) + old.round.over
    else:
        first = None  # an undo brought an earlier round back
    return _events(after, first, before.version)


def log(table: Table) -> list[Event]:
    """The round on the table, with the latest notes and chat."""
    return [event for event in _events(table, 0, 0) if event.kind != "reaction"]


def _events(table: Table, first: int | None, since: int) -> list[Event]:
    """The notes after version `since`, among the round's events from number `first` (0 is the deal)."""
    played = [] if first is None else _round_events(table, first)
    if not table.notes or table.notes[-1].version <= since:
        return [event for _, event in played]
    evening = table.evening
    placed = [((evening.deal, step, 0), event) for step, event in played]
    place = (0, 0, 1)
    for note in table.notes:
        if note.version > since:
            # An undo shortens the history, but notes keep their order.
            place = max(place, (note.deal, note.step, 1))
            placed.append((place, note.event))
    return [event for _, event in sorted(placed, key=lambda pair: pair[0])]


def _round_events(table: Table, first: int) -> list[tuple[int, Event]]:
    """Each event with the number of steps taken when it happened."""
    evening, round = table.evening, table.evening.round
    if round is None:
        return []
    names, steps, events = round_names(table), len(round.history), []
    if first == 0:
        text = notes.DEALS.fill(
            number=evening.played + (not round.over),
            name=names[round.dealer],
            variation=variation_title(round.variation),
            boot=round.rules.boot,
        )
        events.append((0, Event("deal", text, evening.players[round.dealer], points=round.rules.boot)))
    for index in range(max(first - 1, 0), steps):
        step = round.history[index]
        move = "raise" if step.raised else step.move
        events.append(
            (index + 1, Event("move", tell_step(step, names), evening.players[step.seat], move, step.paid))
        )
    if round.over and first <= steps + 1:
        events += [(steps, Event("result", text)) for text in tell_winners(round.pots, names)]
    return events

"""A score sheet, or a group's history, as CSV that spreadsheets open correctly."""

import csv
import io
import re

from teenpatti.base.phrase import Phrase, say, say_count
from teenpatti.group.history import GroupHistory
from teenpatti.group.state import Group
from teenpatti.group.totals import local_time
from teenpatti.table.scores.sheet import Sheet
from teenpatti.web.languages import Language

_NOTES = {"quick": say("Quick score"), "correction": say("Correction"), "top_up": say("Top-up")}

# Where a formula could begin. In much of the world, Excel also splits a line at its semicolons.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")
_NUMBER_OR_DATE = re.compile(r"[\d\s.,:/%()\-]+(e[+-]?\d+)?|true|false", re.IGNORECASE)


def as_text(text: str) -> str:
    """Someone's text, with an apostrophe wherever a spreadsheet would take it for something else."""
    return f"'{text}" if _NUMBER_OR_DATE.fullmatch(text) else _FORMULA.sub(r"\1'", text)


def scores_csv(sheet: Sheet, language: Language, *, merged: bool = False) -> bytes:
    """A row for each line and a column for each player, then the totals.

    If `merged`, a corrected round has its right figures, and its corrections have no rows.
    """

    def words(phrase: Phrase) -> str:
        return as_text(language.tell(phrase))

    file, players = io.StringIO(), sheet.players
    write = csv.writer(file).writerow
    write([words(say("Round")), words(say("Note")), *(as_text(player.name) for player in players)])
    for row in sheet.rows:
        note = row.variation or _NOTES[row.kind]
        if merged and row.now:
            write([row.number, words(say("{note} (corrected)", note=note)), *row.now])
        elif not (merged and row.kind == "correction"):
            write([row.number, words(note), *row.points])
    write(["", words(say("Won or lost")), *(player.net for player in players)])
    write(["", words(say("Top-ups")), *(player.top_ups for player in players)])
    write(["", words(say("Points")), *(player.points for player in players)])
    write(["", words(say("Place")), *(player.place for player in players)])
    return _for_excel(file)


def group_csv(group: Group, history: GroupHistory, language: Language) -> bytes:
    """A row for each evening and a column for each person, then the standings and the records."""

    def words(phrase: Phrase) -> str:
        return as_text(language.tell(phrase))

    def day(at: float) -> str:
        return local_time(group, at).date().isoformat()

    people, this_year = history.all_time, {person.id: person.net for person in history.this_year}
    headings = map(words, (say("Evening"), say("Date"), say("Note")))
    rows: list[list[object]] = [[*headings, *(as_text(person.name) for person in people)]]
    for evening in reversed(history.evenings):
        nets = {result.id: result.net for result in evening.results}
        note = words(say_count("{count} round", "{count} rounds", evening.rounds))
        rows.append([evening.number, day(evening.began), note, *(nets.get(person.id) for person in people)])
    rows += [
        ["", "", words(say("Won or lost")), *(person.net for person in people)],
        [
            "",
            "",
            words(say("In {year}", year=str(history.year))),
            *(this_year.get(person.id) for person in people),
        ],
        ["", "", words(say("Rounds")), *(person.rounds for person in people)],
        ["", "", words(say("Evenings")), *(person.evenings for person in people)],
        ["", "", words(say("Evenings won")), *(person.evenings_won for person in people)],
        ["", "", words(say("Place")), *(person.place for person in people)],
    ]
    for record in history.records:
        told = say(
            "{record}: {names}, {detail}", record=record.title, names=record.names, detail=record.detail
        )
        rows.append(["", day(record.at), words(told), *[""] * len(people)])
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return _for_excel(file)


def _for_excel(file: io.StringIO) -> bytes:
    # Without the byte-order mark, Excel reads Hindi as if it were Latin.
    return file.getvalue().encode("utf-8-sig")

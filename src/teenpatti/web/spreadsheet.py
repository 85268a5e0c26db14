"""A score sheet as CSV that spreadsheets open correctly."""

import csv
import io
import re

from teenpatti.base.phrase import Phrase, say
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
    # Without the byte-order mark, Excel reads Hindi as if it were Latin.
    return file.getvalue().encode("utf-8-sig")

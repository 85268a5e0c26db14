"""Telling an ordinary move from all other changes, since most of each view is kept through one."""

from msgspec.structs import replace

from teenpatti.table.state import Table


def only_betting(before: Table, after: Table) -> bool:
    """Whether a round with dealt cards has gone on with no card changed or compared, and nothing else has.

    It names what may differ, so that a change to a field that is added later counts as something else.
    """
    old, new = before.live_round, after.live_round
    if old is None or new is None or after.cards != "dealt":
        return False
    if (old.cards, old.board, old.comparisons) != (new.cards, new.board, new.comparisons):
        return False
    return before == replace(
        after,
        evening=replace(after.evening, round=old),
        version=before.version,
        turn=before.turn,
        waiting_since=before.waiting_since,
        receipts=before.receipts,
        host_acted_at=before.host_acted_at,
    )

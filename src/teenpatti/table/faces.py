"""Who has which face. The ids are on disk, and web/static/art/faces.svg draws them."""

from collections import Counter
from collections.abc import Iterable

from teenpatti.bots import RIVALS
from teenpatti.table.queries import seated
from teenpatti.table.state import PlayerId, Table

_GIVEN = (
    "long-hair",
    "quiff",
    "silver-bun",
    "curls",
    "jasmine",
    "white-moustache",
    "plaits",
    "beard",
    "bob",
    "moustache",
    "topknot",
    "cap",
)
# These four are dressed for a faith or a custom, so nobody is given one unasked.
FACES = (*_GIVEN, "turban", "hijab", "dupatta", "grey-beard")
BOT_FACES = ("bot-mint", "bot-brass", "bot-rose", "bot-sky")


def faces_for_all(table: Table) -> dict[PlayerId, str]:
    """The table's faces, with one for each seat that has none: a free one, or else the least used."""
    faces = {member.id: table.faces[member.id] for member in table.members if member.id in table.faces}
    present = seated(table)
    for member in present:
        if member.id not in faces:
            used = Counter(faces.get(other.id) for other in present)
            kept = set(faces.values())
            choices = _choices(member.bot)
            face = min((used[face], face in kept, place, face) for place, face in enumerate(choices))[-1]
            faces = faces | {member.id: face} if used[face] else with_face(faces, member.id, face)
    return faces


def _choices(bot: str | None) -> tuple[str, ...]:
    if bot is None:
        return _GIVEN
    return (bot,) if bot in RIVALS else BOT_FACES


def least_used_face(used: Iterable[str]) -> str:
    return min(_GIVEN, key=Counter(used).__getitem__)


def with_face(faces: dict[PlayerId, str], player: PlayerId, face: str) -> dict[PlayerId, str]:
    """Give a face to a player. Someone who left with it will get another if they come back."""
    return {other: held for other, held in faces.items() if held != face} | {player: face}

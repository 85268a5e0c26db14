"""The words that views and events use. Later releases may add more, so any string must decode."""

from typing import Annotated, TypeAlias

from msgspec import Meta

Phase: TypeAlias = Annotated[str, Meta(examples=["lobby", "playing", "between", "over"])]
CardsKind: TypeAlias = Annotated[str, Meta(examples=["dealt", "real"])]
Absence: TypeAlias = Annotated[str, Meta(examples=["sitting_out", "no_points", "left"])]
Status: TypeAlias = Annotated[
    str, Meta(examples=["blind", "seen", "packed", "all_in", "waiting", "sitting_out", "no_points", "left"])
]
EveningEnd: TypeAlias = Annotated[str, Meta(examples=["rounds", "time", "host", "no_points"])]
ComparisonKind: TypeAlias = Annotated[str, Meta(examples=["sideshow", "showdown"])]
EventKind: TypeAlias = Annotated[
    str, Meta(examples=["deal", "move", "result", "note", "undo", "chat", "reaction"])
]

"""Making plain Python, the bots' own included, fast enough to train with."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from msgspec import Struct, structs
from numba.extending import register_jitable

from teenpatti.bots import features, spot
from teenpatti.bots import rule_of_thumb as dials

Function = TypeVar("Function", bound=Callable[..., object])

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz", "arcp"}}


def shared(function: Function) -> Function:
    """Compiled where compiled code calls it, and plain Python anywhere else."""
    return cast(Function, cast(Any, register_jitable)(**_OPTIONS)(function))


def compiled(function: Function) -> Function:
    """Not cached on disk, because Numba's cache would miss a change in any other file."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def records(kind: type[Struct], count: int) -> Any:
    """Zeroed NumPy records that can stand in for structs of this kind."""
    fields = [(field.name, field.type) for field in structs.fields(kind)]
    return np.zeros(count, np.dtype(fields, align=True)).view(np.recarray)


for _function in (
    spot.can,
    spot.price,
    spot.unlimited,
    spot.neighbour,
    spot.note_bet,
    features.soft,
    features.traits,
    features.table_features,
    features.rule_features,
    features.public_features,
    features.hand_features,
    dials.decide,
    dials.nearest_legal,
    dials.kind_of,
):
    shared(_function)

"""Compiling the trainer's code, and the bots' own, with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from msgspec import Struct, structs
from numba.extending import register_jitable

from teenpatti.bots import features, rule_of_thumb, spot

Function = TypeVar("Function", bound=Callable[..., object])

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz", "arcp"}}


def jitable(function: Function) -> Function:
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
    features.squash,
    features.traits,
    features.table_features,
    features.rule_features,
    features.public_features,
    features.hand_features,
    rule_of_thumb.decide,
    rule_of_thumb.nearest_legal,
    rule_of_thumb.kind_of,
):
    jitable(_function)

"""Compiling with Numba, and the NumPy records that compiled code works on."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., object])


def jitable(function: Function) -> Function:
    """Compiled, with the caller's options, where compiled code calls it. Plain Python anywhere else."""
    return cast(Function, cast(Any, register_jitable)(error_model="numpy")(function))


def compiled(**options: Any) -> Callable[[Function], Function]:
    """Compile at the first call, and keep the result on disk."""

    def decorate(function: Function) -> Function:
        # Numba's cache notices a change only in the function's own file, so its name carries the others.
        function.__qualname__ += f"_{_sources()}"
        try:
            return cast(Function, numba.njit(cache=True, error_model="numpy", **options)(function))
        except RuntimeError:  # neither the install nor the user's cache folder can be written
            return cast(Function, numba.njit(error_model="numpy", **options)(function))

    return decorate


@cache
def _sources() -> str:
    """A digest of all the code that a compiled function can reach."""
    package = Path(__file__).parents[1]
    files = sorted(file for part in ("game", "bots", "research") for file in (package / part).rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def records(kind: type, *shape: int) -> Any:
    """Zeroed records with a class's fields. One that is `Annotated` is stored as that NumPy type."""
    hints = get_type_hints(kind, include_extras=True)
    fields = [(name, np.dtype(getattr(hint, "__metadata__", [hint])[0])) for name, hint in hints.items()]
    fields.sort(key=lambda field: -field[1].alignment)  # so that there are no gaps
    return np.zeros(shape, np.dtype(fields, align=True))

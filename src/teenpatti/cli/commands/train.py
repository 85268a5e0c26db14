"""`teenpatti train`."""

import io
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.cli.output import progress, show

EXAMPLES = (
    "teenpatti train",
    "teenpatti train --steps 2000 --out quick.npz",
    "teenpatti train --baselines --out baselines.json",
)


def command(
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to write. [default: expert.npz, or dials.json]")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Batches of play, or generations of tuning.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="For the deals and the first weights.")] = 0,
    baselines: Annotated[
        bool, typer.Option("--baselines", help="Tune the threshold and equity bots instead.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Train the expert bot from nothing.

    It takes about 20 minutes. With no options, it trains just as the shipped expert was trained.
    """
    out = out or Path("dials.json" if baselines else "expert.npz")
    _check(out, force)
    from teenpatti.research.train import book_writing, selfplay, train, tuning

    with progress("Training", 1) as advance:
        if baselines:
            settings = tuning.tune(seed, steps or tuning.GENERATIONS, advance)
            saved = msgspec.json.format(msgspec.json.encode(settings)) + b"\n"
        else:
            file = io.BytesIO()
            train(seed, steps or selfplay.STEPS, book_writing.POT_LIMITS, advance).save(file)
            saved = file.getvalue()
    out.write_bytes(saved)
    show(f"Wrote {out} ({len(saved):,} bytes).")


def _check(out: Path, force: bool) -> None:
    """Find out now, and not after the training, that the result has nowhere to go."""
    if out.exists():
        if not force:
            raise TeenPattiError(
                "bad_option", say("{file} exists. Add --force to replace it.", file=str(out))
            )
        out.open("ab").close()
        return
    out.open("xb").close()
    out.unlink()

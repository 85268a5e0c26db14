"""Shows recorded views at many sizes and text scales, on one page."""

from pathlib import Path

_FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8")


def sweep(phone, views, sizes, scales):
    """All that is covered, clipped, shrunk or off the screen, on a `feedable` phone."""
    faults = []
    for size in sizes:
        phone.resize(size)
        faults += phone.page.evaluate(_FAULTS, {"views": views, "scales": scales})
    return faults

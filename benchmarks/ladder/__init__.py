"""The rivals, measured. `python -m benchmarks.ladder` prints the manual's tables."""

"""Speed, memory and strength, measured beside peers. Run `python -m benchmarks`."""

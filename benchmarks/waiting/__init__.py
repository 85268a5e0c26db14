"""How much of a game alone with bots is spent waiting: `python -m benchmarks.waiting [--browser]`."""

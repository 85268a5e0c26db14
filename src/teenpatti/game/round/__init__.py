"""One round: its state, its moves, its showdown, and what each seat may know."""

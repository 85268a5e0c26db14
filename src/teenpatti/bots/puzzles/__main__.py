"""Write the puzzles afresh for the shipped expert: `python -m teenpatti.bots.puzzles`."""

import sys
from collections import Counter
from pathlib import Path

import msgspec

from teenpatti.bots.puzzles.collection import FILE, THEMES, Provenance, expert_digest
from teenpatti.bots.puzzles.finding import balanced, choice_in, find

ROUNDS = 10_000
FEWEST = 10  # in a theme
_ANSWERS = ("look", "pack", "chaal", "raise", "show or sideshow", "accept", "refuse")


def main() -> None:
    print(f"Watching {ROUNDS:,} rounds. This takes about three minutes.", flush=True)
    puzzles = balanced([*find(ROUNDS)])
    for theme in THEMES:
        answers = Counter(_ANSWERS[choice_in(puzzle)] for puzzle in puzzles if puzzle.theme == theme)
        print(f"{theme}: {', '.join(f'{count} {answer}' for answer, count in answers.most_common())}")
        if answers.total() < FEWEST:
            sys.exit(f"The theme {theme} has fewer than {FEWEST} puzzles, so nothing was written.")
    Path(str(FILE)).write_bytes(msgspec.json.Encoder().encode_lines([Provenance(expert_digest()), *puzzles]))
    print(f"Wrote {len(puzzles)} puzzles to {FILE}")


if __name__ == "__main__":
    main()

"""Checks on the puzzles that share nothing with the play-outs that chose them."""

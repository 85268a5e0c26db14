"""Puzzles: positions with one clearly best move, and hands to compare."""

"""Solve the two-player game, and measure exactly how far any bot is from unbeatable."""

from teenpatti.research.solver.cfr import Solution, improve, solve
from teenpatti.research.solver.game import Game, Node
from teenpatti.research.solver.measure import best_responses, exploitability

__all__ = ["Game", "Node", "Solution", "best_responses", "exploitability", "improve", "solve"]

"""Thousands of rounds at once, compiled, as NumPy arrays."""

from teenpatti.research.vector.env import Stepped, VectorEnv

__all__ = ["Stepped", "VectorEnv"]

"""Ranking three cards, wild cards, and who wins."""

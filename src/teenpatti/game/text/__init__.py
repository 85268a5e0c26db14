"""Rounds and variations told in words."""

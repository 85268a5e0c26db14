"""Saving and loading tables, on SQLite or PostgreSQL."""

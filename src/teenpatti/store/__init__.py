"""Saving and loading tables, on SQLite or PostgreSQL.

Private: any release may change it.
"""

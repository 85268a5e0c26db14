"""The table in a terminal: one screen and one set of keys, for a table here or on a server."""

"""Tools for studying the game. Importing this package loads none of the `research` extra."""

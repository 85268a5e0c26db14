"""The `teenpatti` command. Each subcommand is a module with a `command` function and its `EXAMPLES`."""

from teenpatti.cli.app import main

__all__ = ["main"]

"""A file for each `teenpatti` command."""

"""What players can ask of a table, and what each command does."""

"""The score sheet, the standings and the highlights."""

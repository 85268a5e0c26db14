"""Round records and rule files."""

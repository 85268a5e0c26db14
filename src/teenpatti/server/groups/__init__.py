"""A group's requests: finding it, and changing it."""

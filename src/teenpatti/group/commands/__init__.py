"""What each of a group's commands does."""

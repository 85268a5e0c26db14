"""What goes into a hint: its two figures, and its sentences."""

"""What every layer needs and no game rule: errors, phrases, reading what people type, described options."""

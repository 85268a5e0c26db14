"""Rules of thumb that several bots share: for party games, and for manners at a table."""

"""The stored forms, and how tables become them and come back. No SQL."""

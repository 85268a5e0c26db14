"""Cards, hands, variations, house rules, one round and its record. No I/O, clock or global randomness.

Private: use the names that `teenpatti` exports.
"""

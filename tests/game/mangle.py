"""Seeded damage to text and to JSON data, for fuzzing."""

SCRAPS = [
    *"AKT10 92shdc♠♥?,;-_=.#\"'[]{}:\\\n\r\t\x00\x1b\x7f\xa0\ufeff\u202e\ud800²٣İß🃏",
    *["9" * 5000, "{0}", "%s", "-1", "1e999", "nan", "none", "chaal", "[variation]", "1979-05-27"],
]
NUMBERS = [0, 1, 2, -1, 999, 10**30, -(10**5000), 10**5000, 0.5, 2.0, float("inf"), float("nan"), True, False]


def mangle_text(rng, text):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        text = text[:start] + rng.choice(["", *rng.sample(SCRAPS, 3)]) + text[start + rng.randint(0, 3) :]
    return text


def junk(rng):
    value = rng.choice([None, [], {}, "", *rng.sample(NUMBERS, 4), *rng.sample(SCRAPS, 2)])
    return rng.choice([value, value, value, [value], [[[value]]], {rng.choice(SCRAPS): value}])


def mangle(rng, value):
    """A copy with one part, at any depth, changed, renamed or removed."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        value = value.copy()
        key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
        chance = rng.random()
        if chance < 0.8:
            value[key] = mangle(rng, value[key])
        elif chance < 0.9 and isinstance(value, dict):
            value[mangle_text(rng, key)] = value.pop(key)
        else:
            del value[key]
        return value
    return mangle_text(rng, value) if isinstance(value, str) and rng.random() < 0.6 else junk(rng)

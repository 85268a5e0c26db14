"""Whether a promise is kept: by the same line, or by one that promises more.

`takes list[int]` is also kept by a wider type, such as `Sequence[int]`. `gives None | int` and
`needs id | turn` are kept by fewer of them, and `goes up to 10` by a higher limit or none.
"""

import re
from collections import defaultdict

_CLAIM = re.compile(r"(.+?) (takes|gives|needs|goes up to|goes down to) (.+)")
_WIDER = {
    "known str": "str",
    "int": "int|float",
    "list": "list|Sequence|Collection|Iterable",
    "Sequence": "Sequence|Collection|Iterable",
    "Collection": "Collection|Iterable",
    "dict": "dict|Mapping",
}


def broken(promised, now):
    """The promised lines that the lines of `now` don't keep, each with what is said in its place."""
    claims = defaultdict(list)
    for claim in filter(None, map(_CLAIM.fullmatch, now)):
        claims[claim[1], claim[2]].append(claim[3])
    found = []
    for line in sorted(promised - now):
        claim = _CLAIM.fullmatch(line)
        today = sorted(claims[claim[1], claim[2]]) if claim else []
        if claim and claim[2].startswith("goes") and not today:
            continue
        if not any(_keeps(claim[2], claim[3], new) for new in today):
            found.append(f"{line}   (now: {'; '.join(today)})" if today else line)
    return found


def _keeps(verb, old, new):
    if verb == "takes":
        wider = re.sub(r"known str|\w+|.", lambda word: f"(?:{_wider(word[0])})", old)
        return new == "anything" or re.fullmatch(wider, new)
    if verb in ("gives", "needs"):
        return set(new.split(" | ")) <= {*old.split(" | "), "nothing"}
    return float(new) >= float(old) if verb == "goes up to" else float(new) <= float(old)


def _wider(word):
    return _WIDER.get(word, re.escape(word)) + ("|anything" if word[0].isalpha() else "")

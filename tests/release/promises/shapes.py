"""The shape of JSON that was really sent or printed."""

from collections import defaultdict

_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false", type(None): "null"}
_KINDS |= {int: "a whole number", float: "a number"}
_KEYED_BY_DATA = (".probabilities",)


def shapes(path, samples):
    """The kinds of value seen at each place in `samples`, and the fields that none of them lacked."""
    objects, inside = [], defaultdict(list)
    for sample in samples:
        # A phrase's gaps go with its wording, which may change.
        if isinstance(sample, dict) and isinstance(sample.get("text"), str):
            yield f"{path} may be a phrase"
            continue
        yield f"{path} may be {_KINDS[type(sample)]}"
        if isinstance(sample, list):
            inside["[]"] += sample
        elif isinstance(sample, dict) and path.endswith(_KEYED_BY_DATA):
            inside[".*"] += sample.values()
        elif isinstance(sample, dict):
            objects.append(sample)
            for key, value in sample.items():
                inside[f".{key}"].append(value)
    for step, values in inside.items():
        yield from shapes(path + step, values)
        if objects and step != "[]" and len(values) == len(objects):
            yield f"{path}{step} is always there"

"""Who sits with whom. Each table needs a phone for its host, and whoever has none needs real cards."""

from collections.abc import Container, Sequence
from itertools import accumulate, cycle, islice

from teenpatti.base.phrase import say
from teenpatti.group.errors import GroupError
from teenpatti.group.state import MOST_TABLES, Person, TableKind


def table_sizes(people: Sequence[Person], most: int) -> list[int]:
    """The fewest tables of at `most` so many, as even as can be, the longest first."""
    count = -(-len(people) // most)
    if not count:
        raise GroupError("not_allowed", say("Nobody is playing tonight."))
    if count > MOST_TABLES:
        why = say("A group has at most {most} tables at once. Seat more people at each.", most=MOST_TABLES)
        raise GroupError("table_full", why)
    if sum(person.token_hash is not None for person in people) < count:
        raise too_few_phones()
    size, longer = divmod(len(people), count)
    return [size + (index < longer) for index in range(count)]


def too_few_phones() -> GroupError:
    return GroupError("too_few_phones", say("Each table needs someone with a phone, to be its host."))


def arrange(
    people: Sequence[Person], most: int, real: int, real_now: Container[int], *, in_order: bool
) -> list[tuple[TableKind, list[Person]]]:
    """Each table's cards and people. With `in_order`, the first people sit at the first table.

    At least `real` tables have real cards: if possible, those whose indexes are in `real_now`.
    """
    sizes = table_sizes(people, most)
    real_first = sorted(range(len(sizes)), key=lambda index: index not in real_now)
    if in_order:
        tables = _in_order(people, sizes)
    else:
        mixed = dict(zip(real_first, _phoneless_first(people, sizes, real), strict=True))
        tables = [sorted(mixed[index], key=people.index) for index in range(len(sizes))]
    needed = [index for index in real_first if not all(person.token_hash for person in tables[index])]
    chosen = list(dict.fromkeys([*needed, *real_first]))[: max(real, len(needed))]
    return [("real" if index in chosen else "dealt", table) for index, table in enumerate(tables)]


def _phoneless_first(people: Sequence[Person], sizes: list[int], real: int) -> list[list[Person]]:
    """Those without phones are spread over the first `real` tables, or over as few more as they need."""
    phones = iter([person for person in people if person.token_hash])
    phoneless = [person for person in people if not person.token_hash]
    needed = sum(room < len(phoneless) for room in accumulate((size - 1 for size in sizes), initial=0))
    tables: list[list[Person]] = [[] for _ in sizes]
    for table, person in zip(cycle(tables[: max(real, needed)]), phoneless):
        table.append(person)
    return [[*table, *islice(phones, size - len(table))] for table, size in zip(tables, sizes, strict=True)]


def _in_order(people: Sequence[Person], sizes: list[int]) -> list[list[Person]]:
    """A table with no phone swaps someone with the nearest that can spare one."""
    queue = iter(people)
    tables = [list(islice(queue, size)) for size in sizes]

    def phones(index: int) -> list[Person]:
        return [person for person in tables[index] if person.token_hash]

    for index, table in enumerate(tables):
        if not phones(index):
            near = min((i for i in range(len(tables)) if len(phones(i)) > 1), key=lambda i: abs(i - index))
            host, place = (phones(near)[0], -1) if near > index else (phones(near)[-1], 0)
            tables[near][tables[near].index(host)], table[place] = table[place], host
    return tables

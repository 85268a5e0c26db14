"""What may be called for the next round: which games, and what boot."""

from collections.abc import Callable

from teenpatti.base.errors import RulesError
from teenpatti.base.phrase import say
from teenpatti.base.switches import LARGEST_NUMBER
from teenpatti.game.rules import FEWEST_PLAYERS, Rules
from teenpatti.game.variations import Variation
from teenpatti.table.queries import dealt_in, points_of
from teenpatti.table.state import Table

BOOT_TIMES = (1, 2, 4)
ENOUGH_FOR_ANY_GAME = 3


def players_expected(table: Table) -> int:
    """How many a called game must suit. Until a table gets going, more are taken to be on their way."""
    count = len(dealt_in(table))
    return count if table.evening.played and count >= FEWEST_PLAYERS else max(count, ENOUGH_FOR_ANY_GAME)


def playable(table: Table, count: int) -> list[Variation]:
    """Those of the table's variations that this many can play."""
    return [variation for variation in table.settings.variations if _passes(variation.check_players, count)]


def dealer_may_call(table: Table, variation: Variation) -> bool:
    settings = table.settings
    listed = variation in settings.variations or variation == table.evening.variation
    return listed or (settings.made_up_games and not variation.built_in)


def next_rules(table: Table) -> Rules:
    """The house rules with the boot that was called."""
    return _scaled(table.settings.rules, table.evening.boot_times)


def check_boot(table: Table, times: int) -> None:
    """Raises RulesError unless everyone who would be dealt in can pay this many boots."""
    boot = _scaled(table.settings.rules, times).boot
    if short := [member.name for member in dealt_in(table) if points_of(table, member.id) < boot]:
        raise RulesError(
            "bad_rule",
            say("A boot of {boot} is too much for {names}. Call a lower one.", boot=boot, names=short),
        )


def boot_choices(table: Table) -> tuple[int, ...]:
    return tuple(times for times in BOOT_TIMES if _passes(lambda n: check_boot(table, n), times))


def _scaled(rules: Rules, times: int) -> Rules:
    if times == 1:
        return rules
    usual = {"boot": rules.boot, "pot_limit": rules.pot_limit, "stake_limit": rules.stake_limit}
    scaled = {key: points * times for key, points in usual.items() if points is not None}
    if max(scaled.values()) > LARGEST_NUMBER:
        raise RulesError(
            "bad_rule", say("That would take the boot or a limit over {most}.", most=LARGEST_NUMBER)
        )
    return rules.replace(**scaled)


def _passes(check: Callable[[int], None], number: int) -> bool:
    try:
        check(number)
    except RulesError:
        return False
    return True

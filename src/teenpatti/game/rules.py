"""House rules: the fields, their descriptions and the presets."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from msgspec import Struct, structs

from teenpatti.base.errors import RulesError, quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import find_name, suggest
from teenpatti.base.switches import YES_OR_NO, Choice, Switch, Value, tidy_keys

A23: TypeAlias = Literal["highest", "second", "lowest"]

FEWEST_PLAYERS = 2
MOST_PLAYERS = 10


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """A household's rules. The defaults are the `friendly` preset, and None means no limit.

    Args:
        boot: What everyone pays before the deal.
        a23: Where A-2-3 stands among the sequences.
        raises: Whether a raise must "double" the stake, or may be any amount in the "range" up to double.
        sideshow: Who must have looked before a sideshow may be asked for, or "off".
        seen_shows_blind: Whether a seen player may ask a blind one for a show.
        tie: What equal hands mean at a show that someone asked for.
        short_stack: Whether a player who can't pay may go "all_in", or must "pack".
        pot_limit: Everyone shows once the pot reaches this.
        bet_limit: Everyone shows after this many bets.
        stake_limit: No raise may take the stake above this.
        raise_limit: The raises allowed in a round, by all players together.
        blind_limit: The blind bets that a player may make before having to look.
        refusal_limit: The times that a player may refuse the same player's sideshow in a round.

    Raises:
        RulesError: If a value isn't allowed, or no round could be played.

    >>> Rules(boot=2, pot_limit=None).boot
    2
    """

    boot: int = 1
    a23: A23 = "second"
    raises: Literal["double", "range"] = "double"
    sideshow: Literal["off", "both_seen", "all_seen"] = "both_seen"
    seen_shows_blind: bool = True
    tie: Literal["asker_loses", "split"] = "asker_loses"
    short_stack: Literal["all_in", "pack"] = "all_in"
    pot_limit: int | None = 50
    bet_limit: int | None = None
    stake_limit: int | None = None
    raise_limit: int | None = None
    blind_limit: int | None = None
    refusal_limit: int | None = None

    def __post_init__(self) -> None:
        for switch in SWITCHES:
            structs.force_setattr(self, switch.key, switch.read(getattr(self, switch.key)))
        if self.stake_limit is not None and self.stake_limit < self.boot:
            raise RulesError(
                "bad_rule",
                say(
                    "The stake limit ({limit}) is under the boot ({boot}), where the stake starts.",
                    limit=self.stake_limit,
                    boot=self.boot,
                ),
            )
        self.check_players(FEWEST_PLAYERS)

    @classmethod
    def preset(cls, name: str = "friendly", /, **changes: object) -> "Rules":
        """A preset, with any rules changed.

        Args:
            name: "friendly" or "classic".
            changes: The rules to change.

        Raises:
            RulesError: If the preset or a rule is unknown, or a value isn't allowed.

        >>> Rules.preset("classic", boot=5).a23
        'highest'
        """
        return cls.from_dict({"preset": name} | _tidy(changes))

    @classmethod
    def from_dict(cls, typed: Mapping[str, object]) -> "Rules":
        """Read rules as people type them.

        Args:
            typed: Rules by name. Those that are left out come from its `preset`, by default "friendly".

        Raises:
            RulesError: If the preset or a rule is unknown, or a value isn't allowed.

        >>> Rules.from_dict({"Pot limit": "30"}).pot_limit
        30
        """
        if not isinstance(typed, Mapping):
            raise RulesError(
                "bad_rule", say("Rules are a table of names and values, not {typed}.", typed=quote(typed))
            )
        changes: dict[str, Any] = _tidy(typed)
        name = changes.pop("preset", "friendly")
        preset = find_name(name, PRESETS)
        if preset is None:
            hint = suggest(name, PRESETS)
            raise RulesError(
                "bad_rule", say("There is no preset {name}. {hint}", name=quote(name), hint=hint)
            )
        return cls(**PRESETS[preset] | changes)

    def replace(self, /, **changes: object) -> "Rules":
        """These rules with some changed.

        Args:
            changes: The rules to change. With a `preset`, the others come from it instead.

        Raises:
            RulesError: If a rule is unknown, or a value isn't allowed.

        >>> Rules().replace(boot=2).boot
        2
        """
        tidy = _tidy(changes)
        return Rules.from_dict(tidy if "preset" in tidy else self.to_dict() | tidy)

    def to_dict(self) -> dict[str, Value]:
        """Every rule, in the form that `from_dict` takes.

        >>> Rules().to_dict()["pot_limit"]
        50
        """
        return structs.asdict(self)

    def check_players(self, count: int) -> None:
        """Check that a round can be played.

        Args:
            count: The number of players.

        Raises:
            RulesError: If there aren't 2 to 10, or their boots already reach the pot limit.

        >>> Rules().check_players(6)
        """
        if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
            raise RulesError("bad_deal", say("A round needs 2 to 10 players, not {count}.", count=count))
        if self.pot_limit is not None and self.boot * count >= self.pot_limit:
            raise RulesError(
                "bad_rule",
                say(
                    "The boots of {count} players come to {boots}, which already reaches the pot limit "
                    "of {limit}. Raise the pot limit or lower the boot.",
                    count=count,
                    boots=self.boot * count,
                    limit=self.pot_limit,
                ),
            )


def _tidy(typed: Mapping[str, object]) -> dict[str, object]:
    return tidy_keys(typed, {"preset": ()} | {s.key: s.aliases for s in SWITCHES}, "unknown_rule")


PRESETS: dict[str, dict[str, Any]] = {
    "friendly": {},
    "classic": {
        "a23": "highest",
        "raises": "range",
        "sideshow": "all_seen",
        "seen_shows_blind": False,
        "short_stack": "pack",
        "pot_limit": None,
    },
}

SWITCHES = (
    Switch("boot", say("Boot"), say("What everyone puts in before the deal."), least=1, aliases=("ante",)),
    Switch(
        "pot_limit",
        say("Pot limit"),
        say("Everyone shows once the pot reaches this."),
        least=1,
        optional=True,
        aliases=("max_pot",),
    ),
    Switch(
        "a23",
        say("A-2-3 is"),
        choices=(
            Choice("highest", say("The highest sequence")),
            Choice("second", say("Just under A-K-Q")),
            Choice("lowest", say("The lowest sequence")),
        ),
        aliases=("ace_two_three",),
    ),
    Switch(
        "raises",
        say("A raise"),
        choices=(
            Choice("double", say("Doubles the stake")),
            Choice("range", say("Is any amount up to double")),
        ),
    ),
    Switch(
        "sideshow",
        say("A sideshow is allowed"),
        choices=(
            Choice("off", say("Never")),
            Choice("both_seen", say("When both players are seen")),
            Choice("all_seen", say("When everyone is seen")),
        ),
        aliases=("backshow", "compromise"),
    ),
    Switch(
        "seen_shows_blind",
        say("A seen player may ask a blind one for a show"),
        choices=YES_OR_NO,
        rare=True,
    ),
    Switch(
        "tie",
        say("Equal hands at a show"),
        choices=(Choice("asker_loses", say("Whoever asked loses")), Choice("split", say("Split the pot"))),
        rare=True,
        aliases=("ties",),
    ),
    Switch(
        "short_stack",
        say("A player who can’t pay"),
        choices=(Choice("all_in", say("May go all-in")), Choice("pack", say("Must pack"))),
        rare=True,
    ),
    Switch(
        "bet_limit",
        say("Bet limit"),
        say("Everyone shows after this many bets in a round."),
        least=1,
        optional=True,
        rare=True,
        aliases=("max_bets",),
    ),
    Switch(
        "stake_limit",
        say("Stake limit"),
        say("No raise may take the stake above this."),
        least=1,
        optional=True,
        rare=True,
        aliases=("max_stake",),
    ),
    Switch(
        "raise_limit",
        say("Raise limit"),
        say("Raises allowed in a round, by all players together."),
        optional=True,
        rare=True,
        aliases=("max_raises",),
    ),
    Switch(
        "blind_limit",
        say("Blind limit"),
        say("Blind bets a player may make before having to look."),
        optional=True,
        rare=True,
        aliases=("max_blinds",),
    ),
    Switch(
        "refusal_limit",
        say("Refusal limit"),
        say("Times a player may refuse the same player’s sideshow in a round."),
        optional=True,
        rare=True,
        aliases=("max_refusals",),
    ),
)

FRIENDLY = Rules()

"""An evening on the table's own runner, with a simulated clock."""

import random
from collections import Counter

from benchmarks.waiting.model import DECIDE, LOOK, PERSON, READ, ROUNDS, solo_settings
from teenpatti.table import Change, NewTable, Runner, read_command

# The page's animations, as static/table/ has them. `--browser` times the real ones.
DEAL_SECONDS, SHOWDOWN_SECONDS = 1.08, 2.2
TEMPO = {"slow": 1, "normal": 0.4, "fast": 0.25}


class SimulatedEvening:
    """`spent` has the seconds that went on each thing, and the count of `decisions`."""

    def __init__(self, speed: str, bots: list[str], seed: int, *, taps_deal: bool) -> None:
        self.now, self.rng, self.tempo, self.taps_deal = 0.0, random.Random(seed), TEMPO[speed], taps_deal
        request = NewTable("Asha", bots=bots, deal=True, settings=solo_settings(speed))
        table = Runner.create("CODE", request, "token", self.rng, self.now).table
        self.runner = Runner(table, self.rng, 1, self.now, lambda: self.now)
        self.runner.set_online(frozenset([table.host]), self.now)
        self.spent: Counter[str] = Counter()
        for _ in range(ROUNDS):
            self.play_round()
            self.go_on()

    def play_round(self) -> None:
        dealt = self.now + DEAL_SECONDS * self.tempo
        while round := self.runner.table.live_round:
            if round.to_act != 0:
                self.wait_for_table("bots" if 0 in round.bettors else "out")
                continue
            move = PERSON.choose(round.view(0), self.rng)
            self.spend("animations", dealt - self.now)
            self.spend("thinking", LOOK if move == "look" else DECIDE)
            self.spent["decisions"] += move != "look"
            self.send("move", move=move)

    def go_on(self) -> None:
        round, pause = self.runner.table.evening.round, self.runner.seconds_until_due(self.now)
        assert round is not None and pause is not None
        ends = self.now + pause
        self.spend("animations", SHOWDOWN_SECONDS * self.tempo if round.shown else 0)
        self.spend("reading", min(READ, ends - self.now))
        if self.taps_deal:
            self.send("deal")
        else:
            self.wait_for_table("pause")

    def spend(self, what: str, seconds: float) -> None:
        self.now += max(seconds, 0)
        self.spent[what] += max(seconds, 0)

    def wait_for_table(self, what: str) -> None:
        self.spend(what, (self.runner.seconds_until_due(self.now) or 0) + 1e-6)
        self.adopt(self.runner.tick(self.now))

    def send(self, type: str, **fields: object) -> None:
        table = self.runner.table
        command = read_command({"type": type, "id": str(table.version), "turn": table.turn, **fields})
        self.adopt(self.runner.submit(table.host, command, self.now))

    def adopt(self, change: Change | None) -> None:
        assert change is not None
        self.runner.adopt(change.table)

"""Bots such as a user might write."""

import os


class Packer:
    def choose(self, view, rng):
        return "pack"


class Shower:
    def choose(self, view, rng):
        return "show"


class Dithering:
    def choose(self, view, rng):
        return rng.choice(["pack", "chaal 1"])


class Cheat:
    def choose(self, view, rng):
        return "chaal 99"


class Mute:
    def choose(self, view, rng):
        return None


class Broken:
    def choose(self, view, rng):
        return 1 / 0


class Quitter:
    def choose(self, view, rng):
        os._exit(1)


class Diarist:
    diary = []  # noqa: RUF012 - the test reads it

    def observe(self, view):
        self.diary.append(view)

    def choose(self, view, rng):
        self.diary.append("turn")
        return "show"


class Tiring:
    """Pays for a show in its first 300 rounds, and then packs."""

    rounds = 0

    def observe(self, view):
        self.rounds += 1

    def choose(self, view, rng):
        return "show" if self.rounds < 300 else "pack"


class Forgetful(Packer):
    def observe(self, view):
        raise KeyError("notes")

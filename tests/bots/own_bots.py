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

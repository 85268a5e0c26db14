"""Scoring hands singly and in arrays, beside the npm package teenpattisolver. About forty seconds."""

import json
import random
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import combinations

import numpy as np

from benchmarks.load.peers import race, timed
from teenpatti import DECK, VARIATIONS, evaluate, scorer
from teenpatti.bots.batch import score_hands
from teenpatti.game.plan import Wilds
from teenpatti.game.variations import plan_of

PEER = "teenpattisolver@1.1.6"
# Three passes let Node's compiler warm up before the three that are timed.
PEER_SCRIPT = """
const { scoreHandsNormal } = require("teenpattisolver");
const hands = JSON.parse(require("fs").readFileSync(0, "utf8"));
const passes = () => [1, 2, 3].map(() => hands.map((hand) => scoreHandsNormal(hand).score));
passes();
const began = process.cpuUsage();
passes();
const { user, system } = process.cpuUsage(began);
console.log((3 * hands.length) / ((user + system) / 1e6));
"""
HANDS = random.Random(1).sample(list(combinations(DECK, 3)), 22_100)


def singly(variation: str) -> int:
    score = scorer(variation=variation)
    return len([score(a, b, c) for a, b, c in HANDS])


def dealt(name: str) -> Callable[[], int]:
    """A function that scores 2,000 random hands of a variation."""
    variation, rng = VARIATIONS[name], random.Random(1)
    deck = rng.sample(DECK, len(DECK)) + ["Jo"] * variation.printed_jokers
    score = scorer(variation=variation, board=deck[: variation.board])
    hands = [rng.sample(deck[variation.board :], variation.cards) for _ in range(2000)]
    return lambda: len([score(*hand) for hand in hands])


def cost_of_wilds() -> None:
    """Each game with wilds, beside the plain game that picks from as many cards."""
    for name, variation in VARIATIONS.items():
        if plan_of(variation).wilds not in (Wilds(), Wilds(from_board=("none",))):
            plain = {3: "standard", 4: "four-cards", 5: "best-of-five"}[variation.pool]
            without, wild = timed(dealt(plain), 0.02), timed(dealt(name), 0.02)
            slower = statistics.median(without() / wild() for _ in range(9))
            print(f"{slower:.1f} times as long as {plain} for scorer in {name}")


def peer_rate(folder: str) -> float:
    ran = subprocess.run(
        ["node", "-e", PEER_SCRIPT],
        cwd=folder,
        input=json.dumps(HANDS),
        text=True,
        stdout=subprocess.PIPE,
        check=True,
    )
    return float(ran.stdout)


def main() -> None:
    texts = [" ".join(hand) for hand in HANDS]
    array = np.tile([[DECK.index(card) for card in hand] for hand in HANDS], (100, 1))
    rivals = {
        "evaluate, from text": timed(lambda: len([evaluate(text) for text in texts])),
        "scorer": timed(partial(singly, "standard")),
        "scorer, AK47": timed(partial(singly, "ak47")),
        "score_hands, 2.2 million at a time": timed(lambda: len(score_hands(array))),
        "score_hands, AK47": timed(lambda: len(score_hands(array, variation="ak47"))),
    }
    with tempfile.TemporaryDirectory() as folder:
        if npm := shutil.which("npm"):
            subprocess.run(
                [npm, "install", "--silent", "--ignore-scripts", "--prefix", folder, PEER], check=True
            )
            rivals[f"{PEER}, in Node"] = partial(peer_rate, folder)
        else:
            print(f"npm isn’t installed, so {PEER} is left out.")
        race(rivals, "hands")
    cost_of_wilds()

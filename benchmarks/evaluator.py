"""Scoring hands singly and in arrays, beside the npm package teenpattisolver. About thirty seconds."""

import json
import random
import shutil
import subprocess
import tempfile
from functools import partial
from itertools import combinations

import numpy as np

from benchmarks._peers import race, timed
from teenpatti import DECK, evaluate, scorer
from teenpatti.bots.batch import score_hands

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

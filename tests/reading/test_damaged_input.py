"""Damaged input raises only our own errors, and their messages are short and safe to print."""

import os
import random

import pytest

from teenpatti import Round, Rules, TeenPattiError, Variation, evaluate, replay, to_record
from teenpatti.game.format.rule_file import RuleFile
from tests.game.mangle import mangle, mangle_text
from tests.game.random_games import random_round, random_rules, random_variation

TRIES = int(os.environ.get("TEENPATTI_FUZZ_TRIES", "2000"))


def rule_text(rng):
    return RuleFile(random_rules(rng), random_variation(rng)).to_toml()


# Each parser, a maker of good input for it, and how to damage that.
PARSERS = {
    "cards": (evaluate, lambda rng: rng.choice(["As 10d 9c", "K♠,Q♥,2♦", ["As", "Td", "9c"]]), mangle),
    "moves": (Round.deal([9, 9], seed=1).play, lambda rng: rng.choice(["chaal 2", "look", "show"]), mangle),
    "rules": (Rules.from_dict, lambda rng: random_rules(rng).to_dict() | {"preset": "classic"}, mangle),
    "variations": (Variation.of, lambda rng: rng.choice(["ak47", random_variation(rng).to_dict()]), mangle),
    "records": (replay, lambda rng: to_record(random_round(rng), all_cards=rng.random() < 0.5), mangle),
    "rule files": (
        RuleFile.parse,
        rule_text,
        lambda rng, text: mangle_text(rng, text).encode(rng.choice(["utf-8", "utf-16"]), "surrogatepass"),
    ),
}


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_input(name):
    parse, make, damage = PARSERS[name]
    rng = random.Random(name)
    samples = [make(rng) for _ in range(30)]
    messages = []
    for _ in range(TRIES):
        try:
            parse(damage(rng, rng.choice(samples)))
        except TeenPattiError as error:
            messages.append(str(error))
    assert TRIES / 10 < len(messages) < TRIES
    assert [message for message in messages if len(message) > 400 or not message.isprintable()] == []

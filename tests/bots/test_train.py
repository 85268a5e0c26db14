import msgspec
import numpy as np
import pytest

from teenpatti import VARIATIONS, Round, Rules
from teenpatti.bots.actions import PACK
from teenpatti.bots.batch import score_hands
from teenpatti.bots.expert import Expert, shipped
from teenpatti.bots.rule_of_thumb import KINDS, BotSettings, tuned
from teenpatti.cli import main
from teenpatti.research.arena import arena, half_width
from teenpatti.research.solver import Game, exploitability
from teenpatti.research.train import book_writing, selfplay, tuning
from teenpatti.research.train.decks import GAMES, decks
from teenpatti.research.train.exploiter import new_exploiter
from teenpatti.research.train.network import Network
from teenpatti.research.train.random_tables import (
    CALLER,
    LEARNER,
    MANIAC,
    RANDOM,
    STYLES,
    THRESHOLD,
    tuned_settings,
)
from teenpatti.research.train.trials import Trial


def train(*args):
    with pytest.raises(SystemExit) as exit:
        main(["train", *map(str, args)])
    return exit.value.code


def test_gradients_agree_with_small_nudges():
    rng = np.random.default_rng(0)
    network = Network((5, 8, 6, 3), rng)
    network.layers = tuple(rng.normal(size=layer.shape) for layer in network.layers)
    inputs, wanted = rng.normal(size=(9, 5)), rng.normal(size=(9, 3))
    signals = network.forward(inputs)
    for layer, gradient in zip(network.layers, network.gradients(signals, wanted), strict=True):
        nudge = rng.normal(size=layer.shape) * 1e-7
        layer += nudge
        change = ((network.forward(inputs)[-1] - signals[-1]) * wanted).sum()
        layer -= nudge
        assert change == pytest.approx((gradient * nudge).sum(), rel=1e-4)


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "tried", "against"),
    [
        ("standard", LEARNER, CALLER),
        ("standard", THRESHOLD, MANIAC),
        ("matha", LEARNER, THRESHOLD),
        ("high-low", LEARNER, THRESHOLD),
        ("draw", THRESHOLD, CALLER),
    ],
)
def test_the_compiled_bots_score_as_the_real_ones_do(game, tried, against):
    settings, trial = tuned_settings(THRESHOLD)[1], Trial(Rules(), 3, 3000, 0, GAMES.index(VARIATIONS[game]))
    gains = trial.gains((tried, settings), (against, settings), shipped().layers)
    real = arena([STYLES[tried], *[STYLES[against]] * 2], 900, variation=game, workers=1)[0]
    assert real.mean > real.ci95
    assert gains.mean() == pytest.approx(real.mean, abs=1.5 * (real.ci95 + half_width(gains.tolist())))


@pytest.mark.long
def test_an_exploiter_finds_an_experts_fault(monkeypatch):
    monkeypatch.setattr(selfplay, "BATCH", 512)
    timid = [layer.copy() for layer in shipped().layers]
    timid[-1][-1, PACK] += 30
    exploiter = new_exploiter(timid, [4], 100, np.random.default_rng(0))
    for _ in range(100):
        exploiter.step()
    bot = Expert()
    bot.training = bot.training._replace(layers=exploiter.average)
    worst = Round.with_cards([100] * 4, ["5s 3h 2d", None, None, None]).play("look").view(0)
    assert bot.probabilities(worst).get("pack", 0) < 0.1 < Expert().probabilities(worst)["pack"]


def test_the_trainer_deals_ties_as_often_as_the_cards_do():
    game = VARIATIONS["kiss-miss-bliss"]
    standings, tied = (column[GAMES.index(game)] for column in decks()[:2])
    hands = np.random.default_rng(0).permuted(np.tile(np.arange(52), (20_000, 1)), axis=1)[:, :5]
    strengths = score_hands(hands, variation=game)
    assert tied.mean() == pytest.approx((strengths[1:] == strengths[:-1]).mean(), abs=0.01)
    assert (standings == standings[-1]).mean() == pytest.approx((strengths == 740).mean(), abs=0.01)


@pytest.mark.long
def test_a_short_training_writes_an_expert_that_has_learnt_something(tmp_path, monkeypatch):
    monkeypatch.setattr(book_writing, "POT_LIMITS", (10,))
    monkeypatch.setattr(selfplay, "BATCH", 1024)
    assert train("--steps", 120, "--out", tmp_path / "expert.npz") == 0
    expert, settings = Expert(tmp_path / "expert.npz"), tuned_settings(THRESHOLD)[1]
    assert exploitability(expert, Game(Rules(pot_limit=10))) < 0.03
    trial = Trial(Rules(), 4, 1000, 0)
    before, after = (
        trial.gains((LEARNER, settings), (RANDOM, settings), layers).mean()
        for layers in ([0 * layer for layer in expert.training.layers], expert.training.layers)
    )
    assert after > before + 0.5


def test_tuning_is_repeatable_and_writes_what_the_bots_read(tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "_ROUNDS", 60)
    monkeypatch.setattr(tuning, "_CANDIDATES", 8)
    for name in "ab":
        assert train("--baselines", "--steps", 1, "--out", tmp_path / name) == 0
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    settings = msgspec.json.decode((tmp_path / "a").read_bytes(), type=dict[str, dict[str, BotSettings]])
    assert {name: tuple(kinds) for name, kinds in settings.items()} == dict.fromkeys(tuned(), KINDS)


@pytest.mark.parametrize(
    ("out", "flags", "message"),
    [("kept", [], "Add --force"), ("missing/expert.npz", [], "missing"), ("folder", ["--force"], "folder")],
)
def test_a_result_with_nowhere_to_go_is_refused_before_training(out, flags, message, tmp_path, capsys):
    (tmp_path / "kept").write_text("precious")
    (tmp_path / "folder").mkdir()
    assert train("--out", tmp_path / out, *flags) == 1
    assert message in capsys.readouterr().err
    assert (tmp_path / "kept").read_text() == "precious"

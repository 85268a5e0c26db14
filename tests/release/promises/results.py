"""Results that programs have built on: seeded deals, action numbers, strengths and the errors raised."""

import hashlib
import random

import teenpatti
from teenpatti import (
    VARIATIONS,
    Round,
    RuleFile,
    Rules,
    TeenPattiError,
    Variation,
    evaluate,
    replay,
    to_record,
)
from teenpatti.bots import load_bot, make_bot
from teenpatti.bots.coach import hint
from teenpatti.client import Client
from teenpatti.research.pettingzoo_env import env
from teenpatti.research.solver import Game
from tests.release.promises.describing import value_lines

ENVIRONMENTS = {
    "friendly": {"players": 3},
    "classic joker": {"players": 4, "rules": Rules.preset("classic"), "variation": "joker", "points": 12},
}


def results():
    for lines in (deals(), pettingzoo(), errors(), attributes()):
        yield from (f"result {line}" for line in lines)


def spelled(round):
    return " / ".join(" ".join(cards) for cards in (*round.cards, round.board) if cards)


def deals():
    for name in VARIATIONS:
        round = Round.deal([100] * 3, variation=name, seed=7)
        yield f"{name} with seed 7 deals {spelled(round)}"
        strengths = [evaluate(hand, variation=name, board=round.board).strength for hand in round.cards]
        yield f"{name} with seed 7 has strengths {strengths}"
        shared = random.Random(7)
        rounds = [Round.deal([100] * 4, variation=name, dealer=dealer, seed=shared) for dealer in (0, 2)]
        yield f"{name} with a shared Random deals second {spelled(rounds[1])}, and leaves {shared.random()}"
    played = Round.deal([100] * 2, seed=7).play("chaal 2").play("look").play("show")
    yield from value_lines("a record", "is", to_record(played, ["North", "South"], all_cards=True))


def digest(numbers):
    """A trained network depends on the place of every number in an observation."""
    text = " ".join(f"{number:.4f}" for number in numbers)
    return f"{len(numbers)} numbers, {hashlib.sha256(text.encode()).hexdigest()[:12]}"


def choose(legal, rng):
    """Seldom a pack, so that rounds last."""
    return rng.choice([action for action in legal if action != 1 or rng.random() < 0.2] or legal)


def pettingzoo():
    for name, options in ENVIRONMENTS.items():
        game, rng = env(**options), random.Random(1)
        yield f"PettingZoo {name} has {game.action_space('player_0').n} actions"
        for episode, seed in enumerate((5, None, None)):
            game.reset(seed=seed)
            actions, seen, rewards = [], [], {}
            for agent in game.agent_iter():
                observed, rewards[agent], over, *_ = game.last()
                seen += [*observed["observation"], *observed["action_mask"]]
                action = None if over else choose(observed["action_mask"].nonzero()[0].tolist(), rng)
                actions += [] if over else [action]
                game.step(action)
            path, round = f"PettingZoo {name} episode {episode}", game.unwrapped.round
            yield f"{path} plays {actions} as {', '.join(to_record(round)['moves'])}"
            yield f"{path} observes {digest(seen)}"
            yield f"{path} rewards {sorted(rewards.items())}"


def openspiel():
    from teenpatti.research.openspiel_game import load_game

    for name, options in ENVIRONMENTS.items():
        game, rng = load_game(**options), random.Random(1)
        state, path, actions, seen = game.new_initial_state(), f"openspiel {name}", [], []
        yield from value_lines(f"{path} parameters", "is", game.get_parameters())
        while not state.is_terminal():
            action = choose(state.legal_actions(), rng)
            actions.append(f"{action} {state.action_to_string(action)}")
            if not state.is_chance_node():
                seen += [*state.observation_tensor(), *state.information_state_tensor()]
            state.apply_action(action)
        yield f"{path} plays {', '.join(actions)}"
        yield f"{path} observes {digest(seen)}"
        yield f"{path} knows {state.information_state_string(0)}"
        yield f"{path} returns {state.returns()}"


def errors():
    start = Round.with_cards([100, 100])
    mistakes = {
        "a card that isn't one": lambda: evaluate("As Ks Xx"),
        "a card twice": lambda: evaluate("As As Qs"),
        "a hand of two cards": lambda: evaluate("As Ks"),
        "a missing board": lambda: evaluate("As Ks Qs", variation="joker"),
        "an unknown rule": lambda: Rules.preset("classic", nonsense=1),
        "a boot of 0": lambda: Rules(boot=0),
        "a broken rule file": lambda: RuleFile.parse("= ="),
        "an unknown variation": lambda: Variation.of("nonsense"),
        "a variation of 99 cards": lambda: Variation("Big", cards=99),
        "a deal for one": lambda: Round.deal([100]),
        "an illegal move": lambda: start.play("accept"),
        "a winner who isn't playing": lambda: start.play("show").declare([7]),
        "an empty record": lambda: replay({}),
        "an unknown bot": lambda: make_bot("genius"),
        "a bot that can't be loaded": lambda: load_bot("teenpatti:Nonsense"),
        "a hint out of turn": lambda: hint(start.view(1)),
        "a link that isn't one": lambda: Client("nonsense"),
        "an unknown render mode": lambda: env(render_mode="nonsense"),
        "solving with a board": lambda: Game(Rules(), "joker"),
        "solving with no limit": lambda: Game(Rules.preset("classic")),
    }
    public = {kind for kind in TeenPattiError.__subclasses__() if hasattr(teenpatti, kind.__name__)}
    for name, mistake in mistakes.items():
        try:
            mistake()
        except TeenPattiError as error:
            yield f"{name} raises {error.code}"
            yield from (f"{name} raises a {kind.__name__}" for kind in public if isinstance(error, kind))


def attributes():
    """Those in the manual that `__init__` sets, which a class alone doesn't show."""
    game = Game(Rules(bet_limit=1), deck="As Ks Qs Js Ts 9s")
    for path, value, names in (
        ("Client", Client("http://localhost/t/CODE", token="secret"), ["token"]),
        ("Game", game, ["root", "nodes"]),
        ("Game.hands", game.hands, ["cards", "strengths", "chances", "index"]),
    ):
        yield from (f"{path}.{name} is a {type(getattr(value, name)).__name__}" for name in names)

"""Seeded makers of random rules, variations and rounds. Each takes a `random.Random`."""

from msgspec.structs import replace

from teenpatti import DECK, VARIATIONS, Round, Rules, RulesError, Variation
from teenpatti.game.cards import RANKS
from teenpatti.game.rules import SWITCHES
from teenpatti.game.variation_parts import VARIATION_SWITCHES


def _random_choices(rng, switches):
    return {switch.key: rng.choice(switch.choices).value for switch in switches if switch.choices}


def random_rules(rng, players=10):
    """Any rules that this many players can play, with limits low enough to be reached."""

    def sometimes(least, most):
        return rng.randint(least, most) if rng.random() < 0.3 else None

    boot = rng.choice([1, 1, 2, 3, 5])
    limits = {
        "pot_limit": sometimes(boot * players + 1, boot * (players + 60)),
        "bet_limit": sometimes(1, 25),
        "stake_limit": sometimes(boot, boot * 9),
        "raise_limit": sometimes(0, 4),
        "blind_limit": sometimes(0, 3),
        "refusal_limit": sometimes(0, 2),
    }
    for switch in SWITCHES:  # so that a new limit is tested without being listed here
        if switch.optional and switch.key not in limits:
            limits[switch.key] = sometimes(switch.least, switch.least + 3)
    return Rules(boot=boot, **limits, **_random_choices(rng, SWITCHES))


def _random_party_parts(rng):
    """Each at its default most of the time, so that the parts come singly and in all combinations."""
    parts = {
        "wild_cards": rng.sample(DECK, 3),
        "wild_suits": rng.choice(["red", "black", "sd", "c"]),
        "printed_jokers": rng.randint(1, 4),
        "imaginary_jokers": rng.randint(1, 2),
        "joins": rng.choice(["kiss", "kiss_miss", "kiss_miss_bliss"]),
        "board_roles": rng.choices(["rank", "suit", "colour", "bust"], k=rng.randint(1, 3)),
        "bust_ranks": rng.sample(RANKS, 2),
        "top_run": rng.sample(RANKS, 3),
        "looking": rng.choice(["never", "at_others"]),
        "swap_boots": rng.randint(0, 2),
        "high_low": True,
    }
    assert [*parts] == [*Variation.__struct_fields__[11:]], "a new part must be tested too"
    often = {"joins", "board_roles", "swap_boots"}  # these rule out many others
    return {key: value for key, value in parts.items() if rng.random() < (0.35 if key in often else 0.15)}


def random_custom_variation(rng, players=3):
    """A variation of a family's own, which this many can play."""
    while True:
        fields = _random_choices(rng, VARIATION_SWITCHES)
        fields = {key: fields[key] for key in Variation.__struct_fields__[:11] if key in fields}
        fields |= {key: "none" for key in ("wild_suit", "wild_board", "wild_own") if rng.random() < 0.5}
        fields |= _random_party_parts(rng)
        try:
            variation = Variation(
                "Nani’s game",
                cards=rng.randint(1, 5),
                face_up=rng.choice([0, 0, 1, 2]),
                board=rng.choice([0, 0, 1, 2, 3, 4]),
                wild_ranks="".join(rng.sample(RANKS, rng.choice([0, 0, 1, 4]))),
                **fields,
            )
            variation.check_players(players)
        except RulesError:
            continue
        return variation


def random_variation(rng, players=10):
    """Built in or custom, about evenly."""
    if rng.random() < 0.5:
        return rng.choice([variation for variation in VARIATIONS.values() if can_play(variation, players)])
    return random_custom_variation(rng, players)


def can_play(variation, players):
    try:
        variation.check_players(players)
    except RulesError:
        return False
    return True


def random_deal(rng, players=None, *, rules=None, variation=None):
    """A fresh round, in which some players are short of points."""
    players = players or rng.choice([2, 3, 3, 4, 4, 5, 6, 8, 10])
    rules = rules or random_rules(rng, players)
    points = [rules.boot * rng.choice([1, 4, 12, 40, 100]) + rng.randrange(4) for _ in range(players)]
    variation = variation or random_variation(rng, players)
    return Round.deal(points, rules=rules, variation=variation, dealer=rng.randrange(players), seed=rng)


# Even chances would pack most hands at once, and seldom reach a sideshow.
_WEIGHTS = {
    "pack": 1,
    "look": 8,
    "chaal": 6,
    "show": 2,
    "sideshow": 8,
    "accept": 4,
    "refuse": 4,
    "all-in": 6,
    "swap": 6,
}


def random_move(rng, offers):
    """One of the moves that `offers` allow, such as "chaal 2"."""
    (offer,) = rng.choices(offers, [_WEIGHTS[offer.move] for offer in offers])
    if offer.move == "chaal":
        return f"chaal {offer.cost if rng.random() < 0.6 else rng.choice(offer.amounts)}"
    return offer.move


def with_swaps_named(view):
    """A view's legal moves, with its swap spelled out for each card."""
    swaps = {f"swap {card}" for card in view.cards[view.you]} if view.offer("swap") else set()
    return {*view.legal_moves(), *swaps}


def redealt(rng, round, known):
    """The round with its secrets shuffled: the deck, and every card held or given up that isn't `known`.

    `known(seat, place)` says so of a card held, and `known(seat, None)` of the card that a seat gave up.
    """
    held = [(s, p) for s, cards in enumerate(round.cards) for p in range(len(cards)) if not known(s, p)]
    given_up = [swap for swap in round.swaps if not known(swap.seat, None)]
    secrets = [*(round.cards[s][p] for s, p in held), *(swap.given_up for swap in given_up), *round.deck]
    rng.shuffle(secrets)
    cards = [list(hand) for hand in round.cards]
    for seat, place in held:
        cards[seat][place] = secrets.pop()
    swaps = tuple(
        replace(swap, place=rng.randrange(len(cards[0])), given_up=secrets.pop())
        if swap in given_up
        else swap
        for swap in round.swaps
    )
    pile = tuple(secrets) if round.draw_pile else ()
    return replace(round, cards=tuple(map(tuple, cards)), swaps=swaps, draw_pile=pile)


def may_know(round, me):
    """What the rules let a seat, or a watcher, know, as `redealt` takes it. It asks no view."""
    game, seats = round.variation, {*round.shown, *round.volunteered}
    if game.packs_replace_board:
        seats |= {seat for seat, each in enumerate(round.players) if each.status == "packed"}
    if game.looking == "at_others" and (me is not None or round.over):
        seats |= set(range(len(round.players))) - {me}
    met = set()
    for step in round.history:
        if step.move == "accept" and me in (step.seat, step.other):
            met |= {step.seat, step.other}
        elif step.move == "swap":
            met.discard(step.seat)
    if me is not None and (round.players[me].seen or round.players[me].status == "packed" or round.over):
        seats.add(me)
    return lambda seat, place: seat == me if place is None else seat in seats | met or place < game.face_up


def random_action(rng, round):
    """A legal (move, seat): mostly by the seat to act, sometimes a look or a leave out of turn."""
    seat = rng.randrange(len(round.players))
    if rng.random() < 0.03 and seat in round.bettors:
        return "leave", seat
    if rng.random() < 0.2 and "look" in round.legal_moves(seat):
        return "look", seat
    move = random_move(rng, round.offers())
    return f"swap {rng.choice(round.cards[round.to_act])}" if move == "swap" else move, round.to_act


def random_states(rng, round=None):
    """A round as dealt and after each random move, to its end."""
    round = round or random_deal(rng)
    yield round
    while not round.over:
        round = round.play(*random_action(rng, round))
        yield round


def random_round(rng, round=None):
    """A finished round."""
    return list(random_states(rng, round))[-1]

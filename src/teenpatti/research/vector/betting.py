"""The moves, as in `game/round/offers.py` and `play.py`. Seat 0 acts first, and only on its turn."""

from teenpatti.bots.spot import BOTH_SEEN, NEVER, NO_LIMIT
from teenpatti.research.compiled import jitable
from teenpatti.research.vector.state import (
    ACCEPT,
    ALL_IN,
    CHAAL,
    LOOK,
    NOBODY,
    PACK,
    REFUSE,
    SHOW,
    SIDESHOW,
    SWAP,
    BettingPlayers,
    BettingRound,
    BettingRules,
)


@jitable
def begin(rules: BettingRules, round: BettingRound, players: BettingPlayers) -> None:
    """Take the boots from players whose `points` and `seen` are set."""
    for seat in range(round.players):
        player = players[seat]
        player.points -= rules.boot
        player.paid, player.all_in_pot = rules.boot, NO_LIMIT
        player.won = player.bets = 0
        player.turned_down_by = player.beaten_by = NOBODY
        player.live = player.betting = True
        player.swapped = False
    round.pot, round.stake = rules.boot * round.players, rules.boot
    round.you = round.bets = round.raises = 0
    round.bettors, round.asker, round.over = round.players, NOBODY, False


@jitable
def offer(rules: BettingRules, round: BettingRound, players: BettingPlayers) -> None:
    """Work out `offers` and `raises_offered` for the seat to act."""
    you = players[round.you]
    round.raises_offered = 0
    if round.asker != NOBODY:
        asker = players[round.asker]
        refusals = asker.turned_down if asker.turned_down_by == round.you else 0
        round.offers = 1 << ACCEPT | (refusals < rules.refusal_limit) << REFUSE
        return
    may_look = rules.may_look and not you.seen
    may_swap = you.points >= rules.swap_price and you.seen and not you.swapped
    round.offers = 1 << PACK | may_look << LOOK | may_swap << SWAP
    if you.bets >= rules.blind_limit and may_look:
        return
    most = you.points >> you.seen  # the highest stake that it can pay for
    if most < round.stake:
        round.offers |= rules.all_in << ALL_IN
        return
    round.offers |= 1 << CHAAL
    if round.raises != rules.raise_limit:
        room = min(most, rules.stake_limit) - round.stake
        round.raises_offered = min(room, round.stake) if rules.any_raise else int(room >= round.stake)
    if round.bettors == rules.show_between:
        round.offers |= (rules.seen_shows_blind or not you.seen or _all_seen(round, players)) << SHOW
    elif you.seen and rules.sideshow != NEVER:
        asked = players[_next_bettor(round, players, round.you, -1)]
        if asked.seen and asked.bets > 0 and (rules.sideshow == BOTH_SEEN or _all_seen(round, players)):
            round.offers |= 1 << SIDESHOW


@jitable
def raised_stake(rules: BettingRules, round: BettingRound, size: int) -> int:
    """The stake after the raise of this number, where 0 is no raise."""
    return round.stake + size * (1 if rules.any_raise else round.stake)


@jitable
def play(rules: BettingRules, round: BettingRound, players: BettingPlayers, move: int, size: int) -> int:
    """Make a move that is on offer. `size` numbers a chaal's raise. Returns who packed, or `NOBODY`."""
    seat, you = round.you, players[round.you]
    if move == LOOK:
        you.seen = True
    elif move == PACK:
        you.live = False
        _stop_betting(rules, round, players, seat, seat)
        return seat
    elif round.asker != NOBODY:
        return _answer(rules, round, players, move == ACCEPT)
    else:
        _pay(rules, round, players, move, raised_stake(rules, round, size))
    return NOBODY


@jitable
def _pay(rules: BettingRules, round: BettingRound, players: BettingPlayers, move: int, stake: int) -> None:
    seat, you = round.you, players[round.you]
    amount = rules.swap_price if move == SWAP else min(stake << you.seen, you.points)
    you.points -= amount
    you.paid += amount
    round.pot += amount
    if move == SWAP:
        you.swapped = True
    elif move == SHOW:
        round.asker, round.over = seat, True
    elif move == ALL_IN:
        you.all_in_pot = round.pot
        _stop_betting(rules, round, players, seat, seat)
    else:
        you.bets += 1
        round.bets += 1
        round.raises += stake > round.stake
        round.stake, round.over = stake, round.bets == rules.bet_limit
        round.you = _next_bettor(round, players, seat, -1 if move == SIDESHOW else 1)
    round.over |= round.pot >= rules.pot_limit
    if move == SIDESHOW and not round.over:
        round.asker = seat


@jitable
def _answer(rules: BettingRules, round: BettingRound, players: BettingPlayers, accepted: bool) -> int:
    seat, round.asker = round.asker, NOBODY
    asker, asked = players[seat], players[round.you]
    if accepted:
        winner, loser = (seat, round.you) if asker.rank > asked.rank else (round.you, seat)
        players[loser].live, players[loser].beaten_by = False, winner
        _stop_betting(rules, round, players, loser, seat)
        return loser
    # Someone asks the same bettor until that one is out, so only the latest one's refusals matter.
    asker.turned_down = 1 + (asker.turned_down if asker.turned_down_by == round.you else 0)
    asker.turned_down_by = round.you
    round.you = _next_bettor(round, players, seat, 1)
    return NOBODY


@jitable
def _stop_betting(
    rules: BettingRules, round: BettingRound, players: BettingPlayers, seat: int, after: int
) -> None:
    players[seat].betting = False
    round.bettors -= 1
    round.over = round.bettors < rules.show_between
    round.you = _next_bettor(round, players, after, 1)


@jitable
def _next_bettor(round: BettingRound, players: BettingPlayers, seat: int, way: int) -> int:
    """Clockwise if `way` is 1, and anticlockwise if it is -1."""
    while True:
        seat += way
        seat = round.players - 1 if seat < 0 else 0 if seat == round.players else seat  # faster than %
        if players[seat].betting:
            return seat


@jitable
def _all_seen(round: BettingRound, players: BettingPlayers) -> bool:
    blind = 0
    for seat in range(round.players):
        blind += players[seat].betting and not players[seat].seen
    return blind == 0

"""A hand's name, and why it wins, in plain words."""

from functools import cache

from teenpatti.base.phrase import Phrase, say
from teenpatti.game.cards import JOKER, pretty, pretty_rank
from teenpatti.game.hands.best_hand import NOT_BUST, Hand
from teenpatti.game.hands.ranking import Category, shape

CATEGORY_NAMES = {
    Category.TRAIL: say("Trail"),
    Category.PURE_SEQUENCE: say("Pure sequence"),
    Category.SEQUENCE: say("Sequence"),
    Category.COLOUR: say("Colour"),
    Category.PAIR: say("Pair"),
    Category.HIGH_CARD: say("High card"),
}
_A_CATEGORY = {
    Category.TRAIL: say("a trail"),
    Category.PURE_SEQUENCE: say("a pure sequence"),
    Category.SEQUENCE: say("a sequence"),
    Category.COLOUR: say("a colour"),
    Category.PAIR: say("a pair"),
    Category.HIGH_CARD: say("a high card"),
}


def _ranks(hand: Hand) -> str:
    """The hand's ranks in the order that they count."""
    ranks = "".join(card[0] for card in hand.plays_as)
    return shape(ranks, suited=False)[1] if len(ranks) > 1 else ranks


def _dashed(ranks: str) -> str:
    return "-".join(map(pretty_rank, ranks))


def hand_name(hand: Hand) -> Phrase:
    """Such as "Pair 8-8-3", or in 999, "Number 940"."""
    if hand.category is None:
        name = say("Number {number}", number=f"{hand.strength % NOT_BUST:03}")
    else:
        name = _name_by_ranks(hand.category, _ranks(hand))
    return say("Bust: {hand}", hand=name) if hand.bust else name


@cache  # under a thousand, which all the hands that a server holds then share
def _name_by_ranks(category: Category, ranks: str) -> Phrase:
    if len(ranks) == 1:
        return say("Card {rank}", rank=_dashed(ranks))
    return say("{category} {ranks}", category=CATEGORY_NAMES[category], ranks=_dashed(ranks))


def hand_in_full(hand: Hand) -> Phrase:
    """The hand's name, with what each wild card became."""
    if hand.cards == hand.plays_as:
        return hand_name(hand)
    single = hand.cards[: len(hand.cards) - len(hand.joined)]
    held = [say("joker") if card == JOKER else pretty(card) for card in single]
    held += ["+".join(map(pretty, pair)) for pair in hand.joined]
    wilds = [
        say("{wild} as {card}", wild=wild, card=pretty(plays_as))
        for wild, card, plays_as in zip(held, hand.cards, hand.plays_as, strict=True)
        if card != plays_as
    ]
    return say("{hand} (wild: {wilds})", hand=hand_name(hand), wilds=wilds)


def why_it_wins(better: Hand, worse: Hand) -> Phrase:
    """What decided between two hands, or that nothing did."""
    if better == worse:
        return say("The hands are exactly equal; suits never break a tie.")
    if worse.bust and not better.bust:
        return say("A bust hand loses to every hand that isn’t bust.")
    if better.category is None or worse.category is None:
        numbers = {"better": better.strength % NOT_BUST, "worse": f"{worse.strength % NOT_BUST:03}"}
        return say("{better} is nearer 999 than {worse}.", **numbers)
    if better.category == worse.category and (better.top_run or worse.top_run):
        run = _dashed(_ranks(better if better.top_run else worse))
        reason = say("In this game {run} is the highest run.", run=run)
    elif len(better.cards) == 1:
        reason = say(
            "The rank decides: {better} beats {worse}.",
            better=_dashed(_ranks(better)),
            worse=_dashed(_ranks(worse)),
        )
    elif better.category == worse.category:
        reason = _within_category(better.category, _ranks(better), _ranks(worse))
    else:
        kinds = {"better": _A_CATEGORY[better.category], "worse": _A_CATEGORY[worse.category]}
        reason = say("The kind of hand decides: {better} beats {worse}.", **kinds)
    return say("The lowest hand wins. {reason}", reason=reason) if better.order == "lowest" else reason


def _within_category(category: Category, better: str, worse: str) -> Phrase:
    if category in (Category.SEQUENCE, Category.PURE_SEQUENCE):
        runs = {"better": _dashed(better), "worse": _dashed(worse)}
        if "A23" in (better, worse):
            return say("The house rule for A-2-3 decides: {better} beats {worse}.", **runs)
        return say("The run decides: {better} beats {worse}.", **runs)
    place = next(place for place in range(3) if better[place] != worse[place])
    cards = {"better": pretty_rank(better[place]), "worse": pretty_rank(worse[place])}
    if category == Category.TRAIL:
        return say("The rank of the trail decides: {better} beats {worse}.", **cards)
    if category == Category.PAIR and place == 0:
        return say("The rank of the pair decides: {better} beats {worse}.", **cards)
    if category == Category.PAIR:
        return say("The pairs are equal, so the odd card decides: {better} beats {worse}.", **cards)
    return (
        say("The top card decides: {better} beats {worse}.", **cards),
        say("The top cards are equal, so the middle card decides: {better} beats {worse}.", **cards),
        say("The top two cards are equal, so the last card decides: {better} beats {worse}.", **cards),
    )[place]

"""Hands, verdicts, variations and house rules in plain words."""

from teenpatti.base.phrase import Phrase, say, say_count
from teenpatti.game.cards import HIDDEN, RANKS, SUIT_SYMBOLS, Cards, pretty, pretty_rank
from teenpatti.game.hands.best_hand import Hand
from teenpatti.game.hands.ranking import Category, shape
from teenpatti.game.variations import TITLES, Variation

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
    return shape("".join(card[0] for card in hand.plays_as), suited=False)[1]


def _dashed(ranks: str) -> str:
    return "-".join(map(pretty_rank, ranks))


def hand_name(hand: Hand) -> Phrase:
    """Such as "Pair 8-8-3", or in 999, "Number 940"."""
    if hand.category is None:
        return say("Number {number}", number=f"{hand.strength:03}")
    return say("{category} {ranks}", category=CATEGORY_NAMES[hand.category], ranks=_dashed(_ranks(hand)))


def hand_in_full(hand: Hand) -> Phrase:
    """The hand's name, with what each wild card became."""
    wilds = [
        say("{wild} as {card}", wild=pretty(card), card=pretty(plays_as))
        for card, plays_as in zip(hand.cards, hand.plays_as, strict=True)
        if card != plays_as
    ]
    return say("{hand} (wild: {wilds})", hand=hand_name(hand), wilds=wilds) if wilds else hand_name(hand)


def why_it_wins(better: Hand, worse: Hand) -> Phrase:
    """What decided between two hands, or that nothing did."""
    if better == worse:
        return say("The hands are exactly equal; suits never break a tie.")
    if better.category is None or worse.category is None:
        return say(
            "{better} is nearer 999 than {worse}.", better=better.strength, worse=f"{worse.strength:03}"
        )
    if better.category == worse.category:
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


def variation_title(variation: Variation) -> Phrase:
    return TITLES.get(variation) or say("{name}", name=variation.name)


def variation_rule(variation: Variation) -> Phrase:
    """A variation's rule in a line, built from its parts so that a family's own gets one too."""
    parts = []
    if variation.cards != 3:
        parts.append(say_count("One card each.", "{count} cards each.", variation.cards))
    if variation.face_up:
        parts.append(
            say_count(
                "Everyone’s first card is dealt face up.",
                "Everyone’s first {count} cards are dealt face up.",
                variation.face_up,
            )
        )
    if variation.shared_board:
        parts.append(say("The board is part of everyone’s hand."))
    if variation.pool > 3:
        parts.append(say("Your best three play."))
    if fixed := _fixed_wilds(variation):
        parts.append(say("Wild cards: {wilds}.", wilds=fixed))
    if variation.wild_board == "rank":
        parts.append(say("Cards of the same rank as a board card are wild."))
    if variation.wild_board == "suit":
        parts.append(say("Cards of the same suit as a board card are wild."))
    if variation.packs_replace_board:
        parts.append(say("Each packed hand becomes the new board."))
    if variation.wild_own == "lowest":
        parts.append(say("The lowest rank in your own hand is wild."))
    if variation.wild_own == "highest":
        parts.append(say("The highest rank in your own hand is wild."))
    if variation.order == "lowest":
        parts.append(say("The lowest hand wins."))
    if variation.order == "999":
        parts.append(say("Make the number nearest 999: an ace is 1, and 10, J, Q and K are 0."))
    rule = parts[0] if parts else say("Three cards each, and the highest hand wins.")
    for part in parts[1:]:
        rule = say("{first} {second}", first=rule, second=part)
    return rule


def _fixed_wilds(variation: Variation) -> list[str]:
    suits = [] if variation.wild_suit == "none" else [SUIT_SYMBOLS[variation.wild_suit[0]]]
    return [*map(pretty_rank, variation.wild_ranks), *suits]


def wilds_now(variation: Variation, board: Cards) -> list[str | Phrase]:
    """What is wild with this board, in a few signs: ["A", "K", "♠"]."""
    known = sorted((card for card in board if card != HIDDEN), key=lambda card: -RANKS.index(card[0]))
    signs = _fixed_wilds(variation)
    signs += [pretty_rank(card[0]) for card in known if variation.wild_board == "rank"]
    signs += [SUIT_SYMBOLS[card[1]] for card in known if variation.wild_board == "suit"]
    own = {"none": [], "lowest": [say("your lowest")], "highest": [say("your highest")]}[variation.wild_own]
    return [*dict.fromkeys(signs), *own]

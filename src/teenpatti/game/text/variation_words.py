"""A variation's title and rule in plain words."""

from teenpatti.base.phrase import Phrase, say, say_count, say_saved
from teenpatti.game.cards import DECK, RANKS, SUIT_SYMBOLS, Cards, is_red, pretty, pretty_rank
from teenpatti.game.variations import TITLES, Variation, plan_of

_OWN_TITLE = say_saved("title.own", "{name}")
# A game from the dealer's keypad has this name, and a title in each reader's language.
_MADE_UP, _MADE_UP_TITLE = "made-up", say_saved("title.made_up", "Made-up game")
_JOINS = {
    "kiss": say("Two cards next in rank join into one wild."),
    "kiss_miss": say("Two cards next in rank, or with one rank between, join into one wild."),
    "kiss_miss_bliss": say("A pair, or two cards next in rank or with one between, join into one wild."),
}
_BOARD_RULES = {
    "rank": say("Cards of the same rank as a board card are wild."),
    "suit": say("Cards of the same suit as a board card are wild."),
    "colour": say("Cards of the same colour as a board card, red or black, are wild."),
    "bust": say("A hand with the rank of a board card is bust, and loses to all others."),
}
_ROLE_NAMES = {
    "rank": say("a wild rank"),
    "suit": say("a wild suit"),
    "colour": say("a wild colour"),
    "bust": say("a rank that makes a hand bust"),
}
_OWN_WILDS = {
    "lowest": say("your lowest"),
    "highest": say("your highest"),
    "odd_colour": say("your odd colour"),
}


def variation_title(variation: Variation) -> Phrase:
    if variation.name == _MADE_UP:
        return _MADE_UP_TITLE
    return TITLES.get(variation) or _OWN_TITLE.fill(name=variation.name)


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
    if variation.printed_jokers:
        parts.append(
            say_count(
                "The deck has a printed joker, which is wild.",
                "The deck has {count} printed jokers, which are wild.",
                variation.printed_jokers,
            )
        )
    if variation.imaginary_jokers:
        parts.append(
            say_count(
                "Everyone also has an imaginary joker.",
                "Everyone also has {count} imaginary jokers.",
                variation.imaginary_jokers,
            )
        )
    if variation.joins != "none":
        parts.append(_JOINS[variation.joins])
    if variation.pool > 3:
        parts.append(say("Your best three play."))
    if fixed := _fixed_wilds(variation):
        parts.append(say("Wild cards: {wilds}.", wilds=fixed))
    roles = variation.board_roles.split() or [variation.wild_board]
    if len(set(roles)) > 1:
        parts.append(
            say("In order, the board cards give: {roles}.", roles=[_ROLE_NAMES[role] for role in roles])
        )
    elif roles[0] != "none":
        parts.append(_BOARD_RULES[roles[0]])
    if variation.packs_replace_board:
        parts.append(say("Each packed hand becomes the new board."))
    if variation.wild_own == "lowest":
        parts.append(say("The lowest rank in your own hand is wild."))
    if variation.wild_own == "highest":
        parts.append(say("The highest rank in your own hand is wild."))
    if variation.wild_own == "odd_colour":
        parts.append(say("If only one of your cards is red, or only one is black, it is wild."))
    if variation.bust_ranks:
        ranks = [*map(pretty_rank, variation.bust_ranks)]
        parts.append(say("A hand with any of these is bust, and loses to all others: {ranks}.", ranks=ranks))
    if variation.top_run:
        parts.append(say("{run} is the highest run.", run="-".join(map(pretty_rank, variation.top_run))))
    if variation.looking == "never":
        parts.append(say("Nobody may look."))
    if variation.looking == "at_others":
        parts.append(say("You see everyone’s cards but your own."))
    if variation.swap_boots == 0:
        parts.append(say("After looking, you may swap one card for free."))
    if variation.swap_boots:
        parts.append(
            say_count(
                "After looking, you may swap one card for a boot.",
                "After looking, you may swap one card for {count} boots.",
                variation.swap_boots,
            )
        )
    if variation.high_low:
        parts.append(say("The best and the worst hand share the pot. A show is for the last three."))
    if variation.order == "lowest":
        parts.append(say("The lowest hand wins."))
    if variation.order == "999":
        parts.append(say("Make the number nearest 999: an ace is 1, and 10, J, Q and K are 0."))
    rule = parts[0] if parts else say("Three cards each, and the highest hand wins.")
    for part in parts[1:]:
        rule = say("{first} {second}", first=rule, second=part)
    return rule


def _fixed_wilds(variation: Variation) -> list[str]:
    suits = ("" if variation.wild_suit == "none" else variation.wild_suit[0]) + variation.wild_suits
    signs = [*map(pretty_rank, variation.wild_ranks), *(SUIT_SYMBOLS[suit] for suit in suits)]
    return [*dict.fromkeys(signs), *map(pretty, variation.wild_cards.split())]


def wilds_now(variation: Variation, board: Cards) -> list[str | Phrase]:
    """What is wild with this board, in a few signs: ["A", "K", "♠"]."""
    roles = zip(board, plan_of(variation).wilds.from_board, strict=False)
    known = sorted((pair for pair in roles if pair[0] in DECK), key=lambda pair: -RANKS.index(pair[0][0]))
    signs = _fixed_wilds(variation)
    signs += [pretty_rank(card[0]) for card, role in known if role == "rank"]
    signs += [SUIT_SYMBOLS[card[1]] for card, role in known if role == "suit"]
    signs += [sign for card, role in known if role == "colour" for sign in ("♥♦" if is_red(card) else "♠♣")]
    others = [say("joker")] if variation.printed_jokers or variation.imaginary_jokers else []
    others += [_OWN_WILDS[variation.wild_own]] if variation.wild_own != "none" else []
    others += [say("joined cards")] if variation.joins != "none" else []
    return [*dict.fromkeys(signs), *others]


def busts_now(variation: Variation, board: Cards) -> list[str]:
    """The ranks that make a hand bust with this board."""
    shown = [board[place] for place in plan_of(variation).ranking.bust_board if board]
    ranks = variation.bust_ranks + "".join(card[0] for card in shown if card in DECK)
    return [*map(pretty_rank, dict.fromkeys(ranks))]

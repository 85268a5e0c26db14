"""Cards, moves, names and numbers are read as meant however they are typed. The rest is refused clearly."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teenpatti import VARIATIONS, CardError, Rules, TeenPattiError, Variation
from teenpatti.base.spelling import whole_number
from teenpatti.game.cards import DECK, SUIT_SYMBOLS, parse_cards
from teenpatti.game.round.moves import MOVES, parse_move
from teenpatti.game.rules import SWITCHES

SPACES = st.sampled_from(["", " ", "  ", "\t", "\xa0"])


@st.composite
def any_case(draw, text):
    return "".join(letter.upper() if draw(st.booleans()) else letter.lower() for letter in text)


@st.composite
def typed_name(draw, name):
    joined = draw(st.sampled_from(["", " ", "-", "_", "–"])).join(name.replace("-", "_").split("_"))
    return draw(SPACES) + draw(any_case(joined)) + draw(SPACES)


@st.composite
def typed_card(draw, card):
    rank, suit = card
    rank = draw(st.sampled_from(["T", "10"])) if rank == "T" else rank
    suit = draw(st.sampled_from([suit, SUIT_SYMBOLS[suit], SUIT_SYMBOLS[suit] + "\ufe0f"]))
    return draw(any_case(rank + suit))


@given(
    st.lists(st.sampled_from(DECK), max_size=6), st.sampled_from(["", " ", ", ", "-", "/", "\n"]), st.data()
)
def test_cards(cards, gap, data):
    typed = gap.join(data.draw(typed_card(card)) for card in cards)
    if len(set(cards)) == len(cards):
        assert parse_cards(typed) == tuple(cards)
    else:
        with pytest.raises(CardError, match="twice"):
            parse_cards(typed)


@given(st.sampled_from(MOVES), st.integers(1, 10**9), SPACES, st.data())
def test_moves(move, amount, gap, data):
    typed = data.draw(typed_name(move))
    if move == "chaal":
        assert parse_move(f"{typed}{gap}{amount}") == (move, amount)
    assert parse_move(typed) == (move, None)
    with pytest.raises(TeenPattiError, match="not a move"):
        parse_move(f"{typed}{gap}-{amount}")


@given(st.sampled_from([switch for switch in SWITCHES if switch.choices]), st.data())
def test_names_of_rules_and_their_choices(switch, data):
    key = data.draw(st.sampled_from([switch.key, *switch.aliases]).flatmap(typed_name))
    value = data.draw(st.sampled_from(switch.choices)).value
    typed = data.draw(typed_name(str(value)))
    assert Rules.from_dict({key: typed}).to_dict()[switch.key] == value


@given(st.sampled_from(list(VARIATIONS)), st.data())
def test_names_of_variations(name, data):
    assert Variation.of(data.draw(typed_name(name))) is VARIATIONS[name]


@given(st.integers(-(10**15), 10**15), st.sampled_from(["{}", " {} ", "{:+}", "{:03}"]))
def test_whole_numbers(number, form):
    assert whole_number(form.format(number)) == whole_number(float(number)) == whole_number(number) == number
    assert whole_number(number + 0.5) is whole_number(f"{number}.5") is whole_number(f"{number}x") is None


READERS = {
    "cards": parse_cards,
    "move": parse_move,
    "variation": Variation.of,
    "rule's name": lambda text: Rules.from_dict({text: 2}),
    "number": lambda text: Rules.from_dict({"boot": text}),
}


@pytest.mark.parametrize("reader", READERS)
@given(st.text(st.characters() | st.sampled_from("AKT1092shdc♠ -{}\ud800")))
def test_any_text_is_read_or_refused_in_a_short_printable_sentence(reader, text):
    try:
        READERS[reader](text)
    except TeenPattiError as error:
        assert len(str(error)) < 500 and str(error).isprintable()

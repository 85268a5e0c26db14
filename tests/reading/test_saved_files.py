"""Rule files and record files open the same however they are saved."""

import io
import json
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from teenpatti import RecordError, RulesError
from teenpatti.cli.record_file import read_records
from teenpatti.game.format.rule_file import RuleFile
from tests.game.random_games import random_rules, random_variation

ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
ENDINGS = st.sampled_from(["\n", "\r\n", "\r"])
TEXT = st.text(st.characters(codec="utf-8") | st.sampled_from('{}[]",\\\n'), max_size=30)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
RECORDS = st.lists(st.dictionaries(TEXT, VALUES, max_size=3), min_size=1, max_size=3)


def read(data):
    return list(read_records(io.BufferedReader(io.BytesIO(data))))


@given(st.randoms(use_true_random=True), ENCODINGS, ENDINGS)
def test_a_rule_file(rng, encoding, ending):
    saved = RuleFile(random_rules(rng), random_variation(rng))
    assert RuleFile.parse(saved.to_toml().replace("\n", ending).encode(encoding)) == saved


@given(
    RECORDS, st.sampled_from([None, 0, 2]), st.booleans(), st.integers(1, 50), ENCODINGS, ENDINGS, st.data()
)
def test_a_record_file_wherever_its_long_lines_are_cut(
    records, indent, escaped, piece, encoding, ending, data
):
    texts = [json.dumps(record, indent=indent, ensure_ascii=escaped) for record in records]
    form, gap = data.draw(st.sampled_from([("{}", ""), ("{}\n", "\n"), ("[{}]", ","), ("[\n{}\n]", ",\n")]))
    with patch("teenpatti.cli.lookahead._PIECE", piece):
        found = read(form.format(gap.join(texts)).replace("\n", ending).encode(encoding))
    before = [form[: form.index("{")] + "".join(text + gap for text in texts[:n]) for n in range(len(texts))]
    assert found == [(1 + text.count("\n"), record) for text, record in zip(before, records, strict=True)]


@given(RECORDS, st.data())
def test_a_line_that_is_cut_short_spoils_only_itself(records, data):
    cut, *whole = map(json.dumps, [*records, {"format": 1}])
    text = "\n".join([cut[: data.draw(st.integers(1, len(cut) - 1))], *whole])
    (line, error), *rest = read(text.encode())
    assert line == 1 and isinstance(error, RecordError)
    assert rest == list(enumerate(map(json.loads, whole), 2))


@given(st.binary() | st.builds(str.encode, TEXT, ENCODINGS))
def test_any_bytes_are_read_or_refused_in_printable_words(data):
    errors = [record for _, record in read(data) if isinstance(record, RecordError)]
    try:
        RuleFile.parse(data)
    except RulesError as error:
        errors.append(error)
    assert all(str(error).isprintable() for error in errors)

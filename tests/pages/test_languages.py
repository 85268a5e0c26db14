"""Every string has a usable translation. After adding one, run `python -m teenpatti.web.extract`."""

import re

import pytest

from teenpatti.base.phrase import say
from teenpatti.web import extract
from teenpatti.web.languages import FOLDER, read_language


@pytest.fixture(scope="module")
def strings():
    return extract.strings()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_no_string_is_missing_fuzzy_or_has_other_gaps(path, strings):
    assert len(strings) > 500
    catalogue = read_language(path).catalogue
    assert [text for text in strings if text not in catalogue] == []
    assert [text for text in catalogue if text not in strings] == []


def test_nothing_speaks_of_buying_or_owing(strings):
    words = re.compile(r"[₹$€£]|\b(rupees?|cash|buy|purchase|debts?|owes?)\b|रुप[एय]|ख़?रीद|उधार|क़?र्ज", re.I)
    hindi = read_language(FOLDER / "hi.po").catalogue
    assert [text for text in (*strings, *hindi.values()) if words.search(text)] == []


def test_a_new_language_is_one_file_and_bad_entries_stay_english(tmp_path):
    path = tmp_path / "ur.po"
    english = ["Good {name}", "Fuzzy", "Gap {name}", "Brace", "Empty", "Gone"]
    extract.update(path, dict.fromkeys(english, ("a.py",)))
    text = path.read_text(encoding="utf-8").replace('msgid "Fuzzy"', '#, fuzzy\nmsgid "Fuzzy"')
    for ours, theirs in zip(english, ["اچھا {name}", "x", "{naam}", "{0.x}", "", "x"], strict=True):
        text = text.replace(f'"{ours}"\nmsgstr ""', f'"{ours}"\nmsgstr "{theirs}"')
    path.write_text(f"# By Zoya\n{text}", encoding="utf-8")
    extract.update(path, dict.fromkeys([*english[:-1], "New"], ("a.py",)))

    urdu = read_language(path)
    assert (urdu.name, urdu.direction, urdu.catalogue) == ("اردو", "rtl", {"Good {name}": "اچھا {name}"})
    assert urdu.tell(say("Gap {name}", name=say("Good {name}", name="{x}"))) == "Gap اچھا {x}"
    assert path.read_text(encoding="utf-8").startswith("# By Zoya\n")
    assert 'msgid "New"' in path.read_text(encoding="utf-8")


def test_strings_are_found_in_python_scripts_and_templates(tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "web/a.py").write_text('say("One " "line", x=say("Two"))')
    (tmp_path / "web/b.js").write_text('split("no"); f(t(\n  "Three \\"q\\"",\n)); `${t("Two")}`; x.t("no")')
    (tmp_path / "web/c.html").write_text('<p title="{{ t("Four {n}", n=1) }}">')
    assert list(extract.strings(tmp_path)) == ["One line", "Two", 'Three "q"', "Four {n}"]


@pytest.mark.parametrize(
    ("name", "code"), [("a.py", 'say(f"{x}")'), ("a.js", 't(x ? "a" : "b")'), ("a.js", 't("a" + x)')]
)
def test_a_string_that_is_not_a_literal_is_reported(tmp_path, name, code):
    (tmp_path / "web").mkdir()
    (tmp_path / "web" / name).write_text(f"\n{code}")
    with pytest.raises(extract.NotLiteral, match=f"web/{name}:2"):
        extract.strings(tmp_path)

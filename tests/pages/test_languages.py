"""Every string has a usable translation. After adding one, run `python -m teenpatti.web.extract`."""

import re

import jinja2
import msgspec
import pytest

from teenpatti.base import phrase as phrases
from teenpatti.base.phrase import key_of, phrase_for, say, say_count, say_in, say_saved
from teenpatti.web import extract, render
from teenpatti.web.languages import FOLDER, read_language
from tests.pages.arabic import CARDS, FORMS, arabic


@pytest.fixture(scope="module")
def strings():
    return extract.strings()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_no_string_is_missing_fuzzy_or_has_other_gaps(path, strings):
    assert len(strings) > 500
    catalogue = read_language(path).catalogue
    assert [text for text in strings if text not in catalogue] == []
    assert [text for text in catalogue if text not in strings] == []


def test_no_page_says_one_points(strings):
    counted = re.compile(r"\{(count|points|number|rounds)\} (point|round|player|card|game|hand)s\b")
    singulars = [
        text.split(extract.FORMS)[0] for text, files in strings.items() if files[0].startswith("web/")
    ]
    never_one = ["{count} tables of {least} or {most}", "Be ahead of {name} after {rounds} rounds."]
    assert [text for text in singulars if counted.search(text) and text not in never_one] == []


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


def test_plurals_contexts_and_saved_notes_are_found(tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "web/a.py").write_text('say_count("A", "As", n); say_in("verb", "B"); say_saved("c", "C")')
    (tmp_path / "web/b.js").write_text('tCount(\n"D",\n"Ds", f(tIn("noun", "B")))')
    (tmp_path / "web/c.html").write_text('{{ tCount("A", "As", 2) }}')
    found = extract.strings(tmp_path)
    assert list(found) == ["A\0As", "verb\4B", "C", "D\0Ds", "noun\4B"]
    assert found["A\0As"] == ["web/a.py", "web/c.html"]


@pytest.mark.parametrize(
    ("name", "code"),
    [("a.py", 'say_count("a", x, 2)'), ("a.py", 'say_saved("a", x)'), ("a.js", 'tIn("a", "b" + x)')],
)
def test_the_second_text_must_be_a_literal_too(tmp_path, name, code):
    test_a_string_that_is_not_a_literal_is_reported(tmp_path, name, code)


@pytest.mark.parametrize("count", FORMS)
def test_a_language_with_six_plural_forms(tmp_path, count):
    language, phrase = arabic(tmp_path), say_count(*CARDS, count)
    assert language.tell(phrase) == FORMS[count].format(count=count)
    nested = msgspec.to_builtins(say("{it}!", it=phrase))["args"]["it"]
    assert language.tell(say("{it}!", it=nested)) == language.tell(phrase) + "!"
    # This is all that a released client does with it.
    assert nested.keys() == {"text", "args"}
    assert nested["text"].format_map(nested["args"]) == ("1 card" if count == 1 else f"{count} cards")


def test_a_context_chooses_the_meaning(tmp_path):
    shows = [say_in("move", "Show"), say("Show"), say_in("unknown", "Show")]
    assert [arabic(tmp_path).tell(show) for show in shows] == ["كشف", "اعرض", "Show"]
    assert [str(show) for show in shows] == ["Show"] * 3


def test_templates_have_plurals_and_contexts(tmp_path, monkeypatch):
    page = '{{ tCount("{count} card", "{count} cards", 2) }} {{ tIn("move", "Show") }} {{ t("Show") }}'
    monkeypatch.setattr(render._TEMPLATES, "loader", jinja2.DictLoader({"test": page}))
    assert render.render("test", arabic(tmp_path)) == "ورقتان كشف اعرض"


@pytest.mark.parametrize("form", ["", "{number}"])
def test_a_plural_with_one_bad_form_stays_english(tmp_path, form):
    arabic(tmp_path)
    path = tmp_path / "ar.po"
    path.write_text(path.read_text("utf-8").replace(FORMS[2], form), "utf-8")
    assert read_language(path).tell(say_count(*CARDS, 3)) == "3 cards"


def test_a_saved_note_is_found_by_its_key(monkeypatch):
    monkeypatch.setattr(phrases, "_saved_texts", {})
    monkeypatch.setattr(phrases, "_saved_keys", {})
    note = say_saved("waves", "{name} waves.").fill(name="Asha")
    assert (str(note), key_of(note), phrase_for("waves", note.args)) == ("Asha waves.", "waves", note)
    assert (key_of(say("Other")), phrase_for("other", {})) == (None, None)
    with pytest.raises(ValueError, match="already used"):
        say_saved("waves", "Other")
    with pytest.raises(ValueError, match="already has the key"):
        say_saved("other", "{name} waves.")

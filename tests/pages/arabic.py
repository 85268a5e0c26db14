"""A small catalogue in a language with all six plural forms, made as a translator would make it."""

from teenpatti.web import extract
from teenpatti.web.languages import entry_key, read_language

CARDS = ("{count} card", "{count} cards")
# A count for each form: zero, one, two, few, many and other.
FORMS = {
    0: "لا أوراق",
    1: "ورقة واحدة",
    2: "ورقتان",
    103: "{count} أوراق",
    11: "{count} ورقةً",
    100: "{count} ورقة",
}


def arabic(folder):
    path = folder / "ar.po"
    wanted = {key: ["a.py"] for key in (entry_key(CARDS), entry_key("Show", "move"), "Show")}
    extract.update(path, wanted)
    text = path.read_text("utf-8")
    assert "#. Forms: zero, one, two, few, many, other" in text
    for index, form in enumerate(FORMS.values()):
        text = text.replace(f'msgstr[{index}] ""', f'msgstr[{index}] "{form}"')
    for show in ("كشف", "اعرض"):
        text = text.replace('"Show"\nmsgstr ""', f'"Show"\nmsgstr "{show}"', 1)
    path.write_text(text, "utf-8")
    extract.update(path, wanted)  # which must keep the translations
    return read_language(path)

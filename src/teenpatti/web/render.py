"""Filling a template in a reader's language."""

import json

from jinja2 import Environment, PackageLoader, StrictUndefined

from teenpatti.base import phrase
from teenpatti.web.files import address
from teenpatti.web.languages import Language, languages

_TEMPLATES = Environment(
    loader=PackageLoader("teenpatti.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(address=address)


def render(template: str, language: Language, **values: object) -> str:
    """A page's HTML. Templates translate with `t`, `tCount`, `tIn` and `translate`, as scripts do."""
    names = [[other.code, other.name] for other in languages().values()]
    return _TEMPLATES.get_template(template).render(
        language=language,
        languages=json.dumps(names, ensure_ascii=False, separators=(",", ":")),
        t=lambda text, **gaps: language.tell(phrase.say(text, **gaps)),
        tCount=lambda *args, **gaps: language.tell(phrase.say_count(*args, **gaps)),
        tIn=lambda *args, **gaps: language.tell(phrase.say_in(*args, **gaps)),
        translate=language.tell,
        **values,
    )

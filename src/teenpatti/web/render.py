"""Filling a template in a reader's language."""

import json

from jinja2 import Environment, PackageLoader, StrictUndefined

from teenpatti.base.phrase import Phrase
from teenpatti.web.files import modules, styles
from teenpatti.web.languages import Language, languages

_TEMPLATES = Environment(
    loader=PackageLoader("teenpatti.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(modules=modules, styles=styles)


def render(template: str, language: Language, **values: object) -> str:
    """Templates translate a literal with `t`, as the browser code does, and a phrase with `told`."""
    names = [[other.code, other.name] for other in languages().values()]
    return _TEMPLATES.get_template(template).render(
        language=language,
        languages=json.dumps(names, ensure_ascii=False, separators=(",", ":")),
        t=lambda text, **gaps: language.tell(Phrase(text, gaps)),
        told=language.tell,
        **values,
    )

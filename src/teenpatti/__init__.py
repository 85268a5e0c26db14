"""Teen Patti: an exact rules engine. Whatever is named here is public and keeps working."""

from teenpatti.game.cards import DECK, parse_cards
from teenpatti.game.errors import CardError, MoveError, RecordError, RulesError, TeenPattiError
from teenpatti.game.hands import Hand, evaluate, scorer
from teenpatti.game.moves import Offer, Step
from teenpatti.game.ranking import Category
from teenpatti.game.record import replay, to_record
from teenpatti.game.round import Round
from teenpatti.game.rule_file import RuleFile
from teenpatti.game.rules import Rules
from teenpatti.game.variations import VARIATIONS, Variation
from teenpatti.game.verdict import Verdict, compare
from teenpatti.game.view import View

__all__ = [
    "DECK",
    "VARIATIONS",
    "CardError",
    "Category",
    "Hand",
    "MoveError",
    "Offer",
    "RecordError",
    "Round",
    "RuleFile",
    "Rules",
    "RulesError",
    "Step",
    "TeenPattiError",
    "Variation",
    "Verdict",
    "View",
    "compare",
    "evaluate",
    "parse_cards",
    "replay",
    "scorer",
    "to_record",
]

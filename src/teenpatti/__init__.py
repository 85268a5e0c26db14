"""Teen Patti: an exact rules engine. Whatever is named here is public and keeps working."""

from teenpatti.base.errors import CardError, MoveError, RecordError, RulesError, TeenPattiError
from teenpatti.game.cards import DECK, parse_cards
from teenpatti.game.format.record import replay, to_record
from teenpatti.game.format.rule_file import RuleFile
from teenpatti.game.hands.best_hand import Hand, evaluate, scorer
from teenpatti.game.hands.ranking import Category
from teenpatti.game.hands.verdict import Verdict, compare
from teenpatti.game.round.moves import Offer, Step
from teenpatti.game.round.round import Round
from teenpatti.game.round.view import View
from teenpatti.game.rules import Rules
from teenpatti.game.variations import VARIATIONS, Variation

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

"""`Declarations` while they are being collected."""

from collections import Counter
from types import MappingProxyType

from attrs import Factory, define, fields

from rulewright.dsl.diagnostics import Report

from .. import ir
from ..model import Decl, Field, Guard, Kind, Map, Rule, ThingDef
from ..model.types import Type
from ..stages.declarations import Declarations, Named
from ..stages.phrase import Phrase
from ..stages.signatures import ActionDef, Table, ValueDef

_READ_ONLY: dict[type, type] = {list: tuple, dict: MappingProxyType, set: frozenset}


@define(eq=False, repr=False, kw_only=True)
class Declarer(Declarations):
    report: Report
    # Changes to examples and checks that won't be compiled are passed over.
    with_examples: bool
    with_checks: bool = False
    names: dict[str, Named] = Factory(dict)
    kinds: dict[str, Kind] = Factory(dict)
    namesakes: dict[str, Named | None] = Factory(dict)
    folded_names: dict[str, list[str]] = Factory(dict)
    spaces_by_name: dict[str, int] = Factory(dict)
    broken_words: set[str] = Factory(set)
    thing_defs: list[ThingDef] = Factory(list)
    first_copies: list[int] = Factory(list)
    fields: list[Field] = Factory(list)
    routines: list[ir.Routine] = Factory(list)
    dispatchers: dict[Field, ir.Routine] = Factory(dict)
    values: list[ValueDef] = Factory(list)
    actions: list[ActionDef] = Factory(list)
    phrases: list[Phrase] = Factory(list)
    rules: list[Rule] = Factory(list)
    tables: list[Table] = Factory(list)
    maps: list[Map] = Factory(list)
    piles: list[tuple[Field, int]] = Factory(list)
    hideable_kinds: set[Kind] = Factory(set)
    legend: list[Decl] = Factory(list)
    examples: list[Decl] = Factory(list)
    checks: list[Decl] = Factory(list)
    guards: list[Guard] = Factory(list)
    claims: dict[object, dict[str, Decl]] = Factory(dict)
    actions_named: Counter[str] = Factory(Counter)
    phrases_by_words: dict[frozenset[str], list[Phrase]] = Factory(dict)
    # For each line that gives a field a new value, the line that gave the old one, if any.
    replaced: dict[Decl, Decl | None] = Factory(dict)

    def add_routine(
        self, name: str, title: str, decl: Decl, params: tuple[ir.Local, ...], result: Type | None
    ) -> ir.Routine:
        self.routines.append(self.new_routine(name, title, decl, params, result))
        return self.routines[-1]

    def add_phrase(self, phrase: Phrase) -> None:
        self.phrases.append(phrase)
        self.phrases_by_words.setdefault(phrase.words, []).append(phrase)

    def finished(self) -> Declarations:
        parts = {each.name: getattr(self, each.name) for each in fields(Declarations)}
        fixed = {
            name: _READ_ONLY[type(part)](part) for name, part in parts.items() if type(part) in _READ_ONLY
        }
        return Declarations(**(parts | fixed))

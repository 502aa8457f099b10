"""Forms: the phrases that can be offered, each as words and typed gaps."""

import re
from collections.abc import Iterator
from functools import cached_property

from attrs import evolve, frozen

from rulewright.compiler.api.english import for_players
from rulewright.compiler.api.rules import (
    ActionDef,
    Analysis,
    Decl,
    Field,
    Level,
    Phrase,
    Scope,
    Slot,
    Tag,
    Type,
    ValueDef,
    types,
)
from rulewright.dsl.parser import as_name
from rulewright.dsl.tree import find

from .nodes import Want

# Stands for the name that a line makes.
NAME = "NAME"


@frozen
class Gap:
    """`link` ties it to the first gap: "like" has its type, and "item" is about each item of it."""

    want: Want
    link: str = ""


@frozen(slots=False)
class Form:
    """`key` is what `Node.form` is for a use of it. A value `gives` a type; `selects` if that of its list."""

    parts: tuple[str | Gap, ...]
    key: str
    about: str = ""
    gives: Type | None = None
    selects: bool = False
    opens: bool = False
    is_place: bool = False
    runs_a_phase: bool = False
    decl: Decl | None = None
    # Other words that a search finds it by.
    aliases: str = ""

    @cached_property
    def gaps(self) -> list[Gap]:
        return [part for part in self.parts if isinstance(part, Gap)]

    @cached_property
    def words(self) -> list[str]:
        said = [part for part in self.parts if isinstance(part, str) and part != NAME]
        return re.findall(r"\w+", " ".join([*said, self.aliases]).casefold())

    def filled(self, texts: list[str], name: str = "") -> str:
        rest = iter(texts)
        said = (
            next(rest) if isinstance(part, Gap) else name if part == NAME else part for part in self.parts
        )
        return "".join(each if each[0] in ".," else f" {each}" for each in said).lstrip(" ")


def key_of(parts: tuple[str | Gap, ...]) -> str:
    said = " ".join("_" if isinstance(part, Gap) else part.replace(".", ". ") for part in parts).split()
    return " ".join(each if each == NAME else each.casefold() for each in said if each.casefold() != "the")


def word_form(text: str, gives: Type | None = None, about: str = "", key: str = "") -> Form:
    return Form((text,), key or key_of((text,)), about, gives)


class GameForms:
    """Those that the game, its libraries and its packs declare, as far as one unit sees them."""

    def __init__(self, program: Analysis, scope: Scope) -> None:
        self._program = program
        self.actions: list[Form] = []
        self.values: list[Form] = []
        self.events: list[Form] = []
        self.quantities: list[Form] = []
        self.kinds: list[Form] = []
        declared, unit = scope.declared, scope.unit
        self._values = {each.decl: each for each in declared.values}
        for phrase in scope.vocabulary.phrases:
            if phrase.decl and not phrase.implied and _is_played(phrase.decl):
                self._add_phrase(phrase, phrase.decl)
        for kind in declared.kind("Thing").family():
            if kind.decl.is_seen_by(unit) and _is_played(kind.decl) and kind.parent:
                form = Form((as_name(kind.name),), f"kind {kind.name}", "", kind.list_type, decl=kind.decl)
                self.kinds.append(form)
            for field in kind.fields.values():
                if field.is_seen_by(unit) and field.type != types.EFFECT and _is_played(field.decl):
                    self._add_field(field, kind.type)
            for thing in (each for each in kind.thing_defs if each.decl.is_seen_by(unit)):
                if not thing.for_examples and kind.name not in ("Game", "Player"):
                    name, about = (as_name(thing.name),), f"One of the kind {kind.name}."
                    self.values.append(Form(name, f"thing {kind.name}", about, kind.type, decl=thing.decl))
        self.values += self.kinds

    def _add_phrase(self, phrase: Phrase, decl: Decl) -> None:
        target, parts = phrase.target or self._values[decl], tuple(_parts_of(phrase))
        wording = " ".join(each for each in target.looks.wording if isinstance(each, str))
        about = for_players(self._program, decl, [slot.name for slot in phrase.slots])
        form = Form(parts, key_of(parts), about, decl=decl, aliases=wording)
        as_pattern = tuple(_as_part(part) if isinstance(part, Gap) else part for part in parts)
        if isinstance(target, ActionDef):
            opens = len(target.spoken_params) < len(target.routine.params)
            self.actions.append(evolve(form, opens=opens, runs_a_phase=decl.line.starts("phase")))
            # One that only carries out a block is nothing that a player sees happen.
            self.events += [evolve(form, parts=as_pattern)] * (not opens)
            return
        gives = target.routine.result if isinstance(target, ValueDef) else target.type
        if gives == types.EFFECT:
            return
        selects = isinstance(target, ValueDef) and find(decl.line.run, ", selecting") > 0
        self.values.append(evolve(form, gives=gives, selects=selects, is_place=_is_stored(target)))
        if phrase.target and gives in (types.NUMBER, types.TRUTH):
            self.quantities.append(evolve(form, parts=as_pattern))

    def _add_field(self, field: Field, holder: Type) -> None:
        owner = Gap(Want("value", holder, level=Level.ATOM))
        parts = (owner, f".{field.name}")
        wording = " ".join(each for each in field.looks.wording if isinstance(each, str))
        about, is_place = for_players(self._program, field.decl), _is_stored(field)
        form = Form(
            parts, key_of(parts), about, field.type, is_place=is_place, decl=field.decl, aliases=wording
        )
        self.values.append(form)
        if field.type in (types.NUMBER, types.TRUTH) and not field.primitive:
            part = Gap(Want("part", holder, "holder", Level.ATOM))
            self.quantities.append(evolve(form, parts=(part, parts[1]), gives=None))


def _is_played(decl: Decl) -> bool:
    return decl.span.source not in decl.unit.example_files


def _is_stored(target: object) -> bool:
    return isinstance(target, Field) and not (
        target.is_routine or target.is_fixed or target.type.tag is Tag.PILE
    )


def _as_part(gap: Gap) -> Gap:
    return Gap(evolve(gap.want, role="part", level=Level.LIST))


def _parts_of(phrase: Phrase) -> Iterator[str | Gap]:
    """With the capitals and the "the" of its declaration."""
    spelt = re.findall(r"[^\s\[\]]+", re.sub(r"\([^)]*\)", " _ ", phrase.written))
    for part in phrase.parts:
        if isinstance(part, Slot):
            yield Gap(Want("value", part.type, part.name, part.level))
            continue
        at = next((at for at, word in enumerate(spelt) if word.casefold() == part), None)
        if at is None:
            yield part
        else:
            yield f"the {spelt[at]}" if at and spelt[at - 1] == "the" else spelt[at]
            del spelt[: at + 1]

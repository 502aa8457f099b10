"""Renders expressions and single commands as structure."""

from collections.abc import Mapping

from attrs import evolve, frozen

from rulewright.dsl.tree import Item, Run, keys_of

from .. import ir
from ..declare.syntax import is_parameter
from ..model import Field, Kind, types
from ..model.types import Tag
from ..model.wordings import PREPOSITIONS, Gap
from ..phrases.plurals import is_plural
from ..phrases.reading import Reading
from ..stages.signatures import ActionDef, ValueDef
from . import built_ins
from .grammar import YOU, Clause, Joined, Noun, Part, Quantity, Sort, Words, denied, name, quantified, words
from .nouns import class_of, field_noun, introduced, is_person, local_noun, thing_word
from .patterns import Event
from .phrases import clause_of, flag, name_of, noun_of, pieces_of
from .readings import Readings, type_of
from .realiser import realised


@frozen
class Voice:
    """What `this` and `actor` are called."""

    this: Part = "this"
    actor: Part = "you"


@frozen
class Renderer:
    """`names` says what to call the names of the block. Orders go to the reader, or are told of `doer`."""

    readings: Readings
    voice: Voice = Voice()
    names: Mapping[str, Part] = {}
    doer: Part | None = None

    def of(self, reading: Reading) -> str:
        """A value as a noun phrase, or a condition as a clause."""
        return realised(self.part(reading))

    def denial(self, reading: Reading) -> str:
        return realised(denied(self.part(reading)))

    def naming(self, names: Mapping[str, Part]) -> "Renderer":
        """A plain text is a proper name, or "you"."""
        return evolve(self, names={**self.names, **{key: _as_noun(each) for key, each in names.items()}})

    def acted_by(self, actor: Part, is_doer: bool = False) -> "Renderer":
        doer = None if actor == YOU or not is_doer else actor
        return evolve(self, voice=evolve(self.voice, actor=actor), doer=doer)

    @property
    def actor(self) -> Part:
        return _as_noun(self.voice.actor)

    def run(self, run: Run) -> Part:
        """Any stretch of a line: what the compiler read as expressions, and the words between them."""
        parts: list[Part] = []
        at = 0
        while at < len(run):
            entry = self.readings.at(run[at:])
            if entry and isinstance(entry[1], Reading):
                parts.append(self.part(entry[1]))
                at += len(entry[0])
            else:
                parts.append(self._word(run[at]))
                at += 1
        match parts:
            case ["set", target, "to", Clause() as deed]:
                return words(deed, ", and", Clause(None, "set", (target, "to the result")))
        return parts[0] if len(parts) == 1 else Words(tuple(parts))

    def part(self, reading: Reading) -> Part:
        phrase = reading.phrase
        if field := self.field_in(reading):
            return self._field(field, reading.parts[0])
        if phrase is None:
            return self._unphrased(reading)
        if phrase.decl is None:
            return built_ins.part_of(self, reading)
        if isinstance(phrase.target, Field):
            return self._field(phrase.target, None)
        if phrase.target is None:
            # The `is not` of a test.
            target = next(each for each in self.readings.program.declared.values if each.decl is phrase.decl)
            return denied(self.use_of(target, reading))
        return self.use_of(phrase.target, reading)

    def use_of(self, target: ActionDef | ValueDef, reading: Reading) -> Part:
        self.readings.mention(target)
        pieces = pieces_of(target, reading.phrase)
        params = target.spoken_params if isinstance(target, ActionDef) else target.routine.params
        gaps: dict[str, Part] = {"actor": self.actor}
        for param, part in zip(params, reading.parts, strict=True):
            at = pieces.index(Gap(param.name)) if Gap(param.name) in pieces else 0
            # `next to Water` is about any one of them.
            is_any = at > 0 and pieces[at - 1] in PREPOSITIONS - {"of", "among"} and not is_plural(part)
            is_any = is_any and param.type.item is not None and isinstance(target, ValueDef)
            said = self.listed(part) if param.type.item else self.part(part)
            if Gap(param.name, "a") in pieces and not param.type.item:
                said = _with_article(said)
            gaps[param.name] = quantified(said, Quantity.A) if is_any else said
        if isinstance(target, ValueDef):
            is_test = target.routine.result == types.TRUTH
            return clause_of(target, pieces, gaps, None) if is_test else noun_of(target, pieces, gaps)
        if target.decl.unit.name == "core" and target.name == "tie":
            return Clause(Noun("game"), "be", ("a draw",))
        is_ending = target.decl.unit.name == "core" and target.name in ("win", "lose")
        clause = clause_of(target, pieces, gaps, YOU if is_ending else self.doer)
        if not clause.verb and target.decl.line.starts("phase") and params == target.routine.params:
            return Clause(self.doer, "carry", ("out", name_of(clause)))
        return clause

    def listed(self, reading: Reading) -> Part:
        """As a list: the name of a thing with copies is then all of them."""
        said = self.part(reading)
        if isinstance(said, Noun) and said.quantity is Quantity.BARE and said.member:
            return Noun(said.member, sort=Sort.CLASS, plural=True, is_person=said.is_person)
        return said

    def field_in(self, reading: Reading) -> Field | None:
        """The field after the last dot of `hero.strength`."""
        if len(reading.parts) != 1 or reading.phrase or reading.parts[0].run[0] is not reading.run[0]:
            return None
        rest = reading.run[len(reading.parts[0].run) :]
        of = reading.parts[0].value.type
        kind = (of.element or of).kind
        if not rest or rest[0].key != "." or kind is None:
            return None
        return next(filter(None, (each.field(keys_of(rest[1:])) for each in kind.family())), None)

    def _field(self, field: Field, of: Reading | None) -> Part:
        owner = None if of is None else self.part(of)
        is_of_each = of is not None and type_of(of).element is not None
        if field.type == types.TRUTH and not is_of_each:
            return flag(field, owner)
        if of is not None and is_of_each:
            return built_ins.of_each(field_noun(field, None), self.listed(of))
        if owner is None and field.decl.unit.name == "core" and field.name == "team":
            return Noun("player", after=("who decides for the team",))
        return field_noun(field, owner)

    def _unphrased(self, reading: Reading) -> Part:
        first, value = reading.run[0], reading.value
        declared = self.readings.program.declared
        if reading.pattern is not None:
            return Event(self, reading.pattern).under_way()
        if first.key == "can" and isinstance(value, ir.Apply) and len(reading.run) > 1:
            action = next(each for each in declared.actions if each.allowed is value.routine)
            clause = self.use_of(action, reading)
            assert isinstance(clause, Clause)
            return evolve(clause, subject=clause.subject or self.actor, modal="can", icon="")
        if first.sort == "[":
            return Joined(tuple(map(self.part, reading.parts))) if reading.parts else "none"
        if first.sort == "(" and reading.parts:
            return self.part(reading.parts[0])
        if first.sort == "text" and value.type == types.TEXT:
            return f"“{first.text}”"
        if first.sort == "word" and first.span.text.startswith("(") and first.text not in self.names:
            # `(hero: Hero)`, for which the compiler has put just the name.
            return evolve(introduced(first, type_of(reading)), referent=first.text)
        if first.key == "this" or first.text in self.names:
            return self._word(first)
        named = declared.names.get(first.text)
        if isinstance(named, Kind) and value.type.element is not None:
            return class_of(named)
        if isinstance(value, ir.Const) and (value.type.item or value.type).tag is Tag.THING:
            return self._thing(first, value)
        is_local = first.sort == "word" and named is None and not isinstance(value, ir.Const)
        return local_noun(first.text, type_of(reading)) if is_local else self._word(first)

    def _thing(self, written: Item, value: ir.Const) -> Part:
        declared = self.readings.program.declared
        number = value.value[0] if value.type.item and value.value else value.value
        if not number or not declared.is_declared(number):
            return name(written.text)
        thing_def = declared.thing_def_of(number)
        if thing_def.name.casefold() != written.text.casefold():
            return name(written.text)
        if declared.is_among(thing_def.kind, "Variant"):
            return Noun("variant", after=(f"“{thing_def.name}”",))
        person = is_person(thing_def.kind.type)
        if thing_def.copies == 1:
            return evolve(name(thing_word(thing_def)), is_person=person)
        if value.type.item:
            return Noun(thing_word(thing_def), sort=Sort.CLASS, plural=True, is_person=person)
        return Noun(thing_def.name, Quantity.BARE, member=thing_word(thing_def), is_person=person)

    def _word(self, item: Item) -> Part:
        if is_parameter(item):
            return item.items[0].text
        if item.sort in ("(", "["):
            return words("(", self.run(item.items), ")")
        if item.key == "this":
            return _as_noun(self.voice.this)
        return self.names.get(item.text) or (item.span.text if item.sort == "ordinal" else item.text)


def _with_article(part: Part) -> Part:
    """For `{a item}`, the name of a thing is a common noun."""
    if isinstance(part, Noun) and part.quantity is Quantity.BARE and part.sort is Sort.SINGLE:
        return evolve(part, head=part.member or part.head, quantity=Quantity.A)
    return part


def _as_noun(part: Part) -> Part:
    if not isinstance(part, str):
        return part
    opening, _, rest = part.partition(" ")
    if rest and opening in ("this", "the"):
        return Noun(rest, Quantity[opening.upper()], referent=part)
    return YOU if part == "you" else name(part)

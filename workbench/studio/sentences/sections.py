"""The parts of a thing's block that hold sentences: its effects, its computed fields and its rules."""

from collections.abc import Iterator

from attrs import frozen

from rulewright.compiler.api.english import Readings, Renderer, Text, clauses, renderer_for, statements
from rulewright.compiler.api.rules import (
    Analysis,
    Field,
    Rehearsal,
    ThingDef,
    Type,
    Unit,
    is_hint,
    is_rule,
    look_up,
    types,
)
from rulewright.dsl.tree import Line, keys_of, split

from .outline import Address, Sort, line_at


@frozen
class Section:
    """`address` is that of the line which opens it. A bare clause is a section of one line."""

    unit: Unit
    owner: ThingDef | None
    field: Field | None
    address: Address
    is_bare: bool = False

    @property
    def topic(self) -> str:
        """The same for the sections of other things that are written alike."""
        return f"{self.owner.kind.name if self.owner else ''}.{self.field.name if self.field else 'rule'}"

    @property
    def gives(self) -> Type | None:
        return self.field.type if self.field else None

    def sort(self, root: Line) -> Sort:
        if self.field is None:
            return Sort.CLAUSE
        line = line_at(root, self.address)
        is_worked_out = line.block and (not line.has_one_value or line.block[0].starts("give"))
        return Sort.EFFECT if self.field.type == types.EFFECT or is_worked_out else Sort.VALUE

    def lines(self, root: Line) -> list[tuple[Address, Line]]:
        line = line_at(root, self.address)
        if self.is_bare:
            return [(self.address, line)]
        return [((*self.address, at), inner) for at, inner in enumerate(line.block)]

    def rehearsed(self, rehearsal: Rehearsal, root: Line) -> Analysis:
        line = line_at(root, self.address)
        if self.field and self.owner:
            return rehearsal.field(self.unit, self.owner.kind, self.field, line)
        return rehearsal.clauses(self.unit, self.owner, line, (line,) if self.is_bare else line.block)

    def in_words(self, read: Analysis, lines: tuple[Line, ...], sort: Sort) -> list[Text]:
        """Only lines without mistakes can be worded."""
        readings = Readings(read)
        renderer = renderer_for(readings, self.owner.kind) if self.owner else Renderer(readings)
        return (clauses if sort is Sort.CLAUSE else statements)(renderer, lines)


def thing_of(program: Analysis, unit: Unit, line: Line) -> ThingDef | None:
    """The thing that a top-level line declares or changes."""
    head = split(line.run)[0] if line.run else ()
    kind, name = (*head[line.starts("change") :], None, None)[:2]
    if kind is None or name is None or is_rule(line) and not line.starts("change"):
        return None
    found = look_up(program.declared, unit, name.text)
    if isinstance(found, ThingDef) and any(each.name.casefold() == kind.key for each in found.kind.lineage):
        return found
    # `card "{rank} of {suit}" for each ...` declares several, which share the block.
    return next((each for each in program.declared.thing_defs if each.decl.span == line.span), None)


def sentence_fields(unit: Unit, owner: ThingDef) -> list[Field]:
    return [each for each in owner.kind.fields_from_the_top() if each.is_routine and each.is_seen_by(unit)]


def sections_of(unit: Unit, owner: ThingDef, top: Line, at: int) -> Iterator[Section]:
    fields = {each.name.casefold(): each for each in sentence_fields(unit, owner)}
    for inner, line in enumerate(top.block):
        name = keys_of(split(line.run)[0]) if line.run else ""
        if line.opens and (field := fields.get(name) or fields.get(name.removeprefix("add to "))):
            yield Section(unit, owner, field, (at, inner))
        elif is_rule(line) and not is_hint(line):
            yield Section(unit, owner, None, (at, inner), is_bare=not line.starts("rule"))


def general_section(program: Analysis, unit: Unit, line: Line, at: int) -> Section | None:
    """For a top-level line that is a rule, or a pack's replacement for one."""
    if line.starts("replace rule") and len(line.run) > 2:
        named = (each for each in program.declared.rules if each.named and each.name == line.run[2].text)
        owner = next((each.owner for each in named), None)
        return Section(unit, owner if isinstance(owner, ThingDef) else None, None, (at,))
    if line.starts("replace rules of") and len(line.run) > 3:
        holder = look_up(program.declared, unit, line.run[3].text)
        return Section(unit, holder, None, (at,)) if isinstance(holder, ThingDef) else None
    if is_rule(line) and not is_hint(line):
        is_bare = not line.starts("rule")
        is_an_amendment = line.starts("change") and not any(
            each.decl.span == line.span for each in program.declared.rules
        )
        return None if is_an_amendment else Section(unit, None, None, (at,), is_bare)
    return None


def sections_in(program: Analysis, unit: Unit, root: Line, at: int) -> list[Section]:
    """Those of one top-level line."""
    line = line_at(root, (at,))
    if general := general_section(program, unit, line, at):
        return [general]
    owner = thing_of(program, unit, line)
    return list(sections_of(unit, owner, line, at)) if owner else []

"""All that a game's files say, as named facts that don't depend on how or where they are written."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from attrs import evolve, frozen

from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, Run, split, text_of

from . import types
from .declare.maps import layer_of
from .declare.rules import is_hint
from .declare.syntax import PROVENANCES, header_of, marked, plain_value
from .declare.tables import setting_for
from .model import Decl, Design, Event, Field, Map, Program, Rule, Table, Value
from .types import Type


@frozen
class Fact:
    """`part` is a field or the like of the subject, or "" for the subject itself.

    `form` says what `text` is: a plain "value", a "text", the lines of a "block", the rows of a "map", or
    "" for a subject that merely exists. Two facts say the same if their `gist` is equal.
    """

    sort: str
    subject: str
    part: str
    form: str
    text: str
    gist: str
    provenance: str
    span: Span
    # False for a value that a thing merely has from its kind.
    given: bool = True
    # The scenario that this is about, if it is about no other.
    scenario: str = ""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.sort, self.subject, self.part


def facts_of(program: Program) -> list[Fact]:
    """The program is checked, and without its examples."""
    return [*_Facts(program).everything()]


class _Facts:
    def __init__(self, program: Program) -> None:
        self.program = program

    def everything(self) -> Iterator[Fact]:
        program = self.program
        for design in program.designs:
            if design.kind.name == "Game" or (
                program.names.get(design.name) is design and _is_authored(design.decl)
            ):
                yield from (evolve(fact, scenario=self._scenario_of(design)) for fact in self._thing(design))
        for field in program.fields:
            if "internal" not in field.flags:
                yield from self._field(field)
        for table in program.pending.tables:
            yield from self._table(table)
        for drawn in program.maps:
            if program.names.get(drawn.name) is drawn:
                yield _map("map", drawn.name, "", drawn)
        yield from _legend(
            "game", program.game.name, [*program.kind("Game").designs[0].legend, *program.legend]
        )
        yield from self._routines()
        yield from self._rules()

    def _scenario_of(self, thing: object) -> str:
        if not isinstance(thing, Design):
            return ""
        owner = self.program.core_field("owner").start.get(thing.number)
        holders = [thing, *([self.program.design_numbered(owner)] if owner else [])]
        return next((each.name for each in holders if each.kind.is_a(self.program.kind("Scenario"))), "")

    def _thing(self, design: Design) -> Iterator[Fact]:
        program, name, sort = self.program, design.name, design.kind.name.lower()
        yield _fact(sort, name, "", "", "", design.decl)
        if design.kind.name == "Game":
            counts = " to ".join(map(str, sorted({program.players[0], program.players[-1]})))
            yield evolve(_fact(sort, name, "players", "block", counts, design.decl), gist=counts)
        else:
            copies = _fact(
                sort, name, "copies", "value", str(design.copies), design.copies_decl or design.decl
            )
            yield evolve(copies, given=design.copies_decl is not None)
            yield from _legend(sort, name, design.legend)
        for at, layer in enumerate(design.layers if design.kind.name != "Game" else (), 1):
            drawn = layer_of(program, name, layer)
            yield evolve(
                _map(sort, name, "map" if at == 1 else f"layer {at}", drawn),
                given=bool(layer.line.rows) or program.names.get(drawn.name) is not drawn,
            )
        for field in (field for kind in design.kind.lineage for field in kind.fields.values()):
            own = design.settings.get(field.name)
            if own is None and field.name in design.cells:
                own = setting_for(program, design.cells[field.name], field.type)
            amended = [each.decl for each in design.amendments if each.field == field.name]
            decl = amended[-1] if amended else own or field.default_for(design.kind)
            if field.is_routine and amended:
                blocks = filter(None, [own or field.default_for(design.kind), *amended])
                yield _block_fact(
                    sort,
                    name,
                    field.name,
                    amended[-1],
                    tuple(line for each in blocks for line in each.line.block),
                )
            elif not field.is_fixed and (own or amended or not field.is_routine):
                fact = self._setting(sort, name, field, design.number, decl or field.decl)
                yield evolve(fact, given=bool(own or amended))

    def _field(self, field: Field) -> Iterator[Fact]:
        if field.kind is None:
            decl = field.amendments[-1].decl if field.amendments else field.default_decl
            if _is_authored(decl or field.decl):
                fact = self._setting("game", "", field, 0, decl or field.decl)
                yield evolve(fact, given=decl is not None, scenario=field.home.name if field.home else "")
            return
        for kind in field.kind.family():
            decl = kind.defaults.get(field.name, field.default_decl if kind is field.kind else None)
            if decl is not None and _is_authored(decl):
                text = _block(decl.line.block, decl.line.rows)
                fact = _block_fact("kind", kind.name, field.name, decl, decl.line.block)
                plain = not field.is_routine and field.type != types.MAP
                yield evolve(fact, form="value" if plain else "block", text=text)

    def _setting(self, sort: str, subject: str, field: Field, owner: int, decl: Decl) -> Fact:
        if field.is_routine:
            return _block_fact(sort, subject, field.name, decl, decl.line.block)
        if field.type.tag == "pile":
            text = worded(self.program, field.stock.get(owner, ()), types.list_of(types.thing(field.type.of)))
            return _fact(sort, subject, field.name, "value", text, decl)
        value = field.start.get(owner, field.default)
        if isinstance(value, Map):
            return _map(sort, subject, field.name, value)
        fact = _fact(sort, subject, field.name, "value", worded(self.program, value, field.type), decl)
        return evolve(fact, form="text") if field.type.tag == "text" else fact

    def _table(self, table: Table) -> Iterator[Fact]:
        key_types = [each.type for each in table.keys]
        for key, cells in table.rows.items():
            subject = " / ".join(worded(self.program, *each) for each in zip(key, key_types, strict=True))
            for name, (cell, value) in cells.items():
                of = table.columns[name].routine.result
                assert of is not None
                yield _fact(
                    "table row", subject, name, "value", worded(self.program, value, of), cell.as_decl()
                )

    def _routines(self) -> Iterator[Fact]:
        values = (value for value in self.program.values if not value.from_table)
        routines: list[Event | Value] = [*self.program.events, *values]
        for routine in routines:
            if _is_authored(routine.decl):
                head, *options = _unmarked(routine.decl.line.run)
                fact = _block_fact(
                    head[0].key, text_of(head[1:]), "", routine.body_decl, routine.body_decl.line.block
                )
                limits = [part for part in options if part[0].key in ("once", "twice", "at")]
                yield evolve(
                    fact,
                    text="\n".join([*map(text_of, limits), fact.text]),
                    gist=" ".join([*map(_gist, limits), fact.gist]),
                )

    def _rules(self) -> Iterator[Fact]:
        def holder(rule: Rule) -> tuple[str, str, str]:
            if rule.named:
                return "rule", rule.name, ""
            return (
                (
                    rule.owner.kind.name.lower()
                    if isinstance(rule.owner, Design)
                    else "kind"
                    if rule.owner
                    else "game"
                ),
                rule.name,
                "rules",
            )

        written = [
            rule
            for rule in self.program.rules
            if _is_authored(rule.decl)
            and not rule.decl.line.starts("until")
            and not rule.decl.line.starts("at")
        ]
        written = [rule for rule in written if not all(map(is_hint, rule.lines)) or rule.exemptions]
        for (sort, subject, part), group in groupby(sorted(written, key=holder), holder):
            rules = list(group)
            lines = [line for rule in rules for line in rule.lines if not is_hint(line)]
            lines += [evolve(each.decl.line, opens=True, block=each.lines) for each in rules[0].exemptions]
            decl = (rules[0].exemptions or rules)[-1].decl
            yield evolve(
                _block_fact(sort, subject, part, decl, tuple(lines)),
                scenario=self._scenario_of(rules[0].owner),
            )


def worded(program: Program, value: Any, of: Type) -> str:
    """A starting value, as an author would write it."""
    if of.tag == "list" and of.item:
        if of.item.tag == "thing":
            value = _with_copies_as_one(program, value)
        words = [worded(program, item, of.item) for item in value]
        words = [f"[{word}]" for word in words] if of.item.tag == "list" else words
        return ", ".join(words) or "[]"
    if of.tag == "thing":
        if value >= program.kind("Space").first:
            return program.space_name(value)
        return program.design_numbered(value).name if value else "nothing"
    if isinstance(value, Map):
        return value.name
    return ("yes" if value else "no") if of.tag == "truth" else str(value)


def _with_copies_as_one(program: Program, things: Iterable[int]) -> list[int]:
    """A name in a list stands for all its copies, however many a pack makes them."""
    spaces = program.kind("Space").first
    return [each for each in things if each >= spaces or program.design_numbered(each).number == each]


def _is_authored(decl: Decl) -> bool:
    return decl.unit.sort != "library"


def _fact(sort: str, subject: str, part: str, form: str, text: str, decl: Decl) -> Fact:
    return Fact(sort, subject, part, form, text, text, marked(decl).provenance, decl.span)


def _block_fact(sort: str, subject: str, part: str, decl: Decl, lines: tuple[Line, ...]) -> Fact:
    return evolve(_fact(sort, subject, part, "block", _block(lines, ()), decl), gist=_gists(lines))


def _map(sort: str, subject: str, part: str, drawn: Map) -> Fact:
    return _fact(
        sort, subject, part, "map", "\n".join(map(" ".join, drawn.diagram)), drawn.changed_by or drawn.decl
    )


def _legend(sort: str, subject: str, blocks: list[Decl]) -> Iterable[Fact]:
    facts = {}
    for block in sorted(blocks, key=lambda block: block.unit.sort == "pack"):
        decl = header_of(block).decl
        for line in block.line.block:
            for symbol in split(line.run):
                part = f"legend {symbol[0].text}"
                facts[part] = _block_fact(sort, subject, part, decl.inner(line), line.block)
    return facts.values()


def _unmarked(run: Run) -> list[Run]:
    return [part for part in split(run) if part[0].key not in PROVENANCES]


def _block(lines: tuple[Line, ...], rows: tuple[Any, ...], indent: str = "") -> str:
    written = [f"{indent}{row.span.text}" for row in rows]
    for line in lines:
        text = indent + text_of(plain_value(line.run)) + ":" * line.opens
        if len(line.block) == 1 and not line.block[0].opens:
            written.append(f"{text} {_block(line.block, ())}")
        else:
            written += [text, *filter(None, [_block(line.block, line.rows, indent + "    ")])]
    return "\n".join(written)


def _gists(lines: tuple[Line, ...]) -> str:
    return " ".join(
        f"{' , '.join(map(_gist, _unmarked(line.run)))} {{{_gists(line.block)}}}" for line in lines
    )


def _gist(run: Run) -> str:
    return " ".join(
        f"{item.sort}{_gist(item.items)})"
        if item.items
        else item.text.casefold()
        if item.sort != "text" or " " not in item.text
        else item.text
        for item in run
    )

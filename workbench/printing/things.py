"""What each thing says, and whether it is a card, a counter or an entry of the reference."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from attrs import evolve

from rulewright.compiler import types
from rulewright.compiler.declare.tables import setting_for
from rulewright.compiler.facts import Fact, facts_of, worded
from rulewright.compiler.model import Decl, Design, Field, Kind, Map, Program, Rule, Table
from rulewright.dsl.tree import Line, flatten, split

from ..looks import css_colour
from .blocks import Block, Diagram, Entry, Figure, Figures, Row, Square, Text
from .english import capital
from .prose import Prose, Readings, Voice
from .sentences import clauses, rule_text, statements

_LOOKS = ("text", "symbol", "colour", "image", "owner", "controller")
_MOST_COLUMNS = 6
_MOST_FIGURES = 4
_LONGEST_CELL = 30


class Things:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.readings = Readings(program)
        self._facts = {fact.key: fact for fact in facts_of(program)}
        self._given = {(fact.sort, fact.part) for fact in self._facts.values() if fact.given}
        self._piled = {field.type.of for field in program.fields if field.type.tag == "pile"}
        self.rules = [
            rule
            for rule in program.rules
            if not (rule.decl.line.starts("until") or rule.decl.line.starts("at"))
        ]
        self._rules_of: dict[Design | Kind | None, list[Rule]] = {}
        self._naming: dict[str, list[tuple[Rule, Line]]] = {}
        for rule in self.rules:
            self._rules_of.setdefault(rule.owner, []).append(rule)
            for line in rule.lines if rule.owner is None and not rule.exemptions else ():
                for name in {item.text for item in flatten(split(line.run)[0]) if not line.starts("hint")}:
                    self._naming.setdefault(name, []).append((rule, line))

    def components(self) -> list[Design]:
        """The things that authors named, but for seats, scenarios, campaigns and variants."""
        apart = [self.program.kind(name) for name in ("Player", "Scenario", "Campaign", "Variant", "Game")]
        return [
            design
            for design in self.program.designs
            if self._fact(design, "") and not any(design.kind.is_a(kind) for kind in apart)
        ]

    def is_counter(self, design: Design) -> bool:
        """It stands on a map. A thing that spaces refer to, such as a sort of ground, is drawn instead."""
        grounds = [field.type.kind for field in self.program.kind("Space").fields.values() if field.type.kind]
        is_piece = any(
            kind.name == "Piece" and kind.decl.unit.sort == "library" for kind in design.kind.lineage
        )
        return is_piece or (bool(self.value(design, "symbol")) and design.kind not in grounds)

    def is_piled(self, design: Design) -> bool:
        return any(design.kind.is_a(kind) and kind.parent is not None for kind in self._piled)

    def owner_of(self, design: Design) -> Design | None:
        number = self.value(design, "owner")
        return self.program.design_numbered(number) if number else None

    def value(self, design: Design, name: str) -> Any:
        field = design.kind.field(name)
        return field.start.get(design.number, field.default) if field else None

    def colour_of(self, design: Design) -> str:
        owner = self.owner_of(design)
        return css_colour(self.value(design, "colour") or (self.value(owner, "colour") if owner else ""))

    def entry(self, design: Design, this: str = "", inherits: bool = False) -> Entry:
        """With `inherits`, it also has the effects that its own kind gives it."""
        prose = Prose(self.readings, Voice(this or f"this {design.kind.name.lower()}"))
        fields = [field for kind in reversed(design.kind.lineage) for field in kind.fields.values()]
        fields = [field for field in fields if not field.is_fixed and field.name not in _LOOKS]
        blocks = [
            *self._values(design, fields),
            *(row for table in self.program.pending.tables for row in self.rows(table, design)),
            *self._effects(design, [field for field in fields if field.is_routine], prose, inherits),
            *self._rules(design, prose),
        ]
        if text := self.value(design, "text"):
            blocks.append(Text(text, style="flavour"))
        owner = self.owner_of(design)
        return Entry(
            design.name,
            design.kind.name + (f" · {owner.name}" if owner else ""),
            tuple(blocks),
            self.value(design, "symbol"),
            image=self.value(design, "image"),
            copies=design.copies,
            colour=self.colour_of(design),
            source=design.decl.unit.name,
            stand_in=is_stand_in(design.decl),
        )

    def rows(self, table: Table, about: Design | None = None) -> list[Block]:
        """A keyed table, or the rows of it that are about one thing."""
        found = []
        for key, cells in table.rows.items():
            keys = list(zip(key, table.keys, strict=True))
            others = [
                (value, of) for value, of in keys if not (about and of.type.kind and value == about.number)
            ]
            if about is None or len(others) < len(keys):
                said = [worded(self.program, value, of.type) for value, of in others]
                for name, column in table.columns.items():
                    assert column.routine.result is not None
                    said.append(worded(self.program, cells[name][1], column.routine.result))
                names = [*(of.name for _, of in others), *table.columns]
                marked = any(is_stand_in(cell.decl) for cell, _ in cells.values())
                found.append(Row(tuple(said), stand_in=marked))
        return tabulated([Row(tuple(map(capital, names)), heading=True), *found]) if found else []

    def _fact(self, design: Design, part: str) -> Fact | None:
        return self._facts.get((design.kind.name.lower(), design.name, part))

    def _values(self, design: Design, fields: list[Field]) -> Iterator[Block]:
        """What the thing gives, and its defaults wherever others of its kind differ."""
        figures: list[Figure] = []
        lines: list[tuple[Field, Any, Fact]] = []
        for field in fields:
            fact = self._fact(design, field.name)
            if fact is None:
                continue
            value = field.stock.get(design.number, field.start.get(design.number, field.default))
            is_told = (fact.sort, field.name) in self._given or field.name in design.kind.defaults
            if field.type == types.NUMBER and re.fullmatch(r"-?\d+", fact.text):
                if (is_told and fact.text != "0") or (
                    fact.given and (field.default or not field.default_decl)
                ):
                    figures.append(Figure(capital(field.name), fact.text, fact.provenance == "stand-in"))
            elif not field.is_routine and (fact.given and value != field.default or is_told and value):
                if field.type != types.TRUTH or value != field.default:
                    lines.append((field, value, fact))
        yield from boxed(figures)
        for size, group in groupby(lines, lambda line: _columns_in(line[0], line[1])):
            run = list(group)
            if size and len(run) > 1 and any(field.type.item == types.NUMBER for field, _, _ in run):
                yield from tabulated([self._list_row(*line) for line in run])
            else:
                yield from (block for line in run for block in self._value(*line))

    def _list_row(self, field: Field, value: Any, fact: Fact) -> Row:
        assert field.type.item is not None
        items = (worded(self.program, item, field.type.item) for item in value)
        return Row((capital(field.name), *items), stand_in=fact.provenance == "stand-in")

    def _value(self, field: Field, value: Any, fact: Fact) -> Iterator[Block]:
        marked = fact.provenance == "stand-in"
        if isinstance(value, Map):
            yield diagram_of(value)
        elif field.type == types.TRUTH:
            yield Text("yes" if value else "no", label=capital(field.name), style="note", stand_in=marked)
        else:
            words = "none" if fact.text in ("[]", "") else fact.text
            yield Text(words, label=capital(field.name), style="note", stand_in=marked)

    def _effects(self, design: Design, fields: list[Field], prose: Prose, inherits: bool) -> Iterator[Text]:
        for field in fields:
            decl = design.settings.get(field.name)
            if decl is None and field.name in design.cells:
                decl = setting_for(self.program, design.cells[field.name], field.type)
            if decl is None and inherits and design.kind is not field.kind:
                decl = design.kind.defaults.get(field.name)
            fact = self._fact(design, field.name)
            if decl is None or (fact and field.type == types.NUMBER and re.fullmatch(r"-?\d+", fact.text)):
                continue
            said = statements(prose, decl.line.block)
            is_alone = len(fields) == 1 and field.type == types.EFFECT
            marked = (fact.provenance if fact else decl.provenance) == "stand-in"
            yield from labelled("" if is_alone else capital(field.name), said, marked)

    def _rules(self, design: Design, prose: Prose) -> Iterator[Text]:
        for rule in (rule for owner in (*design.models, design) for rule in self._rules_of.get(owner, ())):
            yield from labelled(
                rule.name if rule.named else "", rule_text(prose, rule), is_stand_in(rule.decl)
            )
        for rule, lines in groupby(self._naming.get(design.name, ()), lambda found: found[0]):
            said = clauses(prose, tuple(line for _, line in lines))
            yield from labelled(rule.name if rule.named else "", said, is_stand_in(rule.decl))


def labelled(label: str, said: list[Text], stand_in: bool = False) -> list[Text]:
    """The label starts a single sentence, or stands over several."""
    if not said:
        return []
    if not label or len(said) == 1:
        return [evolve(said[0], label=label, stand_in=stand_in), *said[1:]]
    return [Text("", label=label, stand_in=stand_in), *(evolve(each, depth=each.depth + 1) for each in said)]


def boxed(figures: list[Figure]) -> Iterator[Block]:
    short = [each for each in figures if len(each.label) <= _LONGEST_CELL and len(each.value) <= 4]
    rows = -(-len(short) // _MOST_FIGURES)
    across = -(-len(short) // rows) if rows else 1
    yield from (Figures(tuple(short[at : at + across])) for at in range(0, len(short), across))
    yield from (
        Text(each.value, 0, each.label, "note", each.stand_in) for each in figures if each not in short
    )


def tabulated(rows: list[Row]) -> list[Block]:
    """Rows that a card is too narrow for become lines of text."""
    if len(rows[0].cells) <= _MOST_COLUMNS and all(
        len(cell) <= _LONGEST_CELL for row in rows for cell in row.cells
    ):
        return [*rows]
    if not rows[0].heading:
        return [Text(", ".join(row.cells[1:]), 0, row.cells[0], "note", row.stand_in) for row in rows]
    return [
        Text(
            "; ".join(map(" ".join, zip(rows[0].cells, row.cells, strict=True))), 0, "", "note", row.stand_in
        )
        for row in rows[1:]
    ]


def diagram_of(drawn: Map) -> Diagram:
    return Diagram(
        tuple(tuple(Square(() if mark == "." else (mark,)) for mark in row) for row in drawn.diagram)
    )


def is_stand_in(decl: Decl) -> bool:
    return decl.provenance == "stand-in"


def _columns_in(field: Field, value: Any) -> int:
    return len(value) if field.type.tag == "list" and len(value) > 1 else 0

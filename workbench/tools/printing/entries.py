"""Builds the printed entry of each thing from its fields, tables, effects and rules."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from rulewright.compiler.api.english import (
    Readings,
    Renderer,
    Text,
    Voice,
    effects_of,
    kind_word,
    label_of,
    labelled,
    own_text,
    renderer_for,
    rule_text,
)
from rulewright.compiler.api.rules import (
    Analysis,
    Decl,
    Fact,
    Field,
    Kind,
    Rule,
    Table,
    Tag,
    ThingDef,
    facts_of,
    is_hint,
    types,
    worded,
)
from rulewright.dsl.tree import flatten, split, text_of
from rulewright.runtime.english import capital

from ...text.looks import css_colour
from .blocks import Block, Entry, Figure, Figures, Row
from .colours import DECK_COLOURS, SEAT_COLOURS
from .drawing import drawing_of
from .usage import Usage

_LOOKS = ("text", "flavour", "symbol", "colour", "image", "owner", "controller")
_MOST_COLUMNS = 6
_MOST_FIGURES = 5
_LONGEST_CELL = 30
_LONGEST_NARROW = 6


class Entries:
    def __init__(self, program: Analysis) -> None:
        self.declared, self.starts = program.declared, program.starts
        self.readings = Readings(program)
        self.usage = Usage(program)
        self._paints: dict[Kind, str] = {}
        self._indexes = self.usage.indexes()
        self._facts = {fact.key: fact for fact in facts_of(program)}
        self._added = {each.name for each in self.declared.thing_defs if each.decl.unit.sort == "pack"}
        given = [fact for fact in self._facts.values() if fact.given]
        self._givers = Counter((fact.sort, fact.part) for fact in given)
        self._games_givers = Counter(
            (fact.sort, fact.part) for fact in given if fact.subject not in self._added
        )
        self.rules = [rule for rule in program.declared.rules if not rule.is_temporary]
        self._rules_of: dict[ThingDef | Kind | None, list[Rule]] = {}
        self._naming: dict[str, list[Rule]] = {}
        for rule in self.rules:
            self._rules_of.setdefault(rule.owner, []).append(rule)
            heads = [split(line.run)[0] for line in rule.lines if rule.owner is None and not is_hint(line)]
            for name in {item.text for head in heads for item in flatten(head)}:
                self._naming.setdefault(name, []).append(rule)

    def components(self) -> list[ThingDef]:
        """The things that authors named, but for seats, scenarios, campaigns and variants."""
        apart = [self.declared.kind(name) for name in ("Player", "Scenario", "Campaign", "Variant", "Game")]
        apart += [self.declared.kind("Board")] if self.declared.uses("boards") else []
        return [
            thing_def
            for thing_def in self.declared.thing_defs
            if self._fact(thing_def, "") and not any(thing_def.kind.is_a(kind) for kind in apart)
        ]

    def is_counter(self, thing_def: ThingDef) -> bool:
        """It stands on a map. A thing that spaces refer to, such as a sort of ground, is drawn instead."""
        grounds = [
            field.type.kind for field in self.declared.kind("Space").fields.values() if field.type.kind
        ]
        if self.is_space(thing_def):
            return False
        return self.is_piece(thing_def) or (
            bool(self.value(thing_def, "symbol")) and thing_def.kind not in grounds
        )

    def is_piece(self, thing_def: ThingDef) -> bool:
        return any(kind.name == "Piece" and kind.decl.in_library for kind in thing_def.kind.lineage)

    def is_space(self, thing_def: ThingDef) -> bool:
        return thing_def.kind.is_a(self.declared.kind("Space"))

    def owner_of(self, thing_def: ThingDef) -> ThingDef | None:
        number = self.value(thing_def, "owner")
        return self.declared.thing_def_of(number) if number else None

    def value(self, thing_def: ThingDef, name: str) -> Any:
        field = thing_def.kind.field(name)
        return self.starts.of(field, thing_def.number) if field else None

    def colour_of(self, thing_def: ThingDef) -> str:
        colours = (self.value(each, "colour") for each in self._kin(thing_def))
        return next(filter(None, map(css_colour, colours)), "")

    def paint(self, thing_def: ThingDef) -> str:
        """Its colour; or else one for its kind, so that decks and sorts of counter can be told apart."""
        usual = DECK_COLOURS[len(self._paints) % len(DECK_COLOURS)]
        return self.colour_of(thing_def) or self._paints.setdefault(thing_def.kind, usual)

    def emblem_of(self, thing_def: ThingDef) -> str:
        """A card of a hero, or of a suit, bears that one's symbol."""
        kin = self._kin(thing_def)
        symbols = [self.value(each, "symbol") for each in kin[:2]]
        return next(filter(None, symbols), "")

    def _kin(self, thing_def: ThingDef) -> list[ThingDef]:
        """Whose looks it may take: its own, its owner's, and then those of the things in its fields."""
        fields = [field for field in thing_def.kind.fields_from_the_top() if field.type.tag is Tag.THING]
        numbers = [self.starts.given[field].get(thing_def.number) for field in fields]
        spaces = self.declared.kind("Space").first
        return [thing_def, *(self.declared.thing_def_of(each) for each in numbers if each and each < spaces)]

    def looks_of_seat(self, seat: ThingDef) -> tuple[str, str]:
        """Its symbol and its colour."""
        at = seat.number - self.declared.kind("Player").first
        return self.value(seat, "symbol") or str(at + 1), self.colour_of(seat) or SEAT_COLOURS[
            at % len(SEAT_COLOURS)
        ]

    def entry(self, thing_def: ThingDef, this: str = "", inherits: bool = False) -> Entry:
        """With `inherits`, it also has the effects that its own kind gives it."""
        renderer = (
            Renderer(self.readings, Voice(this)) if this else renderer_for(self.readings, thing_def.kind)
        )
        fields = [
            each
            for each in thing_def.kind.fields_from_the_top()
            if not each.is_fixed and each.name not in _LOOKS
        ]
        blocks = [
            *self._values(thing_def, fields),
            *(row for table in self.declared.tables for row in self.rows(table, thing_def)),
            *self._effects(thing_def, [field for field in fields if field.is_routine], renderer, inherits),
            *self._rules(thing_def, renderer),
        ]
        text, owner = own_text(self.readings.program, thing_def), self.owner_of(thing_def)
        if text and not any(isinstance(each, Text) and each.words == text for each in blocks):
            blocks.append(Text(text, style="flavour"))
        if thing_def.kind.field("flavour") is self.declared.kind("Thing").field("flavour"):
            blocks += [Text(each, style="flavour") for each in [self.value(thing_def, "flavour")] if each]
        flags = [field for field in fields if field.type == types.TRUTH and not field.is_routine]
        flags = [field for field in flags if not self.starts.default(field)]
        tags = [label_of(field) for field in flags if self.value(thing_def, field.name)]
        return Entry(
            thing_def.name,
            " · ".join([title_of(thing_def.kind), *([owner.name] if owner else []), *tags]),
            tuple(blocks),
            self.value(thing_def, "symbol"),
            image=self.value(thing_def, "image"),
            copies=thing_def.copies,
            colour=self.colour_of(thing_def),
            source=thing_def.decl.unit.name,
            stand_in=is_stand_in(thing_def.decl),
        )

    def rows(self, table: Table, about: ThingDef | None = None) -> list[Block]:
        """A keyed table, or the rows of it that are about one thing."""
        found = []
        for key, cells in self.starts.rows[table].items():
            keys = list(zip(key, table.keys, strict=True))
            others = [
                (value, of) for value, of in keys if not (about and of.type.kind and value == about.number)
            ]
            if about is None or len(others) < len(keys):
                said = [worded(self.declared, value, of.type) for value, of in others]
                for name, column in table.columns.items():
                    assert column.routine.result is not None
                    said.append(worded(self.declared, cells[name][1], column.routine.result))
                names = [*(of.name for _, of in others), *table.columns]
                marked = any(is_stand_in(cell.decl) for cell, _ in cells.values())
                found.append(Row(tuple(said), stand_in=marked))
        return tabulated([Row(tuple(map(capital, names)), heading=True), *found]) if found else []

    def _fact(self, thing_def: ThingDef, part: str) -> Fact | None:
        fact = self._facts.get((thing_def.kind.name.lower(), thing_def.name, part))
        if fact and not fact.given and self._is_invention(thing_def):
            return evolve(fact, provenance="original")
        return fact

    def _is_invention(self, thing_def: ThingDef) -> bool:
        """A pack's own thing is in no box, so what it has from its kind stands in for nothing."""
        return thing_def.name in self._added and thing_def.decl.provenance == "original"

    def _values(self, thing_def: ThingDef, fields: list[Field]) -> Iterator[Block]:
        told = [(field, fact) for field in fields if (fact := self._told(thing_def, field))]
        yield from boxed(
            [
                Figure(label_of(field), fact.text, _is_marked(fact))
                for field, fact in told
                if _is_figure(field, fact)
            ]
        )
        # Lists of one length are likely to go together, as a card's figures at each level do.
        alike: dict[tuple[int, str], list[tuple[Field, Fact]]] = {}
        for field, fact in told:
            if not _is_figure(field, fact):
                value = self.value(thing_def, field.name)
                size = len(value) if field.type.tag is Tag.LIST else 0
                alike.setdefault((size, self._indexes.get(field, "")), []).append((field, fact))
        tables = {
            (size, index): group
            for (size, index), group in alike.items()
            if size > 1
            and (index or group[1:])
            and any(field.type.item == types.NUMBER for field, _ in group)
        }
        in_tables = {field for group in tables.values() for field, _ in group}
        for field, fact in told:
            if field.type == types.MAP:
                yield drawing_of(self.value(thing_def, field.name).diagram)
            elif not _is_figure(field, fact) and field not in in_tables:
                words = "none" if fact.text in ("[]", "") else fact.text
                yield Text(words, label=label_of(field), style="note", stand_in=_is_marked(fact))
        for (size, index), group in tables.items():
            heading = [Row((capital(index), *map(str, range(1, size + 1))), heading=True)] * bool(index)
            rows = [self._list_row(thing_def, *each) for each in group]
            table = tabulated(heading + rows)
            yield from table if isinstance(table[0], Row) else _as_lines(rows)

    def _told(self, thing_def: ThingDef, field: Field) -> Fact | None:
        """What the thing gives is told. So is a default, where things like it have values of their own."""
        fact, value = self._fact(thing_def, field.name), self.value(thing_def, field.name)
        if fact is None or (field.is_routine and not _is_figure(field, fact)):
            return None
        if field.type == types.TRUTH:
            return fact if self.starts.default(field) and not value else None
        near = [
            kind for kind in thing_def.kind.lineage[:2] if kind is thing_def.kind or kind is not field.kind
        ]
        # What a pack adds must not change how the game's own things are printed.
        is_added = thing_def.name in self._added
        givers = [
            (self._givers if is_added else self._games_givers)[kind.name.lower(), field.name] for kind in near
        ]
        peers = sum(is_added or each.name not in self._added for each in thing_def.kind.thing_defs)
        is_default_told = any(field.name in kind.defaults for kind in near) or (
            any(givers) if field.type == types.NUMBER else 2 * givers[0] >= peers
        )
        if field.type == types.NUMBER and fact.text == "0":
            return fact if fact.given or (is_default_told and "shown" in field.flags) else None
        if fact.text in ("", "[]", "nothing"):
            return fact if fact.given and self.starts.default(field) else None
        return fact if fact.given or is_default_told else None

    def _list_row(self, thing_def: ThingDef, field: Field, fact: Fact) -> Row:
        assert field.type.item is not None
        items = (worded(self.declared, item, field.type.item) for item in self.value(thing_def, field.name))
        return Row((label_of(field), *items), stand_in=_is_marked(fact))

    def _effects(
        self, thing_def: ThingDef, fields: list[Field], renderer: Renderer, inherits: bool
    ) -> Iterator[Text]:
        for passage in effects_of(renderer, thing_def, fields, inherits):
            fact = self._fact(thing_def, passage.field.name)
            if not (fact and _is_figure(passage.field, fact)):
                is_inherited_stand_in = is_stand_in(passage.decl) and not self._is_invention(thing_def)
                marked = _is_marked(fact) if fact else is_inherited_stand_in
                narration = [] if thing_def in self._rules_of else _only_narration(passage.decl)
                yield from labelled(passage.label, passage.lines or narration, marked)

    def _rules(self, thing_def: ThingDef, renderer: Renderer) -> Iterator[Text]:
        """Its own, and the general rules that are about it by name."""
        own = [rule for owner in (*thing_def.models, thing_def) for rule in self._rules_of.get(owner, ())]
        for rule in (*own, *self._naming.get(thing_def.name, ())):
            yield from labelled(
                rule.name if rule.named else "", rule_text(renderer, rule), is_stand_in(rule.decl)
            )


def title_of(kind: Kind) -> str:
    return capital(kind_word(kind))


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
        is_wide = any(len(row.cells[0]) > _LONGEST_NARROW for row in rows)
        return [evolve(row, lead=2 if is_wide else 1) for row in rows]
    if not rows[0].heading:
        return _as_lines(rows)
    return [
        Text(
            "; ".join(map(" ".join, zip(rows[0].cells, row.cells, strict=True))), 0, "", "note", row.stand_in
        )
        for row in rows[1:]
    ]


def _as_lines(rows: list[Row]) -> list[Block]:
    return [Text(", ".join(row.cells[1:]), 0, row.cells[0], "note", row.stand_in) for row in rows]


def _only_narration(decl: Decl) -> list[Text]:
    """Where an effect does nothing but `say`, that is all its text."""
    quoted = [text_of(line.run[1:]) for line in decl.line.block if line.starts("say")]
    words = " ".join(each.strip('"').removesuffix(".") + "." for each in quoted if "{" not in each)
    return [Text(f"{words} Nothing else happens.")] if words else []


def is_stand_in(decl: Decl) -> bool:
    return decl.provenance == "stand-in"


def _is_marked(fact: Fact) -> bool:
    return fact.provenance == "stand-in"


def _is_figure(field: Field, fact: Fact) -> bool:
    return field.type == types.NUMBER and bool(re.fullmatch(r"-?\d+", fact.text))

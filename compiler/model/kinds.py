"""Types, kinds, things and fields, which refer to one another."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from attrs import Factory, define, field

from rulewright.dsl.records import frozen
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Run
from rulewright.runtime.lattice import Diagram

from .enums import Enum
from .symbols import Symbol, question, watching
from .units import Amendment, Cells, Decl, Unit
from .wordings import Gap, Looks

_OF_BOARDS = ("columns", "rows", "map", "map corner", "spaces", "loops")


class Tag(Enum):
    """The sorts of type. Each value is the word for it in messages and shapes."""

    NUMBER = "number"
    TRUTH = "truth"
    TEXT = "text"
    MAP = "map"
    EFFECT = "effect"
    NOTHING = "nothing"
    EITHER = "either"
    ACTION = "action"
    RECORD = "record"
    ENDINGS = "endings"
    LIST = "list"
    PILE = "pile"
    THING = "thing"
    # Only in the signatures of built-in phrases.
    ITEM = "item"
    ITEMS = "items"
    RAW = "raw"
    # Only after optimisation.
    SET = "set"


@frozen
class Type:
    """A thing or pile has a `kind`; a list has an `item`, unless it is `[]`; a record has `parts`."""

    tag: Tag
    kind: Kind | None = None
    item: Type | None = None
    optional: bool = False
    parts: list[Type] = field(factory=list, eq=False)

    def __str__(self) -> str:
        if self.tag is Tag.THING:
            return f"{self.of.name}{' or nothing' if self.optional else ''}"
        if self.tag is Tag.PILE:
            return f"pile of {self.of.name}"
        if self.tag is Tag.LIST:
            return f"list of {self.item}" if self.item else "empty list"
        return {Tag.TRUTH: "yes/no", Tag.EITHER: "choice of names"}.get(self.tag, self.tag.value)

    @property
    def of(self) -> Kind:
        assert self.kind is not None
        return self.kind

    @property
    def element(self) -> Type | None:
        """What a list or a pile holds."""
        return self.of.type if self.tag is Tag.PILE else self.item

    @property
    def held(self) -> Kind | None:
        """The kind of a thing, or of the things in a list or a pile."""
        return (self.item or self).kind

    @property
    def spoken(self) -> str:
        """The type with its article, for messages."""
        if self.tag in (Tag.NOTHING, Tag.TEXT):
            return str(self)
        return with_article(str(self))

    @property
    def shape(self) -> str:
        """How the runtime shows a value of this type."""
        if self.tag is Tag.LIST:
            return f"*{self.item.shape if self.item else 'number'}"
        if self.tag is Tag.RECORD:
            return f"({' '.join(part.shape for part in self.parts)})"
        return "thing" if self.tag is Tag.NOTHING else self.tag.value

    @property
    def label_shape(self) -> str:
        """The shape for labels and narration, which tell copies apart only where they must."""
        return self.shape.replace("thing", "name")

    @property
    def gap(self) -> str:
        """Its place in a runtime template."""
        return f"{{{self.label_shape}}}"

    def or_nothing(self) -> Type:
        return self.of.optional_type if self.tag is Tag.THING else self

    def present(self) -> Type:
        return self.of.type if self.optional else self


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


@watching("thing_defs", "numbers", "linked")
@define(eq=False, repr=False)
class Kind(Symbol):
    """Its things, with those of the kinds under it, have `numbers` from `first` up to but not `end`.

    Those are for the IR, and may leave room for more things. In a generated module they are `linked`.
    """

    unread = ("layout",)

    name: str
    decl: Decl
    parent: Kind | None = None
    fields: dict[str, Field] = Factory(dict)
    defaults: dict[str, Decl] = Factory(dict)
    # The `board:` and `map:` lines that a kind of scenario gives its things.
    layout: list[Decl] = Factory(list)
    # If not everybody sees where its things stand: the line `space is secret` or `space is hidden`.
    unseen_space: Decl | None = None
    looks: Looks = Looks()
    children: list[Kind] = Factory(list)
    thing_defs: list[ThingDef] = Factory(list)
    first: int = 0
    end: int = 0
    numbers: Sequence[int] = ()
    linked: range = range(0)
    type: Type = Factory(lambda self: Type(Tag.THING, self), takes_self=True)
    optional_type: Type = Factory(lambda self: Type(Tag.THING, self, optional=True), takes_self=True)

    @property
    def lineage(self) -> list[Kind]:
        return [self, *self.parent.lineage] if self.parent else [self]

    @property
    def list_type(self) -> Type:
        return Type(Tag.LIST, item=self.type)

    def is_a(self, other: Kind) -> bool:
        return self is other or (self.parent is not None and self.parent.is_a(other))

    def descends_from(self, *names: str) -> bool:
        """Whether it is a kind with one of these names, or a kind of one. The game need have none of them."""
        return any(kind.name in names for kind in self.lineage)

    def overlaps(self, other: Kind) -> bool:
        """Whether a thing could be of both."""
        return self.is_a(other) or other.is_a(self)

    def family(self) -> Iterator[Kind]:
        yield self
        for child in self.children:
            yield from child.family()

    def all_thing_defs(self) -> list[ThingDef]:
        return [thing_def for kind in self.family() for thing_def in kind.thing_defs]

    @question
    def has_any(self) -> bool:
        return bool(self.numbers)

    @question
    def has_copies(self) -> bool:
        return any(each.copies > 1 for each in self.all_thing_defs())

    def field(self, name: str) -> Field | None:
        return self.fields.get(name) or (self.parent.field(name) if self.parent else None)

    def all_fields(self) -> list[Field]:
        """Its own, and then those that it inherits."""
        return [field for kind in self.lineage for field in kind.fields.values()]

    def fields_from_the_top(self) -> list[Field]:
        """Those that it inherits, and then its own."""
        return [field for kind in reversed(self.lineage) for field in kind.fields.values()]


@watching("copies", "number")
@define(eq=False, repr=False)
class ThingDef(Symbol):
    """A named thing and its identical copies, which are numbered on from `number`."""

    unread = ("settings", "amendments", "rules", "legend", "layers", "cells", "empty_cells", "copies_decl")

    name: str
    kind: Kind
    decl: Decl
    settings: dict[str, Decl] = Factory(dict)
    amendments: list[Amendment] = Factory(list)
    rules: list[Decl] = Factory(list)
    legend: list[Decl] = Factory(list)
    layers: list[Decl] = Factory(list)
    cells: Cells = Factory(dict)
    empty_cells: Cells = Factory(dict)
    like: Run = ()
    # What it is like, and so whose rules it shares. `incomplete` if that could not be found.
    models: list[ThingDef] = Factory(list)
    incomplete: bool = False
    # For a board: its own lines that list places or links.
    routes: list[Decl] = Factory(list)
    copies: int = 1
    copies_decl: Decl | None = None
    number: int = 0
    # Each thing of this kind owns an equal share of the copies.
    owners: Kind | None = None

    @property
    def numbers(self) -> range:
        return range(self.number, self.number + self.copies)

    def with_its_like(self) -> list[ThingDef]:
        return [each for each in self.kind.all_thing_defs() if self in (each, *each.models)]

    def owner_by_copy(self) -> dict[int, int]:
        owners = self.owners.numbers if self.owners else range(0)
        return {
            self.number + at: owners[at * len(owners) // self.copies] for at in range(self.copies) if owners
        }

    @property
    def for_examples(self) -> bool:
        return self.decl.span.source in self.decl.unit.example_files

    def amendments_to(self, field: Field) -> list[Amendment]:
        return [each for each in self.amendments if each.field == field.name]


@define(eq=False, repr=False)
class Map(Symbol):
    unread = ("diagram", "cells", "changed_by")

    name: str
    decl: Decl
    diagram: Diagram
    cells: dict[str, Span]
    changed_by: Decl | None = None


@watching("most_items")
@define(eq=False, repr=False)
class Field(Symbol):
    """A value on each thing of `kind`, or on the game."""

    unread = ("default_decl", "amendments")

    name: str
    type: Type
    decl: Decl
    kind: Kind | None = None
    flags: frozenset[str] = frozenset()
    options: dict[str, Run] = Factory(dict)
    default_decl: Decl | None = None
    amendments: list[Amendment] = Factory(list)
    primitive: str = ""
    # The scenario whose own `state` block declares it.
    home: ThingDef | None = None
    unless: Field | None = None
    is_bookkeeping: bool = False
    # For a list that the compiler keeps: how long it can get, if that is known.
    most_items: int = 0
    # For bookkeeping that may outlive a scenario: its name in saves, and those of its records' parts.
    saved_as: str = ""
    part_names: tuple[str, ...] = ()
    looks: Looks = Looks()

    @property
    def is_routine(self) -> bool:
        return self.type.tag is Tag.EFFECT or "computed" in self.flags

    @property
    def is_hidden(self) -> bool:
        """A value that is kept from some seats. One that is `secret` has the flag `hidden` too."""
        return "hidden" in self.flags and self.type.tag is not Tag.PILE

    @property
    def is_unlisted(self) -> bool:
        """Views leave it out."""
        return "unlisted" in self.flags or ("internal" in self.options and "shown" not in self.flags)

    @property
    def is_position(self) -> bool:
        """The compiler's copy of the `space` of things that stand unseen."""
        return "position" in self.flags

    @property
    def is_stance(self) -> bool:
        """That copy, or `facing`, which is hidden only for the things that stand unseen."""
        return self.is_position or "facing" in self.flags

    @property
    def is_fixed(self) -> bool:
        """Given by the board or the map, so that no rule can set it."""
        is_built_in = self.decl.unit.sort == "library" and self.kind is not None
        return bool(self.primitive) or (is_built_in and self.name in _OF_BOARDS)

    def is_seen_by(self, unit: Unit) -> bool:
        return self.decl.is_seen_by(unit, "internal" in self.options)

    def default_for(self, kind: Kind) -> Decl | None:
        if self.name in kind.defaults:
            return kind.defaults[self.name]
        return self.default_for(kind.parent) if kind.parent else self.default_decl


def kind_word(kind: Kind) -> str:
    """A game's own kinds keep their capitals, as terms do on a card."""
    wording = kind.looks.wording
    if wording and Gap("this") not in wording:
        return " ".join(map(str, wording))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", kind.name)
    return spaced.lower() if kind.decl.unit.sort == "library" else spaced

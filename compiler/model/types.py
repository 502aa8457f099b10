"""The types of values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import field

from rulewright.dsl.records import frozen

from .enums import Enum

if TYPE_CHECKING:
    from . import Kind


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
        return thing(self.of) if self.tag is Tag.PILE else self.item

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


NUMBER = Type(Tag.NUMBER)
TRUTH = Type(Tag.TRUTH)
TEXT = Type(Tag.TEXT)
MAP = Type(Tag.MAP)
EFFECT = Type(Tag.EFFECT)
NOTHING = Type(Tag.NOTHING)
EITHER = Type(Tag.EITHER)
ACTION = Type(Tag.ACTION)
RECORD = Type(Tag.RECORD)
# A set of actions that `end` has named and that are still to be left.
ENDINGS = Type(Tag.ENDINGS)
EMPTY_LIST = Type(Tag.LIST)


def thing(kind: Kind, optional: bool = False) -> Type:
    return kind.optional_type if optional else kind.type


def list_of(item: Type) -> Type:
    return Type(Tag.LIST, item=item)


def record_of(parts: list[Type]) -> Type:
    return Type(Tag.RECORD, parts=parts)


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def common(one: Type, other: Type) -> Type | None:
    """The narrowest type that holds both, if there is one."""
    if one is other or one == other:
        return one
    if Tag.NOTHING in (one.tag, other.tag):
        rest = other if one == NOTHING else one
        return rest.or_nothing() if rest.tag is Tag.THING else None
    if one.tag is other.tag is Tag.THING:
        kind = next(kind for kind in one.of.lineage if other.of.is_a(kind))
        return thing(kind, one.optional or other.optional)
    if {one.tag, other.tag} <= {Tag.LIST, Tag.PILE}:
        first, second = one.element, other.element
        item = common(first, second) if first and second else first or second
        return list_of(item) if item else None
    return None


def overlap(one: Type, other: Type) -> bool:
    """Whether a value of one type could ever equal a value of the other."""
    if one.tag is other.tag is Tag.THING:
        return one.of.is_a(other.of) or other.of.is_a(one.of)
    if one.element and other.element:
        return overlap(one.element, other.element)
    return common(one, other) is not None

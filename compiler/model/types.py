"""The built-in types, and how types combine."""

from .kinds import Kind
from .kinds import Tag as Tag
from .kinds import Type as Type
from .kinds import with_article as with_article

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
        return one.of.overlaps(other.of)
    if one.element and other.element:
        return overlap(one.element, other.element)
    return common(one, other) is not None

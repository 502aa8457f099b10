"""Whether what a compile is given is what the last one was. In doubt, it isn't."""

from collections.abc import Callable
from operator import attrgetter, is_
from types import FunctionType
from typing import Any

import attrs

from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Item, Line, Row
from rulewright.runtime.atlas import Atlas

from ..model import Cell, Decl
from ..model.symbols import Symbol
from ..model.types import Type

# `==` tells these apart by identity, but they are only what they hold.
_TEXT = (Decl, Cell, Line, Row, Item)
_Parts = Callable[[Any], tuple[Any, ...]]


class _PartsByClass(dict[type, _Parts | None]):
    """How to take a value of each class apart. None leaves it to `==`."""

    def __missing__(self, cls: type) -> _Parts | None:
        parts: _Parts | None = None
        if issubclass(cls, tuple | list):
            parts = tuple
        elif issubclass(cls, dict):
            parts = lambda held: (*held, *held.values())  # noqa: E731
        elif cls is range:
            # All that are empty are equal.
            parts = attrgetter("start", "stop")
        elif cls is Atlas:
            parts = lambda atlas: (*vars(atlas).values(),)  # noqa: E731
        elif attrs.has(cls) and not issubclass(cls, Symbol | Source):
            if cls.__eq__ is not object.__eq__ or issubclass(cls, _TEXT):
                parts = getter(cls, ())
        return self.setdefault(cls, parts)


PARTS = _PartsByClass()


def getter(cls: type, left_out: tuple[str, ...]) -> _Parts:
    """What isn't given to `__init__` follows from what is."""
    names = [each.name for each in attrs.fields(cls) if each.init and each.name not in left_out]
    # With a single name, `attrgetter` would give no tuple.
    return attrgetter(*names) if len(names) > 1 else attrgetter("__class__", "__class__", *names)


def same(one: Any, other: Any) -> bool:
    """Stricter than `==`, which passes over a statement's span and a record's parts, and takes 1 for yes."""
    if one is other:
        return True
    cls = one.__class__
    if cls is not other.__class__:
        return False
    if cls is not tuple and cls is not list:
        if (parts := PARTS[cls]) is None:
            return bool(one == other)
        one, other = parts(one), parts(other)
    if len(one) != len(other):
        return False
    return all(map(is_, one, other)) or all(map(same, one, other))


def alike(one: Any, other: Any) -> bool:
    """For what symbols hold. It may have moved within its file, and a `Decl` may have another block."""
    cls = one.__class__
    if cls is not other.__class__:
        return False
    if cls is Decl:
        if one.unit is not other.unit or one.provenance != other.provenance:
            return False
        return alike(one.span, other.span) and alike(one.line.run, other.line.run)
    if cls is not Type and one == other:
        return True
    if isinstance(one, Span):
        return bool(one.source.name == other.source.name)
    if (parts := PARTS[cls]) is None:
        # A phrase's function is made afresh, from the symbols and options of its `decl`.
        return cls is FunctionType and one.__code__ is other.__code__
    ones, others = parts(one), parts(other)
    return len(ones) == len(others) and (all(map(is_, ones, others)) or all_alike(ones, others))


def all_alike(ones: tuple[Any, ...], others: tuple[Any, ...]) -> bool:
    for each, its in zip(ones, others):  # noqa: B905
        if each is its:
            continue
        # Nearly every symbol has a new `Decl` for its old line.
        if each.__class__ is Decl is its.__class__ and each.line is its.line and each.unit is its.unit:
            if each.provenance != its.provenance:
                return False
        elif not alike(each, its):
            return False
    return True

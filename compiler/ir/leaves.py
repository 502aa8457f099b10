"""The expressions and tables that hold no operation, and so can be named in the registry."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulewright.dsl.records import frozen

from ..model import Kind
from ..model.symbols import Symbol
from ..model.types import Type


@frozen
class Expr:
    type: Type


@frozen
class Const(Expr):
    """A thing is its number; a list is a tuple. `any_copy` marks a name that stands for all its copies."""

    value: Any
    any_copy: bool = False


@frozen(eq=False)
class Local(Expr, Symbol):
    name: str

    __eq__ = object.__eq__
    __hash__ = object.__hash__


@frozen(eq=False)
class Table:
    """Worked out at load: `value` for each `key` up to the `last` of a kind, or with no key just once."""

    name: str
    value: Expr
    key: Local | None = None
    last: Kind | None = None


class Lookup(NamedTuple):
    """One column of a keyed table: each row's keys, with its value."""

    name: str
    rows: tuple[tuple[tuple[Any, ...], Any], ...]

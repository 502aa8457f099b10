"""What every field, pile and table holds when a game starts."""

from collections import defaultdict
from typing import Any

from attrs import Factory, define

from .. import ir
from ..model import Cell, Decl, Field, Map
from .declarations import Declarations
from .signatures import Table


@define(eq=False, repr=False)
class StartingValues:
    declared: Declarations
    # The declared maps, and then those that are drawn as a field's value.
    maps: list[Map]
    defaults: dict[Field, Any] = Factory(dict)
    # By the number of a thing's first copy, or of a space or a pile's owner, what is not the default.
    given: defaultdict[Field, dict[int, Any]] = Factory(lambda: defaultdict(dict))
    # By its owner, what a pile starts with.
    stock: defaultdict[Field, dict[int, list[int]]] = Factory(lambda: defaultdict(dict))
    # By a row's keys and a column's name, the cell and its value, after every pack's changes.
    rows: dict[Table, dict[tuple[Any, ...], dict[str, tuple[Cell, Any]]]] = Factory(dict)
    # Each text that has braces, as it was before they were filled.
    written_texts: dict[tuple[Field, int], str] = Factory(dict)
    # As `Declarations.claims`, for the rows of tables.
    claims: dict[object, dict[str, Decl]] = Factory(dict)

    def default(self, field: Field) -> Any:
        if field in self.defaults:
            return self.defaults[field]
        return ir.blank(field.type).value if field.is_bookkeeping else None

    def all_of(self, field: Field) -> tuple[Any, ...]:
        """Every value that it starts with, for one thing or another."""
        return self.default(field), *self.given[field].values()

    def of(self, field: Field, thing: int) -> Any:
        given = self.given[field]
        if thing not in given and thing < self.declared.atlas.first_unnamed:
            thing = self.declared.thing_def_of(thing).number
        return given[thing] if thing in given else self.default(field)

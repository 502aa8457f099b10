"""Actions, values and tables as they are declared: how each is called, but not yet what it does."""

from attrs import Factory, define

from rulewright.dsl.tree import Run

from .. import ir
from ..model import Decl, Field, RowChange
from ..model.symbols import Symbol
from ..model.types import Tag
from ..model.wordings import Looks


@define(eq=False, repr=False)
class ValueDef(Symbol):
    """A declared value or test."""

    name: str
    decl: Decl
    routine: ir.Routine
    shown: bool = False
    from_table: bool = False
    # Whether it gives who acts in the rules of the thing that it is about.
    is_acting: bool = False
    # What follows `out of` and `while`.
    displays: dict[str, Run] = Factory(dict)
    # `decl`, unless a pack has replaced its block.
    body_decl: Decl = Factory(lambda self: self.decl, takes_self=True)
    looks: Looks = Looks()


@define(eq=False, repr=False)
class Table(Symbol):
    """A keyed table. Its own rows are the first `changes`."""

    unread = ("changes",)

    decl: Decl
    keys: tuple[ir.Local, ...]
    columns: dict[str, ValueDef]
    changes: list[RowChange]


@define(eq=False, repr=False)
class ActionDef(Symbol):
    """An action or a phase. `allowed` says whether it can be done; `running` lists its runs under way."""

    name: str
    decl: Decl
    routine: ir.Routine
    allowed: ir.Routine
    running: Field
    label: str
    options: dict[str, Run]
    key: str
    # `decl`, unless a pack has replaced its block.
    body_decl: Decl = Factory(lambda self: self.decl, takes_self=True)
    looks: Looks = Looks()

    @property
    def spoken_params(self) -> tuple[ir.Local, ...]:
        return tuple(param for param in self.routine.params if param.type.tag is not Tag.EFFECT)

"""Rules as they are declared, and the changes of a pack that can be judged only once values are known."""

from attrs import Factory, define

from rulewright.dsl.records import frozen
from rulewright.dsl.tree import Line, Run, keys_of, split

from .kinds import Kind, ThingDef, Type
from .symbols import Symbol
from .units import Amendment, Cell, Decl, Unit


@frozen
class Exemption:
    """While its conditions hold, a pack's lines stand in for a rule's own."""

    decl: Decl
    conditions: dict[str, Run]
    lines: tuple[Line, ...]


@define(eq=False, repr=False)
class Rule(Symbol):
    """`level` is 0 for general rules, 1 for a scenario's or variant's, 2 for a card's."""

    unread = ("decl", "lines", "neighbours", "exemptions")

    name: str
    decl: Decl
    lines: tuple[Line, ...] = ()
    owner: ThingDef | Kind | None = None
    level: int = 0
    named: bool = False
    anywhere: bool = False
    neighbours: list[tuple[str, Run]] = Factory(list)
    exemptions: list[Exemption] = Factory(list)
    # Where it was first declared: a pack may have replaced `decl` since.
    home: Unit = Factory(lambda rule: rule.decl.unit, takes_self=True)

    @property
    def is_internal(self) -> bool:
        """Bookkeeping, which no player is told of."""
        return self.named and any(keys_of(option) == "internal" for option in split(self.decl.line.run)[1:])

    @property
    def is_temporary(self) -> bool:
        """Set going by an `until` or a timer, and so part of the block that holds that line."""
        return self.decl.line.starts("until") or self.decl.line.starts("at")


@frozen
class Guard:
    """A `was` that can be judged only by value. Each of `olds` is a line, or none, with its amendments."""

    what: str
    type: Type
    expected: Decl
    olds: list[tuple[Decl | None, list[Amendment]]]


@frozen
class RowChange:
    """A new row, or new cells for an old one, each with the `was` that guards it."""

    keys: list[Cell]
    cells: dict[str, tuple[Cell, Cell | None]]
    adds: bool

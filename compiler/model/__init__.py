"""What a game's text declares, apart from its actions and values. Nothing here knows the IR."""

from .kinds import Diagram, Field, Kind, Map, ThingDef
from .rules import Exemption, Guard, RowChange, Rule
from .units import Amendment, Cell, Cells, Decl, Unit

__all__ = [
    "Amendment",
    "Cell",
    "Cells",
    "Decl",
    "Diagram",
    "Exemption",
    "Field",
    "Guard",
    "Kind",
    "Map",
    "RowChange",
    "Rule",
    "ThingDef",
    "Unit",
]

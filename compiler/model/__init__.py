"""What a game's text declares, apart from its actions and values. Nothing here knows the IR."""

from .kinds import Field, Kind, Map, ThingDef
from .rules import Exemption, Guard, RowChange, Rule
from .units import Amendment, Cell, Cells, Decl, Unit

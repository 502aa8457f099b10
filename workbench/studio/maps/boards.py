"""A new board, which lies beside a scenario's own."""

from rulewright.dsl.accessors import value_of
from rulewright.dsl.edits import field_in, set_field
from rulewright.dsl.parser import as_name
from rulewright.dsl.printing import block
from rulewright.dsl.tree import split, text_of

from ...session.errors import Refused
from ..editing.creating import free_name
from ..editing.draft import Draft

_PLACES = "places"
FORMS = {
    "5 by 5": "Squares",
    "5 by 5 hexes": "Hexes",
    "track of 10": "A track",
    "ring of 12": "A ring",
    _PLACES: "Places joined by links",
}


def create(draft: Draft, name: str, form: str) -> None:
    if form not in FORMS:
        raise Refused("A board can't have that shape.")
    _use_the_library(draft)
    if form == _PLACES:
        first, second = (as_name(free_name(draft, f"{name} {end}")) for end in ("Start", "End"))
        draft.declare(
            block(f"board {as_name(name)}", f"places: {first}, {second}", f"links: {first} to {second}")
        )
    else:
        draft.declare(f"board {as_name(name)}: {form}")


def _use_the_library(draft: Draft) -> None:
    unit = draft.declared.units[-1] if draft.workspace.is_pack else draft.declared.game
    if not any(each.sort == "library" and each.name == "boards" for each in unit.sees):
        line = field_in(unit.header.line, "uses")
        used = [text_of(each) for each in split(value_of(line))] if line else []
        draft.apply(set_field(unit.header.line, "uses", ", ".join([*used, "boards"])))

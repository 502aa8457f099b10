"""What players know a seat by, besides its name."""

from rulewright.runtime import State
from rulewright.runtime.pieces import SPECTATOR

# With more than this they are an army, and none of them stands for the seat.
_MOST_PIECES = 4


def pieces_of(state: State, seat: int) -> list[str]:
    """The named figures that everybody knows it to control."""
    schema, player = state.schema, state.setup.seats[seat]
    if any(field.name == "controller" for field in schema.hidden_fields):
        return []
    names = [
        schema.things[thing].name
        for thing in range(1, schema.first_space)
        if state.controller[thing] == player and thing != player and schema.things[thing].copies == 1
        if state.place[thing] < schema.size and state.knows(SPECTATOR, thing)
    ]
    return names if len(names) <= _MOST_PIECES else []

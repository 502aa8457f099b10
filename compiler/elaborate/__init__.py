"""Spells out what plain wording leaves unsaid, once every block has been read: see docs/timing.md.

Each step rewrites the lowered blocks, and leaves on each `Event` what wiring is to build around it.
"""

from ..model import Program
from .bare_names import narrow_bare_names
from .blocks import Blocks
from .costs import drop_markers, make_costs_whole
from .departures import Departures
from .format_1 import elaborate_as_released
from .listeners import keep_listeners
from .replacements import check_replacements
from .seats import follow_seats
from .thresholds import guard_thresholds
from .verdicts import gather_verdicts, seats_that_won


def elaborate(program: Program) -> None:
    blocks = Blocks(program)
    if program.as_released:
        elaborate_as_released(program, blocks)
    else:
        check_replacements(program, blocks)
        guard_thresholds(program, blocks)
        narrow_bare_names(program, blocks)
        make_costs_whole(program, blocks)
        departures = Departures(program)
        keep_listeners(program, blocks, departures)
        gather_verdicts(program, blocks)
        follow_seats(program, blocks)
        departures.follow(blocks)
        program.tell_the_runtime("winners", seats_that_won(program))
    drop_markers(blocks)

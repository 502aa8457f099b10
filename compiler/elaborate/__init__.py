"""Spells out what plain wording leaves unsaid, once every block has been read: see docs/timing.md.

Each step rewrites the lowered blocks, and leaves on each `Action` what wiring is to build around it.
"""

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake as Mistake
from rulewright.dsl.diagnostics import Report

from .. import ir
from ..ir.walk import Node, rewrite_statements
from ..stages.lowered import Lowered
from .at_once import split_choices
from .audiences import follow_audiences
from .bare_names import narrow_bare_names
from .blocks import Blocks
from .boards import follow_boards
from .costs import drop_markers, make_costs_whole
from .departures import Departures
from .empty_seats import leave_out_empty_seats
from .format_1 import elaborate_as_released
from .listeners import keep_listeners, pass_listeners
from .positions import hide_positions
from .replacements import check_replacements
from .seats import follow_seats
from .shared_secrets import share_secrets
from .steps import follow_steps
from .thresholds import guard_thresholds
from .totals import find_totals
from .verdicts import gather_verdicts, tell_results


def elaborate(lowered: Lowered, report: Report) -> Lowered:
    program = lowered.copy()
    _list_blocks(program)
    has_big_figures = follow_boards(program)
    blocks = Blocks(program)
    if split_choices(blocks, report):
        blocks = Blocks(program)
    if program.declared.as_released:
        elaborate_as_released(program, blocks)
    else:
        check_replacements(program, blocks, report)
        guard_thresholds(program, blocks, report)
        narrow_bare_names(program, blocks, report)
        find_totals(program, blocks)
        make_costs_whole(program, blocks)
        departures = Departures(program)
        keep_listeners(program, blocks, departures)
        gather_verdicts(program, blocks)
        follow_seats(program, blocks)
        departures.follow(blocks)
        leave_out_empty_seats(program, blocks)
        tell_results(program)
        share_secrets(program, blocks)
    if hide_positions(program, blocks):
        blocks = Blocks(program)
    follow_audiences(program, blocks)
    drop_markers(blocks)
    pass_listeners(program)
    follow_steps(program, blocks, has_big_figures)
    return program


def _list_blocks(program: Lowered) -> None:
    """Only now is it known which blocks each action is given."""

    def listed(node: Node) -> Node:
        if isinstance(node, ir.CarryOut):
            return evolve(node, blocks=program.action_of(node.action).blocks)
        return node

    for action in (action for action in program.actions if action.blocks):
        action.body, action.cleanup = (
            rewrite_statements(each, listed) for each in (action.body, action.cleanup)
        )
    files = {action.body_decl.span.source.name for action in program.actions if action.blocks}
    for routine in (each for each in program.bodies if each.span.source.name in files):
        program.bodies[routine] = rewrite_statements(program.bodies[routine], listed)

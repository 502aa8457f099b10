"""Tells bots how near each ending is. The routines are listed with the checks, and never affect play.

| Keyword | For a seat, its routine gives |
| `win`, `lose` | The gap, in points, to one way in which the team wins or loses |
| `wins` | The same for that seat alone. A game that has one is played between rivals |
| `targets` | The things that winning has yet to change |
| `verdicts` | How each scenario of the campaign has ended so far |
| `fields` | Every field that play changes |
| `spent` | The places in `fields` of those that no rule reads after the prompt in the check's message |
"""

from collections.abc import Iterable

from attrs import evolve

from rulewright.dsl.source import Span

from ... import ir
from ...analysis.call_graph import Calls, reachable
from ...analysis.fields import RUNTIME_FIELDS, written_field
from ...ir.ops import Op
from ...ir.walk import Node, nodes, rewrite_all
from ...model import Check, Program, read, types
from .goal_distance import Gap, Gaps, things_of
from .live_fields import Memory
from .preconditions import Ways

# The share of the fields that must be spent, for a prompt to be listed.
_WORTH_FORGETTING = 0.25
# What it is worth to a seat to have lost while the others play on.
_OUT = -100_000


def derive_progress(program: Program) -> None:
    calls = reachable([program.entries["start"]])
    ways = Ways(program, calls)
    gaps = Gaps(program, ways)
    seat = ir.Local(types.thing(program.kind("Player")), "seat")
    wanted: list[Gap] = []
    for keyword in ("win", "lose", "wins"):
        for way in ways.to_ending(keyword):
            gap = gaps.of_way(way, seat)
            if gap.graded:
                _add(program, keyword, way.span, seat, gap.points)
                wanted += [gap] if keyword != "lose" else []
    top = program.game.header.span
    can_lose = not program.as_released and program.core_action("loses").routine in calls
    if program.core_action("finish by score").routine in calls:
        changed = (each.routine for each in program.checks if each.keyword == "score")
        scores = (ir.Apply(types.NUMBER, routine, None, (seat,)) for routine in changed)
        score = next(scores, read(program.core_field("score"), seat))
        _add(program, "wins", top, seat, ir.Prim(types.NUMBER, Op.MULTIPLY, (ir.number(-10), score)))
    elif (can_lose or program.core_action("wins").routine in calls) and all(
        each.keyword != "wins" for each in program.checks
    ):
        _add(program, "wins", top, seat, ir.number(0))
    if can_lose:
        is_out = ir.test(Op.IN, seat, read(program.core_field("losing seats")))
        _add(
            program, "hint", top, seat, ir.Prim(types.NUMBER, Op.IF, (is_out, ir.number(_OUT), ir.number(0)))
        )
    targets = things_of(wanted)
    if targets is not None and program.board != (0, 0):
        _add(program, "targets", top, seat, targets)
    if program.kind("Campaign").all_thing_defs():
        _add(program, "verdicts", top, seat, _record_verdicts(program, calls))
    _add_fields(program, calls, seat)


def _add(
    program: Program,
    keyword: str,
    span: Span,
    seat: ir.Local,
    value: ir.Expr,
    messages: Iterable[str] = ("",),
) -> None:
    routine = ir.Routine(f"progress {keyword}", "", span, None, (seat,), value.type, fixed_signature=True)
    routine.body = (ir.Return(span, value),)
    program.routines.append(routine)
    program.checks += [Check(keyword, message, routine) for message in messages]


def _add_fields(program: Program, calls: Calls, seat: ir.Local) -> None:
    top = program.game.header.span
    examples = reachable(step.routine for each in program.examples for step in each.steps if step.routine)
    written = {written_field(node) for routine in calls | examples for node in nodes(routine.body)}
    always = {program.core_field(name) for name in RUNTIME_FIELDS}
    fields = [field for field in program.fields if field in written]
    stored = (
        ir.Prim(types.list_of(each.type), Op.STORED, (), each) if each.kind else read(each) for each in fields
    )
    _add(program, "fields", top, seat, evolve(ir.record(*stored), type=types.RECORD))
    prompts: dict[tuple[int, ...], list[str]] = {}
    for prompt, needed in Memory(calls, program.core_action("scenario").routine).needed.items():
        spent = tuple(at for at, field in enumerate(fields) if field not in needed and field not in always)
        if len(spent) >= _WORTH_FORGETTING * len(fields):
            prompts.setdefault(spent, []).append(prompt)
    for spent, messages in prompts.items():
        _add(program, "spent", top, seat, ir.Const(types.list_of(types.NUMBER), spent), messages)


def _record_verdicts(program: Program, calls: Calls) -> ir.Expr:
    """The next scenario may start with no decision in between, and that clears `verdict`."""
    verdict, scenario = program.core_field("verdict"), program.core_action("scenario").routine
    record = program.add_bookkeeping("verdicts", program.game.header, types.list_of(verdict.type), True)

    def recording(node: Node) -> Node | ir.Body:
        if isinstance(node, ir.Call) and node.routine is scenario:
            return (node, ir.Store(node.span, record, None, ir.with_item(read(record), read(verdict))))
        return node

    for routine, called in calls.items():
        if scenario in called:
            routine.body = rewrite_all(routine.body, recording)
    return read(record)

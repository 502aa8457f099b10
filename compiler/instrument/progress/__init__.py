"""Generates the bots' heuristics: routines that measure the distance to each ending, and never affect play.

| Keyword | For a seat, its routine gives |
| `win`, `lose` | The gap, in points, to one way in which the team wins or loses |
| `wins` | The same for that seat alone. A game that has one is played between rivals |
| `margins` | For a loss that any one of several things can bring: the sum of their gaps |
| `standing`, `foes` | How the pieces that can be defeated stand; and those of them that no player controls |
| `targets` | The things that winning has yet to change |
| `verdicts` | How each scenario of the campaign has ended so far |
| `fields` | Every field that play changes |
| `spent` | The places in `fields` of those that no rule reads after the prompt in the check's message |
"""

from collections.abc import Iterable

from attrs import evolve

from rulewright.dsl.source import Span

from ... import ir
from ...analysis.fields import RUNTIME_FIELDS, written_in
from ...ir import read
from ...ir.code import Code
from ...ir.ops import Op
from ...ir.walk import Node, rewrite_all
from ...memo import as_before, memoised
from ...model import types
from ...stages.lowered import Check
from ...stages.wired import Wired
from .assets import lasting_cards, standings
from .gaps import Gap, things_of
from .gauges import add_gauges
from .goal_distance import GoalDistances
from .live_fields import LiveFields
from .preconditions import Precondition, Preconditions

# The share of the fields that must be spent, for a prompt to be listed.
_WORTH_FORGETTING = 0.25
# What it is worth to a seat to have finished while the others play on, and what it costs to have lost.
_OUT = 100_000


def with_progress(wired: Wired) -> Wired:
    program = wired.copy()
    code = program.code([program.entries["start"]])
    ways = Preconditions(program, code)
    if program.traced:
        add_gauges(program, ways)
    gap_to = memoised(_gap_to, program, ways)
    seat = ir.Local(program.declared.kind("Player").type, "seat")
    wanted: list[Gap] = []
    for ending in filter(program.declared.has_core, ("win", "lose", "wins", "finishes")):
        keyword = "wins" if ending == "finishes" else ending
        for at, way in enumerate(ways.to_ending(ending)):
            gap = gap_to((ending, at), way, seat, keyword != "lose")
            if gap.graded:
                _add(program, keyword, way.span, seat, gap.points)
                wanted += [gap] if keyword != "lose" else []
                if keyword == "lose" and gap.total:
                    _add(program, "margins", way.span, seat, gap.total)
    top, declared = program.declared.game.header.span, program.declared

    def happens(action: str) -> bool:
        return declared.has_core(action) and program.core_action(action).routine in code

    if happens("team win"):
        team = read(declared.kind("Player").fields["team"], seat)
        for at, way in enumerate(ways.to_ending("team win")):
            gap = gap_to(at, way, ir.Prim(team.type.present(), Op.NEED, (team,), ""), True)
            if gap.graded:
                _add(program, "wins", way.span, seat, gap.points)
    if happens("finish by score"):
        changed = (each.routine for each in program.checks if each.keyword == "score")
        scores = (ir.Apply(types.NUMBER, routine, None, (seat,)) for routine in changed)
        score = next(scores, read(program.declared.core_field("score"), seat))
        if declared.team_kind:
            score = ir.Apply(types.NUMBER, declared.core_value("side score"), ir.NOBODY, (seat,))
        _add(program, "wins", top, seat, ir.numeric(Op.MULTIPLY, ir.number(-10), score))
    elif any(map(happens, ("wins", "loses", "finishes"))) and all(
        each.keyword != "wins" for each in program.checks
    ):
        _add(program, "wins", top, seat, ir.number(0))
    for ending, seats, worth in (("loses", "losing seats", -_OUT), ("finishes", "finished seats", _OUT)):
        if happens(ending):
            is_out = ir.test(Op.IN, seat, read(declared.core_field(seats)))
            hint = ir.Prim(types.NUMBER, Op.IF, (is_out, ir.number(worth), ir.number(0)))
            _add(program, "hint", top, seat, hint)
    targets = things_of(wanted)
    if not any(each.keyword == "wins" for each in program.checks):
        for span, standing, foes in standings(program, ways, GoalDistances(program, ways)):
            _add(program, "standing", span, seat, standing)
            _add(program, "foes", span, seat, foes)
    if lasting := lasting_cards(program, seat):
        _add(program, "hint", top, seat, lasting)
    if targets is not None and program.declared.kind("Space").numbers:
        _add(program, "targets", top, seat, targets)
    if program.declared.things_of("Campaign"):
        _add(program, "verdicts", top, seat, _record_verdicts(program, code))
    _add_fields(program, program.code([program.entries["start"]]), seat)
    program.bodies |= as_before(
        {each: program.bodies[each] for each in program.bodies if each not in wired.bodies}
    )
    return program


def _gap_to(
    program: Wired, ways: Preconditions, _: object, way: Precondition, seat: ir.Expr, is_wanted: bool
) -> Gap:
    return GoalDistances(program, ways).of_ending(way, seat, is_wanted)


def _add(
    program: Wired, keyword: str, span: Span, seat: ir.Local, value: ir.Expr, messages: Iterable[str] = ("",)
) -> None:
    routine = ir.Routine(f"progress {keyword}", "", span, None, (seat,), value.type, fixed_signature=True)
    program.bodies[routine] = (ir.Return(span, value),)
    program.checks += [Check(keyword, message, routine) for message in messages]


def _add_fields(program: Wired, code: Code, seat: ir.Local) -> None:
    top = program.declared.game.header.span
    examples = program.code(step.routine for each in program.examples for step in each.steps if step.routine)
    written = written_in(code) | written_in(examples)
    always = {program.declared.core_field(name) for name in RUNTIME_FIELDS}
    fields = [field for field in program.fields if field in written]
    stored = (ir.stored(each) if each.kind else read(each) for each in fields)
    _add(program, "fields", top, seat, evolve(ir.record(*stored), type=types.RECORD))
    prompts: dict[tuple[int, ...], list[str]] = {}
    for prompt, needed in LiveFields(code, program.core_action("scenario").routine, fields).needed().items():
        spent = tuple(at for at, field in enumerate(fields) if field not in needed and field not in always)
        if len(spent) >= _WORTH_FORGETTING * len(fields):
            prompts.setdefault(spent, []).append(prompt)
    for spent, messages in prompts.items():
        _add(program, "spent", top, seat, ir.Const(types.list_of(types.NUMBER), spent), messages)


def _record_verdicts(program: Wired, code: Code) -> ir.Expr:
    """The next scenario may start with no decision in between, and that clears `verdict`."""
    verdict, scenario = program.declared.core_field("verdict"), program.core_action("scenario").routine
    record = program.add_bookkeeping("verdicts", types.list_of(verdict.type), lasting=True)

    def recording(node: Node) -> Node | ir.Body:
        if isinstance(node, ir.Call) and node.routine is scenario:
            return (node, ir.appended(node.span, record, read(verdict)))
        return node

    for routine, called in code.calls.items():
        if scenario in called:
            program.bodies[routine] = rewrite_all(code[routine], recording)
    return read(record)

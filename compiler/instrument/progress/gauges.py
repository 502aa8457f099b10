"""For the tables: how far each part of an objective has come, and the numbers that end the game.

A `goal`'s message has a thing that it is about, its scenario, its way to win, and the key of its words. Its
routine gives whether it is met; then any count of how many are to go, and of how many.

A `clock`'s message has the result, whether that comes at the mark or after it, and the number's owner; and
then its name and label on lines of their own.
For a seat, its routine gives the number, the mark that ends the game and whether it rises; or else nothing.
"""

from attrs import evolve

from ... import ir
from ...ir.ops import COMPARISONS, Op
from ...ir.walk import bare, conjuncts, contains_chance, free_locals, is_prim, nodes, statements, substitute
from ...lower.goals import GOAL
from ...model import Field, types
from ...model.types import NUMBER, Tag
from ...model.wordings import table_label
from ...stages.lowered import Check
from ...stages.signatures import ValueDef
from ...stages.wired import Wired
from .preconditions import Precondition, Preconditions

_ZERO, _ONE = ir.number(0), ir.number(1)
_NUMBERS = types.list_of(NUMBER)
_DEEPEST = 4
# What tells one node from another, apart from its children.
_SPELT_BY = ("op", "detail", "field", "routine", "value", "name")
_RESULTS = {"win": "won", "wins": "won", "lose": "lost", "loses": "lost"}


def add_gauges(program: Wired, ways: Preconditions) -> None:
    program.checks = [
        _gauged(program, ways, each) if each.keyword == GOAL else each for each in program.checks
    ]
    for ending in filter(program.declared.has_core, _RESULTS):
        for way in ways.to_ending(ending):
            _add_clock(program, way, _RESULTS[ending])


def _gauged(program: Wired, ways: Preconditions, goal: Check) -> Check:
    span, test, about = goal.routine.span, ir.Apply(types.TRUTH, goal.routine, None, ()), 0
    figures: list[ir.Expr] = [ir.Prim(NUMBER, Op.IF, (test, _ONE, _ZERO))]
    if whole := ways.opened(test):
        figures += _count_in(ways, whole, 0)
        named = (each for each in nodes([whole]) if isinstance(each, ir.Const) and each.type.tag is Tag.THING)
        about = next((each.value for each in named if each.value), 0)
    routine = ir.Routine(f"{goal.routine.name} so far", "", span, None, (), _NUMBERS, fixed_signature=True)
    program.bodies[routine] = (ir.Return(span, _listed(*figures)),)
    linked, (scenario, rest) = program.declared.linked, goal.message.split(" ", 1)
    return Check(GOAL, f"{linked(about)} {linked(int(scenario))} {rest}", routine)


def _count_in(ways: Preconditions, test: ir.Expr, depth: int) -> list[ir.Expr]:
    """How many are to go; and for a number that must rise, of how many."""
    match test:
        case ir.Apply() if depth < _DEEPEST and (opened := ways.opened(test)):
            return _count_in(ways, opened, depth + 1)
        case ir.Prim(op=Op.NOT, args=(ir.Prim(op=Op.SOME, args=(items,)),)) if items.type.item:
            return [ir.count(items)]
        case ir.Prim(op=Op.NOT, args=(ir.Query(op=Op.ANY) as query,)):
            return [ir.count(evolve(query, type=query.source.type, op=Op.WHERE))]
    match _threshold(test):
        case number, mark, True:
            return [ir.numeric(Op.SUBTRACT, mark, number), mark]
        case number, mark, False:
            return [ir.numeric(Op.SUBTRACT, number, mark)]
    return []


def _threshold(test: ir.Expr) -> tuple[ir.Expr, ir.Expr, bool] | None:
    """A number, the mark at which it passes the test, and whether it rises to that."""
    if not (is_prim(test, *COMPARISONS) and test.args[0].type == NUMBER) or test.op is Op.NE:
        return None
    number, mark = test.args
    if isinstance(number, ir.Const):
        return None
    if test.op in (Op.GT, Op.LT):
        mark = ir.numeric(Op.ADD if test.op is Op.GT else Op.SUBTRACT, mark, _ONE)
    return number, mark, test.op in (Op.GE, Op.GT) or (test.op is Op.EQ and mark != _ZERO)


def _add_clock(program: Wired, way: Precondition, result: str) -> None:
    """Only where one number decides it, in every scenario or in some."""
    scenario, seat = (
        program.declared.core_field("scenario"),
        ir.Local(program.declared.kind("Player").type, "seat"),
    )
    tests = [each for test in way.tests for each in conjuncts(test)]
    tests = (
        [substitute(each, {way.subject: seat}) for each in tests]
        if isinstance(way.subject, ir.Local)
        else tests
    )
    guards: list[ir.Expr] = [
        each for each in tests if is_prim(each, Op.EQ) and each.args[0] == ir.read(scenario)
    ]
    rest = [each for each in tests if each not in guards]
    found = _threshold(rest[0]) if len(rest) == 1 and set(free_locals(tuple(tests))) <= {seat} else None
    if found is None or (way.subject and not isinstance(way.subject, ir.Local)):
        return
    number, mark, rises = found
    shown = next((each for each in program.shown_values if _only_gives(program, each, number)), None)
    read = _read_by(program, number, seat) or ((shown, "0") if shown else None)
    if read is None or not _is_sure(program, way, read[0]):
        return
    target, owner = read
    guards += [ir.test(Op.GT, mark, _ZERO)] * rises
    figures = _listed(number, mark, _ONE if rises else _ZERO)
    routine = ir.Routine(f"clock {target.name}", "", way.span, None, (seat,), _NUMBERS, fixed_signature=True)
    value = ir.Prim(_NUMBERS, Op.IF, (ir.all_of(guards), figures, ir.blank(_NUMBERS)))
    program.bodies[routine] = (ir.Return(way.span, value),)
    named, owner = (shown, "0") if shown else (target, owner)
    phases = (each for each in program.actions if each.decl.line.starts("phase"))
    waits = any(
        each.routine is way.routine and each.stage == "after" for one in phases for each in one.clauses
    )
    message = (
        f"{result} {'after' if waits else 'at'} {owner}\n{named.name}\n{table_label(named.looks, named.name)}"
    )
    program.checks.append(Check("clock", message, routine))


def _read_by(program: Wired, number: ir.Expr, seat: ir.Local) -> tuple[Field | ValueDef, str] | None:
    """The game's own field or value, and whose it is: a thing's number, 0 for the game, or each seat's."""
    match bare(number):
        case ir.Read(field=field, owner=holder) if not (field.is_unlisted or field.is_bookkeeping):
            holder = holder and bare(holder, Op.FIRST_COPY)
            if holder is None or holder is seat or isinstance(holder, ir.Const):
                return field, "seat" if holder is seat else str(
                    program.declared.linked(getattr(holder, "value", 0))
                )
        case ir.Apply(routine=routine, args=()):
            values = (each for each in program.declared.values if each.routine is routine)
            return next(((each, "0") for each in values if not each.decl.in_library), None)
    return None


def _is_sure(program: Wired, way: Precondition, target: Field | ValueDef) -> bool:
    """Whether reaching the mark is enough. An action's test counts only if it moves the number."""
    if any(way.routine is each.routine for each in program.watchers):
        reads = [each for each in nodes(way.left_out) if isinstance(each, ir.Read | ir.Apply)]
        is_own = all(isinstance(each, ir.Read) and each.field.is_bookkeeping for each in reads)
        return is_own and not any(map(contains_chance, way.left_out))
    stores = (each for each in statements(program.bodies[way.routine]) if isinstance(each, ir.Store))
    is_a_rule = any(way.routine is each.routine for each in program.clauses())
    return not way.left_out and (is_a_rule or any(each.field is target for each in stores))


def _only_gives(program: Wired, value: ValueDef, number: ir.Expr) -> bool:
    """Whether the value is that very expression, written again."""
    match program.bodies[value.routine]:
        case (ir.Return(value=ir.Expr() as given),) if not value.routine.params:
            return _spelling(given) == _spelling(number)
    return False


def _spelling(value: ir.Expr) -> list[object]:
    return [getattr(node, name, None) for node in nodes([value]) for name in _SPELT_BY]


def _listed(*numbers: ir.Expr) -> ir.Expr:
    return ir.Prim(_NUMBERS, Op.LIST, numbers)

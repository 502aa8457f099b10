"""`as soon as morale is 0`: a number that moves by steps must not step over the one that a rule waits for."""

import re
from collections.abc import Iterator

from attrs import evolve, frozen

from rulewright.dsl.diagnostics import Mistake, Report
from rulewright.dsl.source import Span

from .. import ir
from ..ir.ops import Op
from ..ir.walk import bare, is_a_move, is_prim, nodes, statements
from ..model import Field, types
from ..model.types import Tag
from ..stages.lowered import Lowered
from .blocks import Blocks

_SIGNS = {1: Op.GE, -1: Op.LE}
_SUMS = (Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.SUM, Op.SAME)


@frozen
class _Step:
    """A line that moves a number up or down. `size` is None unless it is written out."""

    way: int
    size: int | None
    span: Span
    bound: ir.Expr | None = None


def guard_thresholds(program: Lowered, blocks: Blocks, report: Report) -> None:
    if program.watchers:
        _Thresholds(program, blocks, report).guard()


class _Thresholds:
    def __init__(self, program: Lowered, blocks: Blocks, report: Report) -> None:
        self.report = report
        self.program = program
        self.blocks = blocks
        self.steps: dict[Field, list[_Step]] = {}
        self.settings: dict[Field, list[ir.Expr]] = {}
        self.handfuls: list[ir.Do] = []
        for routine, node in blocks.played(ir.Store, ir.Do):
            is_in_play = routine not in blocks.only_in_setup
            if isinstance(node, ir.Store) and node.field.type == types.NUMBER:
                self._note(node, is_in_play)
            elif (
                is_in_play and is_a_move(node) and node.op is Op.PUT_ALL and not blocks.is_library(node.span)
            ):
                self.handfuls.append(node)
        self.seen: set[ir.Routine] = set()

    def _note(self, store: ir.Store, is_in_play: bool) -> None:
        value, bound = store.value, None
        match value:
            case ir.Prim(
                op=Op.LOWEST | Op.HIGHEST, args=(ir.Prim(op=Op.LIST, args=(moved, ir.Prim() as limit)),)
            ):
                value, bound = moved, nodes([limit])[-1]
        match value:
            case ir.Prim(op=Op.ADD | Op.SUBTRACT as op, args=(ir.Read(field=store.field), amount)) if (
                is_in_play
            ):
                size = amount.value if isinstance(amount, ir.Const) else None
                way = (1 if op is Op.ADD else -1) * (-1 if size and size < 0 else 1)
                step = _Step(
                    way, size and abs(size), store.span, bound if isinstance(bound, ir.Expr) else None
                )
                self.steps.setdefault(store.field, []).append(step)
            case _:
                self.settings.setdefault(store.field, []).append(store.value)

    def guard(self) -> None:
        for watcher in self.program.watchers:
            self._guard(watcher.routine, watcher.watched, watcher.routine.span, is_whole=True)

    def _guard(self, routine: ir.Routine, condition: ir.Expr, span: Span, is_whole: bool) -> None:
        changes: dict[int, ir.Expr] = {}
        for test, stands_alone in self._awaited(condition, is_whole):
            if isinstance(test, ir.Prim):
                with self.report.attempt():
                    changes[id(test)] = self._reached(test, stands_alone, span)
            for each in self._routines_behind(test):
                if each not in self.seen and not self.blocks.is_library(each.span):
                    self.seen.add(each)
                    for giving in statements(self.program.bodies[each]):
                        if isinstance(giving, ir.Return) and giving.value:
                            self._guard(each, giving.value, giving.span, stands_alone)
        if changes:
            self.blocks.rewrite(routine, lambda node: changes.get(id(node), node))

    def _awaited(self, test: ir.Expr, stands_alone: bool) -> Iterator[tuple[ir.Expr, bool]]:
        """The equalities and the game's own tests that may make the condition turn true."""
        match test:
            case ir.Prim(op=Op.AND | Op.OR | Op.SOME | Op.SAME):
                parts = [each for each in test.args if not _is_presence(each)]
                for part in parts:
                    yield from self._awaited(
                        part, stands_alone and (test.op is not Op.AND or len(parts) == 1)
                    )
            case ir.Query(op=Op.WHERE | Op.ANY):
                yield from self._awaited(test.body, stands_alone)
            case ir.Prim(op=Op.EQ, args=(left, _)) if left.type == types.NUMBER:
                yield test, stands_alone
            case ir.Apply() | ir.Read() if test.type == types.TRUTH:
                yield test, stands_alone

    def _routines_behind(self, test: ir.Expr) -> list[ir.Routine]:
        if isinstance(test, ir.Read) and test.field.is_routine:
            routine = self.program.declared.dispatchers[test.field]
        elif isinstance(test, ir.Apply):
            routine = test.routine
        else:
            return []
        return self.program.cases_of(routine) or [routine]

    def _reached(self, test: ir.Prim, stands_alone: bool, span: Span) -> ir.Expr:
        number, target = test.args[::-1] if isinstance(test.args[0], ir.Const) else test.args
        field = number.field if isinstance(number, ir.Read) else None
        steps = [step for step in self._steps_of(number) if step.bound != target]
        steps += [evolve(step, way=-step.way) for step in self._steps_of(target)]
        if target == ir.number(0) and self._runs_out(number):
            sinks = any(step.way < 0 for step in steps)
            return evolve(test, op=Op.LE, args=(number, target)) if sinks else test
        if leaps := [
            step
            for step in steps
            if step.size != 1 and (target != ir.number(0) or not is_prim(number, Op.COUNT))
        ]:
            doubt = _two_meanings(span, leaps[0], 1 if number is test.args[0] else -1)
            if stands_alone:
                raise doubt
            # Beside another condition, it more likely says how things stand than what is awaited.
            self.program.cautions.append(doubt)
            return test
        ways = {step.way for step in steps}
        if field and stands_alone and len(ways) == 1 and self._starts_short(field, target, *ways):
            # Single steps can pass it too, where nothing is checked between two of them.
            return evolve(test, op=_SIGNS[ways.pop()], args=(number, target))
        return test

    def _steps_of(self, number: ir.Expr) -> list[_Step]:
        match number:
            case ir.Read(field=field) if not field.is_routine:
                adding = (each.routine for each in self.program.modifiers[field] if each.stage == "add")
                changes = (
                    _modifier(node) for each in adding for node in statements(self.program.bodies[each])
                )
                return [*self.steps.get(field, []), *filter(None, changes)]
            case ir.Read() | ir.Apply():
                bodies = (self.program.bodies[each] for each in self._routines_behind(number))
                results = (body[0] for body in bodies if len(body) == 1)
                values = [each.value for each in results if isinstance(each, ir.Return) and each.value]
                return [step for each in values if not _calls_out(each) for step in self._steps_of(each)]
            case ir.Prim(op=Op.SUBTRACT, args=(left, right)):
                return self._steps_of(left) + [evolve(step, way=-step.way) for step in self._steps_of(right)]
            case ir.Prim(op=Op.COUNT, args=(things,)):
                ways = ((_changes_count(put, things), put.span) for put in self.handfuls)
                return [_Step(way, None, span) for way, span in ways if way]
            case ir.Prim(op=op) if op in _SUMS:
                return [step for arg in number.args for step in self._steps_of(arg)]
            case ir.Query(op=Op.EACH):
                return self._steps_of(number.body)
        return []

    def _runs_out(self, number: ir.Expr) -> bool:
        """Whether 0 is its floor, as with life, and not a point on its way up."""
        reads = (node for node in nodes([number]) if isinstance(node, ir.Read) and node.type == types.NUMBER)
        starts = (value or 0 for read in reads for value in self.program.starts.all_of(read.field))
        return not is_prim(number, Op.COUNT) and all(value >= 0 for value in starts)

    def _starts_short(self, field: Field, target: ir.Expr, way: int) -> bool:
        if not isinstance(target, ir.Const) or self.program.modifiers[field]:
            return False
        settings = self.settings.get(field, [])
        starts = [
            self.program.starts.default(field) or 0,
            *self.program.starts.given[field].values(),
            *(getattr(each, "value", None) for each in settings),
        ]
        return all(start is not None and (target.value - start) * way >= 0 for start in starts)


def _is_presence(test: ir.Expr) -> bool:
    """The test that a rule's own thing, or its scenario, is in play."""
    match test:
        case ir.Prim(op=Op.IN_PLAY):
            return True
        case ir.Prim(op=Op.EQ, args=(ir.Read(field=field), _)):
            return field.name in ("scenario", "campaign")
    return False


def _calls_out(value: ir.Expr) -> bool:
    return any(
        isinstance(node, ir.Apply) or (isinstance(node, ir.Read) and node.field.is_routine)
        for node in nodes([value])
    )


def _modifier(change: ir.Stmt) -> _Step | None:
    match change:
        case ir.Assign(value=ir.Prim(op=Op.ADD | Op.SUBTRACT as op, args=(_, amount))):
            size = abs(amount.value) if isinstance(amount, ir.Const) else None
            return _Step(1 if op is Op.ADD else -1, size, change.span)
    return None


def _changes_count(put: ir.Do, things: ir.Expr) -> int:
    """1 or -1 if the line moves several things into, or out of, a pile that is counted."""
    piles = {
        node.field for node in nodes([things]) if isinstance(node, ir.Read) and node.type.tag is Tag.PILE
    }
    moved, place, _ = put.args
    if is_prim(bare(moved), Op.CONTENTS) and place != ir.NOBODY:
        # A whole pile that is emptied passes no number on the way that anybody waits for.
        return int(isinstance(place, ir.Read) and place.field in piles)
    if isinstance(place, ir.Read) and place.field in piles:
        return 1
    return -int(any(isinstance(node, ir.Read) and node.field in piles for node in nodes([moved])))


def _two_meanings(span: Span, leap: _Step, side: int) -> Mistake:
    sign = ">=" if leap.way == side else "<="
    said = " ".join(span.text.split()).partition(": ")[0].removesuffix(":")
    places = list(re.finditer(r" is (?!(?:not|in|an?|exactly|like|empty|spare)\b)", said))
    reaching, landing = (
        f"`{said[: places[0].start()]} {words} {said[places[0].end() :]}`"
        if len(places) == 1
        else f"`{words}` for `is`"
        for words in (sign, "is exactly")
    )
    if len(places) == 1 and re.search(r" or -?\d+( or -?\d+)*$", said):
        subject, numbers = said[: places[0].start()], said[places[0].end() :].split(" or ")
        if all(re.fullmatch(r"-?\d+", each) for each in numbers):
            nearest = (max if sign == "<=" else min)(map(int, numbers))
            landings = (f"{subject.removeprefix('as soon as ')} is exactly {each}" for each in numbers)
            reaching = f"`{subject} {sign} {nearest}`"
            landing = f"`{subject} is exactly {numbers[0]} or {' or '.join(list(landings)[1:])}`"
    hint = f"If passing it counts too, write {reaching}.\nIf it must land there, write {landing}."
    also = [("It can move by more than 1 here.", leap.span)]
    return Mistake("jump", "This number can jump over the one that you are waiting for.", span, hint, also)

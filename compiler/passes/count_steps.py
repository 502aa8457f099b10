"""Inserts step counting, for the limit on steps, where enough work could be done to matter.

Each loop and routine gets two estimates of the work it does uncounted. The most that it could do
decides whether it must count at all, so the small loops that games spend their time in pay nothing.
It counts for what it is likely to do, so that an honest game isn't overcharged; but for no less than a
share of the most, so that an endless loop is soon stopped whatever it does.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import attrs
from attrs import evolve

from .. import ir
from ..analysis.call_graph import components
from ..analysis.list_lengths import ListLengths
from ..ir.code import Code, called_by
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..ir.walk import Node, children, has_trait, is_prim, rewrite_all
from ..memo import memoised
from ..model.types import TEXT
from ..stages.wired import Wired
from .list_costs import unmeasured_steps, weighed, within_the_limit

_MOST_UNCOUNTED = 50_000
# Later passes turn small loops over the board into tables, but not once they count.
_MOST_ON_A_BOARD = 4_000
# A routine that does more counts for itself, since its callers can't tell how often it really runs.
_MOST_PASSED_ON = 500
_WORK_IN_A_STEP = 40
# The most work that a step could stand for is this many times the likely.
_SLACK = 4
_LIKELY_LIST = 3
_A_FEW = 8
_LETTERS_IN_A_UNIT = 1_000
# Release 0.1.0 took no list of numbers to be longer.
_RELEASED_LIST = 100

_Loop = TypeVar("_Loop", ir.ForEach, ir.Query)


class _Cost(NamedTuple):
    most: int = 0
    likely: int = 0

    def plus(self, other: "_Cost") -> "_Cost":
        return _Cost(self.most + other.most, self.likely + other.likely)

    def times(self, other: "_Cost") -> "_Cost":
        return _Cost(self.most * other.most, self.likely * other.likely)


_NONE, _ONE, _RANKING = _Cost(), _Cost(1, 1), _Cost(6, 6)
# A `While` counts for itself.
_FREE = frozenset({ir.Const, ir.Local, ir.While, ir.Trace})


def count_steps(program: Wired, code: Code, lengths: ListLengths) -> Code:
    bodies, uncounted, called_early = {}, dict[ir.Routine, _Cost](), set[ir.Routine]()
    hidden_work, as_released = _hidden_work(program, code), program.declared.as_released
    metered = memoised(
        _metered, code, lengths, as_released, program.step_weight, hidden_work, uncounted, called_early
    )
    for group in components(code.calls):
        # Callees first, as far as a cycle allows. Those that are called too soon must count for themselves.
        for routine in reversed(group):
            called_early.update(each for each in code.calls[routine] if each not in uncounted)
            bodies[routine], uncounted[routine] = metered(routine)
    return code.replacing(bodies)


def _hidden_work(program: Wired, code: Code) -> dict[Op, int]:
    """The most that each of these could do beside going over its lists."""
    values = [node.value for node in code.of_class(ir.Const) if node.type.tag is TEXT.tag]
    texts = (field for field in program.fields if field.type == TEXT)
    values += [each for field in texts for each in program.starts.given[field].values()]
    return {
        Op.RESET: program.declared.kind("Thing").linked.stop // 16,
        Op.EQ: max(map(len, values), default=0) // _LETTERS_IN_A_UNIT,
    }


def _metered(*given: Any) -> tuple[ir.Body, _Cost]:
    *known, routine = given
    return _Meter(*known).metered(routine)


@attrs.frozen
class _Meter:
    code: Code
    lengths: ListLengths
    as_released: bool
    weight: int
    hidden_work: dict[Op, int]
    uncounted: dict[ir.Routine, _Cost]
    called_early: set[ir.Routine]
    # By its `id`, each loop's body and its work, which every loop around it needs again.
    _loops: dict[int, tuple[object, _Cost]] = attrs.Factory(dict)

    def metered(self, routine: ir.Routine) -> tuple[ir.Body, _Cost]:
        """With the work that it leaves for its callers to count."""
        body, cases = rewrite_all(self.code[routine], self._counting), self.code.cases(routine)
        work = self._work(body).plus(self._one_of(list(cases.values())))
        is_large = self._charge(work) > _MOST_PASSED_ON
        is_unseen = routine in self.called_early and self._charge(work) > 2 * _WORK_IN_A_STEP
        if not cases and (is_large or is_unseen):
            body = (ir.Do(routine.span, Op.WORK, (self._steps(work),)), *body)
            work = _NONE
        return body, work

    def _charge(self, work: _Cost) -> int:
        return work.likely if self.as_released else max(work.likely, work.most // _SLACK)

    def _steps(self, work: _Cost) -> ir.Const:
        return ir.number(self.weight * (1 + self._charge(work) // _WORK_IN_A_STEP))

    def _counting(self, node: Node) -> Node:
        node = _as_released(node) if self.as_released else within_the_limit(node, self.lengths)
        match node:
            case ir.Prim(op=Op.CAPPED_WITHIN, args=(ir.Query() as loop, depth)):
                return evolve(node, args=(self._counted(loop), depth))
            case ir.While():
                charge = ir.Do(node.span, Op.STEP, (self._steps(self._work((node.test, *node.body))),))
                return evolve(node, body=(charge, *node.body))
            case ir.ForEach():
                return self._counted(node)
            case ir.Query():
                return self._counted(node)
        return node

    def _counted(self, loop: _Loop) -> _Loop:
        source, each = loop.source, self._work_for_each(loop)
        free, charge = self._uncounted_turns(source, each), max(1, self._charge(each))
        if free.most == self.lengths.of(source):
            return loop
        if charge < _WORK_IN_A_STEP and is_prim(source, Op.NUMBERS):
            # Making the list has counted a step for each.
            return loop
        if free.most:
            return evolve(loop, source=weighed(source, max(1, _WORK_IN_A_STEP // charge), free.most))
        return evolve(loop, source=ir.derived(Op.COUNTED, source, self._steps(each)))

    def _uncounted_turns(self, items: ir.Expr, each: _Cost) -> _Cost:
        """A loop over a longer list counts for itself."""
        most = self.lengths.of(items)
        if _has_fixed_length(items):
            return _Cost(most, most) if most * each.most <= _MOST_UNCOUNTED else _NONE
        if self.as_released:
            held = items.type.held
            was_free = (len(held.linked) if held else _RELEASED_LIST) * each.most <= _MOST_UNCOUNTED
            most = most if was_free else 0
        elif most * each.most > (_MOST_ON_A_BOARD if _is_of_the_board(items) else _SLACK * _WORK_IN_A_STEP):
            most = min(most, _A_FEW) if self._charge(each) <= _WORK_IN_A_STEP else 0
        return _Cost(most, min(most, _LIKELY_LIST))

    def _work_for_each(self, loop: ir.ForEach | ir.Query) -> _Cost:
        if id(loop.body) not in self._loops:
            roots = loop.body if isinstance(loop, ir.ForEach) else (loop.body,)
            self._loops[id(loop.body)] = loop.body, self._work(roots)
        is_plain = isinstance(loop, ir.ForEach) or loop.op in (Op.WHERE, Op.EACH, Op.ANY)
        return self._loops[id(loop.body)][1].plus(_ONE if is_plain else _RANKING)

    def _work(self, roots: tuple[Node, ...]) -> _Cost:
        most = likely = 0
        waiting = [*roots]
        while waiting:
            node = waiting.pop()
            if node.__class__ in _FREE:
                continue
            if isinstance(node, ir.Prim | ir.Do):
                own = self._hidden_in(node) + isinstance(node, ir.Do), int(isinstance(node, ir.Do))
                waiting += node.args
            elif isinstance(node, ir.ForEach | ir.Query):
                each = self._work_for_each(node)
                own = self._uncounted_turns(node.source, each).times(each)
                waiting.append(node.source)
            elif isinstance(node, ir.If):
                one, other = self._work(node.then), self._work(node.otherwise)
                own = 1 + max(one.most, other.most), 1 + (one.likely + other.likely) // 2
                waiting.append(node.test)
            else:
                own = _ONE if isinstance(node, ir.Stmt | ir.Apply) else _NONE
                own = own.plus(self._one_of(called)) if (called := called_by(node)) else own
                waiting += children(node)
            most, likely = most + own[0], likely + own[1]
        return _Cost(most, likely)

    def _hidden_in(self, node: ir.Prim | ir.Do) -> int:
        hidden = self.hidden_work[Op.RESET] if node.op is Op.RESET else 0
        if node.op in (Op.EQ, Op.NE) and node.args[0].type.tag is TEXT.tag:
            hidden = self.hidden_work[Op.EQ]
        return hidden + round(_WORK_IN_A_STEP * unmeasured_steps(node, self.lengths))

    def _one_of(self, routines: Sequence[ir.Routine]) -> _Cost:
        if not routines:
            return _NONE
        amounts = [self.uncounted.get(routine, _NONE) for routine in routines]
        return _Cost(max(each.most for each in amounts), sum(each.likely for each in amounts) // len(amounts))


def _has_fixed_length(items: ir.Expr) -> bool:
    match items:
        case ir.Const() | ir.Prim(op=Op.NUMBERS, args=(ir.Const(), ir.Const())):
            return True
        case ir.Prim(detail=ir.Table() as table):
            return _has_fixed_length(table.value)
        case ir.Prim(op=Op.COUNTED | Op.WEIGHED | Op.CAPPED | Op.REVERSED, args=(source, *_)):
            return _has_fixed_length(source)
        case ir.Query(op=Op.EACH, source=source):
            return _has_fixed_length(source)
    return has_trait(items, Trait.FIXED_LENGTH)


def _is_of_the_board(items: ir.Expr) -> bool:
    if isinstance(items, ir.Query):
        return _is_of_the_board(items.source)
    return has_trait(items, Trait.BOARD_SIZED)


def _as_released(node: Node) -> Node:
    """Only a list that was added to an item at a time had a limit."""
    match node:
        case ir.Assign(value=ir.Prim(op=Op.JOIN) as longer) | ir.Store(value=ir.Prim(op=Op.JOIN) as longer):
            return evolve(node, value=ir.derived(Op.CAPPED, longer))
        case ir.Prim(op=Op.JOIN, args=(_, added)) if not _has_fixed_length(added):
            return weighed(node, 1)
    return node

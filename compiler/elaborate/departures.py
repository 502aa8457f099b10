"""Runs bookkeeping just before a thing leaves play, or comes into it."""

from functools import partial

from attrs import evolve

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node, is_a_move
from ..model import Kind, types
from ..model.types import Tag
from ..stages.lowered import Lowered
from .blocks import Blocks

# Statements about `thing`, each for some kinds.
Steps = list[tuple[list[Kind], ir.Body]]


class Departures:
    """Other steps add to `leaving`. Nothing that these note shows until the thing has moved."""

    def __init__(self, program: Lowered) -> None:
        self.program = program
        self.span = program.declared.game.header.span
        self.thing = ir.Local(program.declared.kind("Thing").type, "thing")
        self.actor = program.declared.new_actor()
        self.leaving: Steps = []
        self.entering: Steps = []

    def follow(self, blocks: Blocks) -> None:
        self._end_lasting_rules()
        if self.leaving:
            self._leaves = self._routine("about to leave play", self.leaving)
            self._enters = self._routine("about to enter play", self.entering)
            for routine in blocks.holding(is_a_move, ir.Do):
                blocks.rewrite_statements(routine, partial(self._followed, routine.actor or ir.NOBODY))

    def _routine(self, name: str, steps: Steps) -> ir.Routine:
        routine = self.program.add_routine(name, "", self.program.declared.game.header, (self.thing,))
        routine.actor = self.actor
        for kinds, body in steps:
            tests: list[ir.Expr] = [ir.test(Op.IS_A, self.thing, detail=kind) for kind in kinds]
            self.program.bodies[routine] += (ir.If(self.span, ir.any_of(tests), body),)
        return routine

    def _end_lasting_rules(self) -> None:
        span, thing = self.span, self.thing
        for each in self.program.attachments:
            entry = ir.Local(types.RECORD, "entry")
            pair = ir.record(ir.slot(entry, 1, types.NUMBER), thing)
            for steps, field, test in (
                (self.leaving, each.left, ir.YES),
                (self.entering, each.back, ir.test(Op.IN, pair, read(each.left))),
            ):
                is_new = ir.all_of([test, ir.negated(ir.test(Op.IN, pair, read(field)))])
                noting = ir.If(span, is_new, (ir.appended(span, field, pair),))
                steps.append(([each.kind], (ir.ForEach(span, entry, read(each.entries), (noting,)),)))

    def _followed(self, actor: ir.Expr, put: Node) -> Node | ir.Body:
        if not is_a_move(put):
            return put
        span, enters = put.span, leads_into_play(put.args[1])
        moved = put.args[0].type.element or put.args[0].type
        may_leave = enters is not True and _concerns(self.leaving, moved)
        may_enter = enters is not False and _concerns(self.entering, moved)
        if not (may_leave or may_enter):
            return put
        naming, things = ir.named(span, "moved", put.args[0])
        placing, place = ir.named(span, "place", put.args[1]) if enters is None else ((), put.args[1])
        one = things if put.op is Op.PUT else ir.Local(moved, "it")
        is_in, goes_in = ir.test(Op.IN_PLAY, one), ir.test(Op.IS_PLAY_AREA, place)
        leaves = ir.all_of([is_in, ir.negated(goes_in) if enters is None else ir.YES])
        comes = ir.all_of([ir.negated(is_in), goes_in if enters is None else ir.YES])
        noting: ir.Body = tuple(
            ir.If(span, test, (ir.Call(span, routine, actor, (one,)),))
            for may, test, routine in ((may_leave, leaves, self._leaves), (may_enter, comes, self._enters))
            if may
        )
        if isinstance(one, ir.Local) and one is not things:
            noting = (ir.ForEach(span, one, things, noting),)
        return (*naming, *placing, *noting, evolve(put, args=(things, place, put.args[2])))


def _concerns(steps: Steps, moved: types.Type) -> bool:
    return any(types.overlap(moved, kind.type) for kinds, _ in steps for kind in kinds)


def leads_into_play(place: ir.Expr) -> bool | None:
    """None for a pile that is known only in play."""
    if place.type.tag is not Tag.PILE:
        return place != ir.NOBODY
    return "in play" in place.field.flags if isinstance(place, ir.Read) else None

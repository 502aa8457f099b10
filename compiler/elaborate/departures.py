"""Runs bookkeeping just before a thing leaves play, or comes into it."""

from functools import partial
from typing import TypeGuard

from attrs import evolve

from .. import ir, types
from ..model import Kind, Program, read
from ..types import TRUTH
from ..walk import Node
from .blocks import Blocks


class Departures:
    """Other steps add statements about `thing`, each for the kind that it concerns."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.span = program.game.header.span
        self.thing = ir.Local(program.kind("Thing").type, "thing")
        self.actor = program.new_actor()
        self.leaving: list[tuple[Kind, ir.Body]] = []
        self.entering: list[tuple[Kind, ir.Body]] = []

    def follow(self, blocks: Blocks) -> None:
        self._end_lasting_rules()
        if not self.leaving:
            return
        program, span, thing = self.program, self.span, self.thing
        things, enters = ir.Local(types.list_of(thing.type), "things"), ir.Local(TRUTH, "enters")
        self._routine = program.add_routine(
            "cross into or out of play", "", program.game.header, (things, enters)
        )
        self._routine.actor = self.actor
        steps = ir.If(span, enters, self._for_kinds(self.entering), self._for_kinds(self.leaving))
        crosses = ir.test("!=", ir.test("in_play", thing), enters)
        self._routine.body = (ir.ForEach(span, thing, things, (ir.If(span, crosses, (steps,)),)),)
        for routine in blocks.holding(is_a_move):
            blocks.rewrite_statements(routine, partial(self._followed, routine.actor or ir.NOBODY))

    def _for_kinds(self, steps: list[tuple[Kind, ir.Body]]) -> ir.Body:
        return tuple(ir.If(self.span, ir.test("is_a", self.thing, detail=kind), body) for kind, body in steps)

    def _end_lasting_rules(self) -> None:
        span, thing = self.span, self.thing
        for each in self.program.attachments:
            entry = ir.Local(types.RECORD, "entry")
            pair = ir.record(ir.slot(entry, 1, types.NUMBER), thing)
            for steps, field, test in (
                (self.leaving, each.left, ir.YES),
                (self.entering, each.back, ir.test("in", pair, read(each.left))),
            ):
                is_new = ir.all_of([test, ir.negated(ir.test("in", pair, read(field)))])
                noting = ir.If(span, is_new, (ir.Store(span, field, None, ir.with_item(read(field), pair)),))
                steps.append((each.kind, (ir.ForEach(span, entry, read(each.entries), (noting,)),)))

    def _followed(self, actor: ir.Expr, put: Node) -> Node | ir.Body:
        if not is_a_move(put):
            return put
        span, (things, place, _) = put.span, put.args
        enters = leads_into_play(place)
        concerned = self.entering if enters else self.leaving
        moved = things.type.element or things.type
        if not any(types.overlap(moved, kind.type) for kind, _ in concerned):
            return put
        naming = []
        for at, part in enumerate(put.args[:2]):
            if not isinstance(part, ir.Local | ir.Const):
                naming.append(ir.Assign(span, local := ir.Local(part.type, ("moved", "place")[at]), part))
                put = evolve(put, args=(*put.args[:at], local, *put.args[at + 1 :]))
        things, place, _ = put.args
        into_play = ir.test("is_play_area", place) if enters is None else ir.Const(TRUTH, enters)
        if put.op == "put":
            crosses: ir.Expr = ir.test("!=", ir.test("in_play", things), into_play)
            things = ir.Prim(types.list_of(things.type), "list", (things,))
        else:
            item = ir.Local(moved, "it")
            crosses = ir.Query(TRUTH, "any", item, things, ir.test("!=", ir.test("in_play", item), into_play))
        followed = ir.Hold(span, (ir.Call(span, self._routine, actor, (things, into_play)), put))
        return (*naming, ir.If(span, crosses, (followed,), (put,)))


def is_a_move(node: Node) -> TypeGuard[ir.Do]:
    return isinstance(node, ir.Do) and node.op in ("put", "put_all")


def leads_into_play(place: ir.Expr) -> bool | None:
    """None for a pile that is known only in play."""
    if place.type.tag != "pile":
        return place != ir.NOBODY
    return "in play" in place.field.flags if isinstance(place, ir.Read) else None

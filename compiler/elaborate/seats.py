"""Seats that leave play. In a game where none can, `Player` stays a fixed list."""

from functools import partial

from attrs import evolve

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node, contains, is_a_move
from ..model import types
from ..phrases.overloads import is_every
from ..stages.lowered import Lowered
from ..stages.things import members
from .blocks import Blocks
from .verdicts import LEAVINGS


def follow_seats(program: Lowered, blocks: Blocks) -> None:
    seats = _Seats(program, blocks)
    if seats.unseat_the_removed() or blocks.does(*LEAVINGS):
        for routine in blocks.holding(seats.is_about_seats, ir.ForEach, ir.Prim):
            blocks.rewrite(routine, seats.without_the_absent)
        seated = members(seats.player)
        program.tell_the_runtime("seats", ir.derived(Op.WITHOUT, seated, seats.absent))


class _Seats:
    def __init__(self, program: Lowered, blocks: Blocks) -> None:
        self.program = program
        self.blocks = blocks
        self.player = program.declared.kind("Player")
        self.absent = read(program.declared.core_field("absent seats"))
        # A name for any thing may hold a seat, if one acts or is handed to an action as a thing.
        calls = (call for _, call in blocks.each(ir.Call) if not blocks.is_library(call.span))
        self.seat_kinds = self.player.lineage if any(map(self._hands_on_a_seat, calls)) else [self.player]

    def _hands_on_a_seat(self, call: ir.Call) -> bool:
        given = zip((call.actor, *call.args), (call.routine.actor, *call.routine.params), strict=False)
        return any(arg and part and arg.type.kind is self.player is not part.type.kind for arg, part in given)

    def unseat_the_removed(self) -> bool:
        """A game that puts its seats on the board means the board by `remove ... from play`."""
        moves = (node for _, node in self.blocks.each(ir.Do) if is_a_move(node))
        if any(put.args[0].type.held is self.player and put.args[1] != ir.NOBODY for put in moves):
            return False
        routines = self.blocks.holding(self._may_unseat, ir.Do)
        for routine in routines:
            self.blocks.rewrite_statements(routine, partial(self._unseating, routine.actor or ir.NOBODY))
        return bool(routines)

    def _may_unseat(self, node: Node) -> bool:
        return is_a_move(node) and node.args[1] == ir.NOBODY and node.args[0].type.held in self.seat_kinds

    def _unseating(self, actor: ir.Expr, put: Node) -> Node | ir.Body:
        if not isinstance(put, ir.Do) or not self._may_unseat(put):
            return put
        span, seat = put.span, ir.Local(self.player.type, "seat")
        removed = ir.Local(put.args[0].type, "removed")
        things = (
            removed if put.op is Op.PUT_ALL else ir.Prim(types.list_of(removed.type), Op.LIST, (removed,))
        )
        is_seat = ir.test(Op.IS_A, seat, detail=self.player)
        leaving = ir.Call(span, self.program.core_action("retirement").routine, actor, (seat,))
        return (
            ir.Assign(span, removed, put.args[0]),
            evolve(put, args=(removed, *put.args[1:])),
            ir.ForEach(span, seat, things, (ir.If(span, is_seat, (leaving,)),)),
        )

    def is_about_seats(self, node: Node) -> bool:
        if isinstance(node, ir.ForEach):
            return node.item.type.kind is self.player
        return isinstance(node, ir.Prim) and (node.op is Op.PLAYER_AFTER or node.detail is self.player)

    def without_the_absent(self, node: Node) -> Node | ir.Body:
        match node:
            case ir.Prim(op=Op.MEMBERS, detail=self.player):
                return ir.derived(Op.WITHOUT, node, self.absent)
            case ir.Prim(args=(ir.Prim(op=Op.WITHOUT, args=(seated, self.absent)),)) if is_every(node):
                return evolve(node, args=(seated,))
            case ir.Prim(op=Op.PLAYER_AFTER):
                return ir.Apply(
                    node.type, self.program.declared.core_value("seat in play after"), ir.NOBODY, node.args
                )
            case ir.ForEach() if self._gives_turns(node):
                return self._without_leavers(node)
        return node

    def _gives_turns(self, loop: ir.ForEach) -> bool:
        is_written = loop.span.text.casefold().startswith("for") and not self.blocks.is_library(loop.span)
        is_of_seats = loop.item.type.kind is self.player and not is_every(loop.source)
        return is_written and is_of_seats and contains(loop.body, ir.Call, ir.Ask)

    def _without_leavers(self, loop: ir.ForEach) -> ir.Body:
        """A seat that leaves play before its turn in the loop has no turn."""
        seat, earlier = loop.item, ir.Local(self.absent.type, "absent before")
        stays = ir.any_of([ir.negated(ir.test(Op.IN, seat, self.absent)), ir.test(Op.IN, seat, earlier)])
        guarded = evolve(loop, body=(ir.If(loop.span, stays, loop.body),))
        return (ir.Assign(loop.span, earlier, self.absent), guarded)

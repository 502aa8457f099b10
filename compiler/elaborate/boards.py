"""Makes the built-in board operations heed edges, big figures and boards that grow.

The libraries say how, in values of their own; each sees the plain operations itself.
"""

from typing import Any

from attrs import evolve

from .. import ir
from ..ir.ops import Op
from ..ir.walk import Change, Node, contains_chance, is_a_move, is_prim
from ..model import types
from ..stages.declarations import Declarations
from ..stages.lowered import Lowered
from ..stages.things import kind_in, members
from .blocks import Blocks

_WHEN_GROWING = {
    **dict.fromkeys((Op.NEIGHBOURS, Op.SIDES, Op.WITHIN, Op.MARKED, Op.EDGES, Op.EDGES_OF), "built ones"),
    **dict.fromkeys((Op.NEXT, Op.SPACE_AT), "built one"),
    Op.RAY: "built stretch",
    Op.LINES: "built lines",
}
_OF_A_STEP = {"cost for to step": "dearest cost", "points needed for to step": "most points needed"}
_AROUND = {Op.NEIGHBOURS: "surroundings", Op.SIDES: "flanks"}


def follow_boards(program: Lowered) -> bool:
    """Gives whether the game has big figures."""
    if not program.declared.uses("boards"):
        return False
    boards, blocks = _Boards(program.declared), Blocks(program)
    changes: dict[str, Change] = {"": boards.of_kinds}
    has_big_figures = program.declared.uses("figures") and _has_big_figures(program, blocks)
    if program.declared.uses("figures"):
        changes["figures"] = boards.of_figures if has_big_figures else boards.footing
    if program.declared.uses("tiles"):
        changes["tiles"] = boards.of_growth
    for routine in [*program.bodies]:
        unit = blocks.unit_at(routine.span)
        for library, change in changes.items():
            if routine is not program.lay and (unit.sort, unit.name) != ("library", library):
                blocks.rewrite(routine, change)
    if has_big_figures:
        thing = ir.Local(program.declared.kind("Thing").type, "thing")
        program.tell_the_runtime("covers", boards.ground_under(thing), thing)
    if any(blocks.calls_to(program.core_action("clearing"))):
        _fill_in_restoring(program, blocks)
    return has_big_figures


def _fill_in_restoring(program: Lowered, blocks: Blocks) -> None:
    """Gives a space the starting value of each field that any rule sets."""
    declared, action = program.declared, program.core_action("restoring")
    span, (here,), space = action.routine.span, action.routine.params, declared.kind("Space")
    for field in dict.fromkeys(store.field for _, store in blocks.each(ir.Store)):
        if field.kind is None or not (field.kind.is_a(space) or space.is_a(field.kind)):
            continue
        owners: dict[Any, list[int]] = {}
        for number in range(max(field.kind.first, space.first), field.kind.end):
            owners.setdefault(program.starts.of(field, number), []).append(number)
        # The commonest value is for all the rest.
        values, body = sorted(owners, key=lambda each: -len(owners[each])), ir.Body()
        for value in values:
            owner = ir.retyped(here, field.kind.type)
            store = (ir.Store(span, field, owner, ir.Const(field.type, value)),)
            those = ir.Const(types.list_of(space.type), tuple(owners[value]))
            body = (ir.If(span, ir.test(Op.IN, here, those), store, body),) if body else store
        action.body += ir.when(span, ir.test(Op.IS_A, here, detail=field.kind), body)


def _has_big_figures(program: Lowered, blocks: Blocks) -> bool:
    shape = program.declared.kind("Figure").fields["shape"]
    return blocks.may_be_set(shape) or bool(program.starts.given[shape])


class _Boards:
    def __init__(self, declared: Declarations) -> None:
        self._declared = declared
        self._space, self._edge = declared.kind("Space"), declared.kind("Edge")
        self._spaces = types.list_of(self._space.type)
        pairs = _OF_A_STEP.items() if declared.uses("figures") else ()
        self._dearest = {
            declared.library_value("paths", plain): declared.library_value("figures", dearest)
            for plain, dearest in pairs
        }

    def of_kinds(self, node: Node) -> Node:
        """A kind of place or edge lists those of the boards in use."""
        kind = kind_in(node)
        if kind is None or kind is self._space or not kind.is_a(self._space):
            return node
        if kind is self._declared.kind("Corner"):
            return ir.Prim(types.list_of(kind.type), Op.CORNERS)
        among = self._edge if kind.is_a(self._edge) else self._space
        every = ir.Prim(types.list_of(among.type), Op.EDGES) if among is self._edge else members(among)
        item = ir.Local(among.type, "it")
        wanted = ir.test(Op.IS_A, item, detail=kind)
        return every if kind is among else ir.Query(kind.list_type, Op.WHERE, item, every, wanted)

    def of_figures(self, node: Node) -> Node | ir.Body:
        match node:
            case ir.Prim(op=Op.DISTANCE, args=ends) if any(map(self._is_of_a_figure, ends)):
                return self._apply("figures", "gap between and", *map(self._ground, ends))
            case ir.Prim(op=Op.NEAREST, args=(start, marks)) if self._is_of_a_figure(start):
                return self._apply("figures", "gap between and", self._ground(start), marks)
            case ir.Prim(op=op, args=(centre,)) if op in _AROUND and self._is_of_a_figure(centre):
                return self._apply("figures", _AROUND[op], self._ground(centre))
            case ir.Prim(op=Op.CONTENTS, args=(place,)) if self._is_a_space(place) and not contains_chance(
                place
            ):
                return ir.derived(Op.JOIN, node, self._apply("figures", "overhanging", place))
            case ir.Apply(routine=routine) if routine in self._dearest:
                return evolve(node, routine=self._dearest[routine])
            case ir.Prim(op=Op.IS_MODIFIED, args=(ir.Apply(routine=routine),)) if (
                routine in self._dearest.values()
            ):
                return ir.YES
        return self.footing(node)

    def footing(self, node: Node) -> Node | ir.Body:
        if not (isinstance(node, ir.Do) and node.op is Op.PUT and self._is_a_space(node.args[1])):
            return node
        if node.span.source.name.startswith("std/") or not self._may_be(node.args[0], "Figure"):
            return node
        put, check = ir.Local(node.args[0].type, "figure"), self._declared.core_action("footing").routine
        return (
            ir.Assign(node.span, put, node.args[0]),
            evolve(node, args=(put, *node.args[1:])),
            ir.Call(node.span, check, ir.NOBODY, (put,)),
        )

    def of_growth(self, node: Node) -> Node | ir.Body:
        if isinstance(node, ir.Prim) and (node.op in _WHEN_GROWING or kind_in(node) is self._space):
            return ir.retyped(self._apply("tiles", _WHEN_GROWING.get(node.op, "built ones"), node), node.type)
        if isinstance(node, ir.Do) and is_a_move(node) and self._is_a_space(node.args[1]):
            place = ir.Local(node.args[1].type, "place")
            return (
                ir.Assign(node.span, place, node.args[1]),
                ir.Store(node.span, self._space.fields["laid"], place, ir.YES),
                evolve(node, args=(node.args[0], place, node.args[2])),
            )
        return node

    def ground_under(self, thing: ir.Expr) -> ir.Expr:
        return self._apply("figures", "ground under", thing)

    def _apply(self, library: str, name: str, *args: ir.Expr) -> ir.Expr:
        return ir.apply(self._declared.library_value(library, name), args)

    def _is_a_space(self, place: ir.Expr) -> bool:
        return place.type.tag is types.Tag.THING and place.type.of.is_a(self._space)

    def _may_be(self, thing: ir.Expr, name: str) -> bool:
        return types.overlap(thing.type, self._declared.kind(name).type)

    def _is_of_a_figure(self, space: ir.Expr) -> bool:
        return is_prim(space, Op.LOCATION) and self._may_be(space.args[0], "Figure")

    def _ground(self, space: ir.Expr) -> ir.Expr:
        if isinstance(space, ir.Prim) and self._is_of_a_figure(space) and not contains_chance(space):
            return self._apply("figures", "ground", space.args[0], space)
        return ir.Prim(self._spaces, Op.LIST, (space,))

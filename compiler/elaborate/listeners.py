"""Whose rules hear an action end, and what `simultaneously` does to that.

Lowering marks the test that a rule's own thing is in play. Here it is widened to the things that were in
play when the action began, and to those that have left play inside a `simultaneously` block.
"""

from functools import partial, reduce

from attrs import evolve

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node, is_a_move, is_prim, nodes, rewrite_statements
from ..model import Field, Kind, types
from ..model.types import TRUTH, Tag
from ..stages.lowered import Action, Lowered
from .blocks import Blocks
from .departures import Departures
from .last_values import LastValues


def keep_listeners(program: Lowered, blocks: Blocks, departures: Departures) -> None:
    listeners = _Listeners(program, blocks, departures)
    listeners.hold_through_blocks()
    listeners.fall_together()
    last_values = LastValues(program, blocks, departures)
    for action in program.actions:
        if action.decl.line.starts("action"):
            listeners.hear_out(action, last_values.watched_by(action))


def pass_listeners(program: Lowered) -> None:
    """Comes last, since it gives the clauses that are told their listeners new routines."""
    longer: dict[ir.Routine, ir.Routine] = {}
    for clause in (each for action in program.actions for each in action.clauses):
        if clause.listeners is not None:
            old = clause.routine
            longer[old] = clause.routine = evolve(old, params=(*old.params, clause.listeners))
    program.bodies = {longer.get(routine, routine): body for routine, body in program.bodies.items()}


def _holders_in(found: list[Node]) -> list[ir.Prim]:
    """The marked tests. Each has in its `detail` the things that may hold the rule."""
    return [node for node in found if isinstance(node, ir.Prim) and node.op is Op.IN_PLAY and node.detail]


class _Listeners:
    def __init__(self, program: Lowered, blocks: Blocks, departures: Departures) -> None:
        self.program, self.declared = program, program.declared
        self.blocks = blocks
        self.departures = departures
        self.things = program.declared.kind("Thing").list_type
        self.at_once = program.add_bookkeeping("acting at once", TRUTH)
        self.lingering = program.add_bookkeeping("left play at once", self.things)
        self.waits = program.add_bookkeeping("after rules wait", TRUTH)
        self.lingering_kinds: list[Kind] = []
        self.fallen: Field | None = None

    def hold_through_blocks(self) -> None:
        blocks, program = self.blocks, self.program
        routines = blocks.holding(blocks.is_simultaneous, ir.Hold)
        reached = blocks.reached_from(routines)
        for routine in filter(reached.__contains__, list(blocks.found)):
            if tests := _holders_in(blocks.found[routine]):
                self._widen(routine, read(self.lingering))
                self.lingering_kinds += [test.args[0].type.of for test in tests]
        thing, span = self.departures.thing, program.declared.game.header.span
        noting = ir.appended(span, self.lingering, thing)
        if kinds := list(dict.fromkeys(self.lingering_kinds)):
            is_new = ir.all_of([read(self.at_once), ir.negated(ir.test(Op.IN, thing, read(self.lingering)))])
            self.departures.leaving.append((kinds, (ir.If(span, is_new, (noting,)),)))
            self.lingering.most_items = len({each for kind in kinds for each in kind.numbers})
        for routine in routines:
            blocks.rewrite_statements(routine, self._block)

    def fall_together(self) -> None:
        """An `as soon as` clause fires for one thing after another, and those that it has taken out of
        play hear what it does to the rest. So the order of declaration changes nothing."""
        blocks, program = self.blocks, self.program
        scans = [
            each.routine
            for each in program.watchers
            if isinstance(program.bodies[each.routine][1], ir.ForEach)
        ]
        hearing = {
            each.routine for action in program.actions for each in action.clauses if each.stage == "after"
        }
        for routine in scans:
            reached = blocks.reached_from([routine])
            rules = (each for each in blocks.found if each in hearing and each in reached)
            sources = [test.detail_as(ir.Expr) for each in rules for test in _holders_in(blocks.found[each])]
            if sources and any(each in reached for each in blocks.holding(is_a_move, ir.Do)):
                blocks.rewrite_statements(routine, partial(self._firing, program.bodies[routine][0], sources))

    def _firing(self, start: ir.Stmt, sources: list[ir.Expr], node: Node) -> Node:
        assert isinstance(start, ir.Assign)
        span, fired = start.span, start.local
        if not (isinstance(node, ir.If) and node.then[:1] == (ir.Assign(span, fired, ir.YES),)):
            return node
        if self.fallen is None:
            self.fallen = self.program.add_bookkeeping("fell together", self.things)
            self.standing = self.program.add_bookkeeping("stood together", self.things)
            self.fallen.most_items = self.standing.most_items = self.declared.kind("Space").linked.start
        item = ir.Local(self.declared.kind("Thing").type, "it")
        in_play = ir.test(Op.IN_PLAY, item)
        standing = ir.Query(self.things, Op.WHERE, item, self._joined(sources), in_play)
        fallen = ir.Query(self.things, Op.WHERE, item, read(self.standing), ir.negated(in_play))
        noting = ir.If(
            span,
            fired,
            (ir.Store(span, self.fallen, None, fallen),),
            (ir.Store(span, self.standing, None, standing),),
        )
        block = ir.with_cleanup(span, node.then[1:], (ir.cleared(span, self.fallen),))
        return evolve(node, then=(noting, node.then[0], *block))

    def _joined(self, lists: list[ir.Expr]) -> ir.Expr:
        distinct = [each for at, each in enumerate(lists) if each not in lists[:at]]
        return reduce(lambda one, other: ir.Prim(self.things, Op.JOIN, (one, other)), distinct)

    def hear_out(self, action: Action, watched: list[ir.Expr]) -> None:
        """`watched` are the parts whose last values its rules may read."""
        sources: list[ir.Expr] = [
            ir.Prim(self.things, Op.ONE_OR_NONE, (part,)) for part in watched if part.type.tag is Tag.THING
        ]
        sources += [ir.retyped(part, self.things) for part in watched if part.type.tag is Tag.LIST]
        for clause in action.clauses:
            if clause.stage == "after" and (tests := _holders_in(self.blocks.found[clause.routine])):
                heard = ir.Local(self.things, "heard by")
                self._widen(clause.routine, heard)
                action.clauses = tuple(
                    evolve(each, listeners=heard) if each is clause else each for each in action.clauses
                )
                sources += [test.detail_as(ir.Expr) for test in tests if test.detail not in sources]
        if sources:
            item = ir.Local(self.declared.kind("Thing").type, "it")
            gone = filter(None, [self.lingering if self.lingering_kinds else None, self.fallen])
            is_live = ir.any_of(
                [ir.test(Op.IN_PLAY, item), *(ir.test(Op.IN, item, read(each)) for each in gone)]
            )
            action.listeners = ir.Query(self.things, Op.WHERE, item, self._joined(sources), is_live)

    def _widen(self, routine: ir.Routine, also: ir.Expr) -> None:
        def widened(node: Node) -> Node:
            if isinstance(node, ir.Prim) and _holders_in([node]):
                return ir.any_of([node, ir.test(Op.IN, node.args[0], also)])
            return node

        if all(watcher.routine is not routine for watcher in self.program.watchers):
            self.blocks.rewrite(routine, widened)

    def _block(self, hold: Node) -> Node:
        if not self.blocks.is_simultaneous(hold):
            return hold
        span, start, finish = hold.span, list[ir.Stmt](), list[ir.Stmt]()

        def in_step(node: Node) -> Node | ir.Body:
            if isinstance(node, ir.ForEach) and _is_an_open_pile(node.source):
                return evolve(node, source=ir.derived(Op.SORTED_UNIQUE, node.source))
            if isinstance(node, ir.Call) and (action := self._waiting_action(node)):
                return self._put_off(node, action, start, finish)
            return node

        body = rewrite_statements(hold.body, in_step)
        if self.lingering_kinds:
            outer = ir.Local(TRUTH, "outer")
            start += [ir.Assign(span, outer, read(self.at_once)), ir.Store(span, self.at_once, None, ir.YES)]
            forgetting = ir.If(span, ir.negated(outer), (ir.cleared(span, self.lingering),))
            finish[:0] = [ir.Store(span, self.at_once, None, outer), forgetting]
        return evolve(hold, body=(*start, *ir.with_cleanup(span, body, tuple(finish))) if finish else body)

    def _waiting_action(self, call: ir.Call) -> Action | None:
        """Its rules can't wait if they may set a result that is used, or read its `per` fields."""
        action = self.blocks.actions.get(call.routine)
        if action is None or call.results or action.scoped or not action.decl.line.starts("action"):
            return None
        stages = {clause.stage for clause in action.clauses}
        is_put_off = "after" in stages and stages.isdisjoint(("count at end", "run at end"))
        return action if is_put_off and len(action.spoken_params) == len(action.routine.params) else None

    def _put_off(self, call: ir.Call, action: Action, start: list[ir.Stmt], finish: list[ir.Stmt]) -> ir.Body:
        span = call.span
        routine, record = action.aftermath or self._add_aftermath(action)
        waiting = ir.Local(record.type, f"waiting {action.name}")
        entry = ir.Local(record.type.item or types.RECORD, "ended")
        actor, *args = (ir.slot(entry, at, part) for at, part in enumerate(entry.type.parts))
        is_undecided = ir.test(Op.EQ, read(self.declared.core_field("verdict")), ir.NOBODY)
        start.append(ir.Assign(span, waiting, ir.blank(waiting.type)))
        running = ir.If(span, is_undecided, (ir.Call(span, routine, actor, tuple(args)),))
        finish.append(ir.ForEach(span, entry, waiting, (running,)))
        taking = ir.Assign(span, waiting, ir.derived(Op.JOIN, waiting, read(record)))
        return (ir.Store(span, self.waits, None, ir.YES), call, taking, ir.cleared(span, record))

    def _add_aftermath(self, action: Action) -> tuple[ir.Routine, Field]:
        own, span = action.routine, action.routine.span
        result = (ir.Local(own.result, "result"),) if own.result else ()
        params = (*own.params, *result, ir.Local(self.things, "listeners"))
        routine = self.program.add_routine(f"after {own.name} at last", own.title, action.decl, params)
        routine.actor = own.actor
        parts = [self.declared.new_actor().type, *(param.type for param in params)]
        record = self.program.add_bookkeeping(
            f"ended {own.name}", types.list_of(types.record_of(parts)), action.decl
        )
        action.aftermath, action.waits = (routine, record), ir.Local(TRUTH, "waits")
        action.opening += (
            ir.Assign(span, action.waits, read(self.waits)),
            ir.Store(span, self.waits, None, ir.NO),
        )
        return routine, record


def _is_an_open_pile(things: ir.Expr) -> bool:
    """To sort a hidden pile would unshuffle it."""
    while isinstance(things, ir.Query) and things.op in (Op.WHERE, Op.WITH_LOWEST, Op.WITH_HIGHEST):
        things = things.source
    if is_prim(things, Op.JOIN):
        return all(map(_is_an_open_pile, things.args))
    if not is_prim(things, Op.CONTENTS):
        return False
    piles = [node for node in nodes(things.args) if isinstance(node, ir.Read) and node.type.tag is Tag.PILE]
    return all(pile.field.flags.isdisjoint(("hidden", "secret")) for pile in piles) and (
        bool(piles) or things.args[0].type.tag is Tag.THING
    )

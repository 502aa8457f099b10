"""An `after` rule reads a thing that left play during the action as it last was in play.

Stored fields stay as they are anyway. What goes with leaving is kept: a thing's space, its references that
hold `while in play`, and what `change` rules made of its values.
"""

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node, bare, is_prim, rewrite_children
from ..model import Field, Kind, types
from ..model.types import NUMBER, Tag, Type
from ..stages.lowered import Action, Check, Lowered
from ..stages.signatures import ValueDef
from .blocks import Blocks
from .departures import Departures


class LastValues:
    def __init__(self, program: Lowered, blocks: Blocks, departures: Departures) -> None:
        self.program, self.declared = program, program.declared
        self.blocks = blocks
        self.departures = departures
        things = program.declared.kind("Thing").list_type
        self.recalled = program.add_bookkeeping("recalled", things)
        self.space = program.declared.kind("Thing").fields["space"]
        self._measuring = set(blocks.holding(lambda node: node.op is Op.LOCATION, ir.Prim))
        self._readers: dict[Field | ValueDef, ir.Routine] = {}
        self._rewritten: dict[ir.Routine, set[Kind]] = {}

    def watched_by(self, action: Action) -> list[ir.Expr]:
        """Has the action's `after` rules read last values. Gives the parts that those may be of."""
        rules = [clause.routine for clause in action.clauses if clause.stage == "after"]
        kinds = {
            kind for routine in self._read_by(rules) for kind in self._recalling(routine, routine in rules)
        }
        parts: list[ir.Expr] = list(action.spoken_params)
        if action.routine.actor and any(self._reads_the_actor(routine) for routine in rules):
            parts.append(action.routine.actor)
        if kinds:
            action.recalled = self.recalled
        return [part for part in parts if any(self._may_be(part.type, kind) for kind in kinds)]

    def _read_by(self, rules: list[ir.Routine]) -> list[ir.Routine]:
        """With the values and tests that they use, but not the actions that they do."""
        found, waiting = dict[ir.Routine, None](), list(rules)
        while waiting:
            if (routine := waiting.pop()) not in found:
                found[routine] = None
                waiting += self.program.cases_of(routine)
                for node in self.blocks.found.get(routine, ()):
                    if isinstance(node, ir.Apply) and node.routine not in self.blocks.permissions:
                        waiting.append(node.routine)
                    elif isinstance(node, ir.Read) and node.field.is_routine:
                        waiting.append(self.declared.dispatchers[node.field])
                    elif isinstance(node, ir.Call) and routine in rules and self._is_placed_by(node):
                        found.setdefault(node.routine)
        return list(found)

    def _is_placed_by(self, call: ir.Call) -> bool:
        """Whether the action may need to know where one of its parts, or its actor, stood."""
        return not self._measuring.isdisjoint(self.blocks.reached_from([call.routine]))

    def _reads_the_actor(self, routine: ir.Routine) -> bool:
        found = self.blocks.found[routine]
        owners = [node.owner for node in found if isinstance(node, ir.Read) and node.owner]
        measuring = (node for node in found if isinstance(node, ir.Apply) or is_prim(node, Op.LOCATION))
        owners += [arg for node in measuring for arg in node.args]
        return any(bare(owner) is routine.actor for owner in owners)

    def _may_be(self, part: Type, kind: Kind) -> bool:
        thing = part.item or part
        is_piece = thing.tag is Tag.THING and not self.declared.is_among(thing.of, "Space", "Scenario")
        return is_piece and thing.of.overlaps(kind)

    def _recalling(self, routine: ir.Routine, is_the_rule: bool) -> set[Kind]:
        """Rewrites the routine's reads, once. Gives the kinds that they are about."""
        if routine not in self._rewritten:
            kinds = self._rewritten[routine] = set()
            if routine in self.blocks.actions:
                kinds.add(self._place_reader().params[0].type.of)
            else:
                self.blocks.replace(
                    routine, lambda body: tuple(self._read(each, kinds, is_the_rule) for each in body)
                )
        return self._rewritten[routine]

    def _read(self, node: Node, kinds: set[Kind], is_the_rule: bool) -> Node:
        match node:
            case ir.Prim(op=Op.EQ | Op.NE, args=(ir.Read(owner=ir.Expr()), ir.NOBODY)):
                # This asks whether it is still there.
                return node
            case ir.Prim(op=Op.NEED, args=(ir.Read(field=self.space),)):
                is_the_rule = True
        inner = rewrite_children(node, lambda each: self._read(each, kinds, is_the_rule))
        return self._last(inner, kinds, is_the_rule)

    def _last(self, node: Node, kinds: set[Kind], is_the_rule: bool) -> Node:
        target: Field | ValueDef
        match node:
            case ir.Prim(op=Op.LOCATION, args=(thing,)):
                self._place_reader()
                kinds.add(thing.type.of)
                return node
            case ir.Read(field=field, owner=ir.Expr() as thing, raw=False) if self.program.modifiers[
                field
            ] or (is_the_rule and (field is self.space or "while in play" in field.flags)):
                target, kind = field, field.kind
            case ir.Apply(args=(thing,)) if node.routine in self.blocks.values:
                target, kind = self.blocks.values[node.routine], node.routine.params[0].type.kind
                if not self.program.modifiers[target] or thing.type.tag is not Tag.THING:
                    return node
            case _:
                return node
        assert kind is not None
        if not self._may_be(thing.type, kind) or self.declared.is_among(thing.type.of, "Player", "Campaign"):
            return node
        kinds.add(thing.type.of)
        return ir.Apply(node.type, self._reader(target, kind), node.actor or ir.NOBODY, (thing,))

    def _place_reader(self) -> ir.Routine:
        """The runtime asks this before it faults on a thing that is not on the board."""
        is_new = all(check.keyword != "last space" for check in self.program.checks)
        reader = self._reader(self.space, self.declared.kind("Thing"))
        if is_new:
            reader.fixed_signature = True
            self.program.checks.append(Check("last space", "", reader))
        return reader

    def _reader(self, target: Field | ValueDef, kind: Kind) -> ir.Routine:
        if target in self._readers:
            return self._readers[target]
        program, span, thing = self.program, target.decl.span, ir.Local(kind.type, "thing")

        def now(of: ir.Expr, actor: ir.Expr | None) -> ir.Expr:
            if isinstance(target, Field):
                return ir.Read(target.type, target, of, actor)
            return ir.apply(target.routine, (of,), actor)

        of = now(thing, None).type
        routine = self._readers[target] = program.add_routine(
            f"last {target.name}", "", target.decl, (thing,), of
        )
        # The thing is kept as a number, so that it doesn't count as pointed at.
        entry = ir.Local(types.record_of([NUMBER, of]), "entry")
        kept = program.add_bookkeeping(f"last {target.name}", types.list_of(entry.type), target.decl)
        kept.most_items = (
            min(kind.linked.stop, program.declared.kind("Space").linked.start) - kind.linked.start
        )
        whose = ir.slot(entry, 0, NUMBER)
        # A part of a record has no type in the generated Python until it is given a name.
        value = ir.Local(of, "value")
        found = (ir.Assign(span, value, ir.slot(entry, 1, of)), ir.Return(span, value))
        giving = ir.If(span, ir.test(Op.EQ, whose, thing), found)
        has_left = ir.all_of(
            [ir.test(Op.IN, thing, read(self.recalled)), ir.negated(ir.test(Op.IN_PLAY, thing))]
        )
        program.bodies[routine] = (
            ir.If(span, has_left, (ir.ForEach(span, entry, read(kept), (giving,)),)),
            ir.Return(span, now(thing, routine.actor)),
        )
        leaver = ir.retyped(self.departures.thing, kind.type)
        others = ir.Query(kept.type, Op.WHERE, entry, read(kept), ir.test(Op.NE, whose, leaver))
        latest = ir.record(ir.retyped(leaver, NUMBER), now(leaver, self.departures.actor))
        # Nobody asked for the value yet, so it is no fault if it has no meaning here.
        attempt = ir.Prim(kept.type, Op.IF_POSSIBLE, (ir.Prim(kept.type, Op.LIST, (latest,)),))
        keeping = ir.Store(span, kept, None, ir.Prim(kept.type, Op.JOIN, (others, attempt)))
        self.departures.leaving.append(([kind], (keeping,)))
        return routine

"""Finds the parameters that each action makes public, and those that it stores in a hidden field."""

from collections import defaultdict
from collections.abc import Iterator

from ... import ir
from ...analysis.call_graph import components, leading_to
from ...ir.code import Code
from ...ir.ops import Op
from ...ir.walk import Node, arguments, locals_in
from ...model.types import Tag
from .flow import (
    DataFlow,
    Edges,
    Vertex,
    bare,
    closure,
    guarded,
    is_open,
    is_told,
    parts_in,
    reversed_edges,
    terms,
)


class Visibility:
    """By routine: the parts that it `opens` on the table or says aloud, and those that it `seals`.

    `veiled` has the parts that an action's own line of the story may have to hide.
    """

    def __init__(self, flow: DataFlow, code: Code) -> None:
        self._flow = flow
        self._actions = {action.routine: action for action in flow.program.actions}
        self._hidden = [each for each in flow.program.fields if each.is_hidden]
        self._from_hidden = closure(self._hidden, reversed_edges(flow.data)) if self._hidden else set()
        self._moving = leading_to(code, _places_unseen) if flow.positions else set()
        storing = leading_to(code, _stores_a_secret) if self._from_hidden else set()
        self.opens: dict[ir.Routine, set[ir.Expr]] = defaultdict(set)
        self.seals: dict[ir.Routine, set[Vertex]] = defaultdict(set)
        self.veiled: dict[ir.Routine, set[Vertex]] = defaultdict(set)
        for group in components(code.calls):
            for routine in group:
                self.opens[routine] = {flow.same(each) for each in self._opened(code[routine], routine)}
                if routine in storing:
                    self._seal(routine)
                elif self._from_hidden and routine.params:
                    self.veiled[routine] = self._veiled(routine, set()) - self.opens[routine]

    def is_own_line(self, statement: ir.Stmt, routine: ir.Routine) -> bool:
        return is_told(statement) and routine in self._actions and statement.span == routine.span

    def gaps_near_figures(self, line: ir.Stmt, routine: ir.Routine) -> tuple[list[int], list[ir.Expr]]:
        """The gaps of an action's own line that may tell where an unseen thing stands; and those things."""
        flow = self._flow
        if not (flow.positions and isinstance(line, ir.Note) and self.is_own_line(line, routine)):
            return [], []
        parts = [each for each in routine.params if each.type.tag is Tag.THING]
        # With no piece among its parts, it is the actor that moves.
        is_actors = routine.actor in locals_in([line]) and all(
            flow.is_a_whereabouts(each.type) for each in parts
        )
        things: list[ir.Expr] = [each for each in parts if flow.may_stand_unseen(each.type)]
        things += [routine.actor] if is_actors and routine.actor else []
        gaps = [at for at, each in enumerate(line.wording.values) if flow.is_a_whereabouts(each.type)]
        return gaps if things else [], things

    def shown_by(self, statement: ir.Stmt, routine: ir.Routine) -> list[ir.Expr]:
        """The values that every seat learns from this statement itself."""
        match statement:
            case ir.Note(sort=ir.NoteSort.TOLD, wording=wording):
                veiled = self.veiled[routine] if self.is_own_line(statement, routine) else set()
                near = [wording.values[at] for at in self.gaps_near_figures(statement, routine)[0]]
                gaps = (each for each in wording.values if each not in near)
                return [bare(gap) for gap in gaps if veiled.isdisjoint(self._flow.inputs(gap))]
            case ir.Store(field=field, owner=owner, value=value) if is_open(field):
                return terms(value) + ([bare(owner)] if owner else [])
            case ir.Do(op=Op.PUT | Op.PUT_ALL, args=(things, place, _)):
                owner = place.owner if isinstance(place, ir.Read) else place
                is_unseen = not isinstance(place, ir.Local) and self._flow.piles(place)
                if place.type.tag is Tag.THING and self._flow.may_stand_unseen(things.type):
                    return []
                return ([] if is_unseen else terms(things)) + ([bare(owner)] if owner else [])
            case ir.Do(op=Op.REVEAL, args=(things,)):
                return terms(things)
        return []

    def _opened(self, body: ir.Body, routine: ir.Routine) -> Iterator[ir.Expr]:
        for statement in body:
            if isinstance(statement, ir.Catch):
                yield from self._opened(statement.body, routine)
            elif isinstance(statement, ir.Call) and not self._flow.code.cases(statement.routine):
                inner = statement.routine
                said = (
                    each
                    for line in self._flow.code[inner]
                    if is_told(line)
                    for each in self.shown_by(line, inner)
                )
                opened = {*self.opens[inner], *said}
                yield from (arg for param, arg in arguments(statement, inner).items() if param in opened)
            elif not self.is_own_line(statement, routine):
                yield from self.shown_by(statement, routine)

    def _seal(self, routine: ir.Routine) -> None:
        flow = self._flow
        values: set[Vertex] = set()
        owners: set[Vertex] = set()
        local: Edges = defaultdict(set)
        for statement, guards in guarded(flow.code[routine]):
            kept: list[ir.Expr] = []
            match statement:
                case ir.Assign(local=name, value=value) | ir.ForEach(item=name, source=value):
                    local[name] |= flow.inputs(value)
                case ir.Store(field=field, owner=ir.Expr() as owner) if field.is_stance:
                    kept = [statement.value] * flow.stands_unseen(owner.type)
                case ir.Store(field=field) if field.is_hidden:
                    owners |= flow.inputs(statement.owner)
                    kept = [statement.value]
                case ir.Call():
                    given = [*statement.args, *filter(None, [statement.actor])]
                    if statement.routine in self._moving and any(
                        flow.stands_unseen(each.type) for each in given
                    ):
                        kept = [each for each in given if flow.is_a_whereabouts(each.type)]
                    for target, param, arg in parts_in(statement, self._flow.code):
                        if param in self.veiled[target] & self.seals[target]:
                            kept.append(arg)
                        elif param in self.seals[target]:
                            owners |= flow.inputs(arg)
            # What is only compared with a secret, as a guess is, is not one.
            tests = (each for each in guards if not _reads_hidden(flow.inputs(each.test)))
            values |= flow.inputs(*kept) | flow.tested(tests) if kept else set()
        # `add 1 to seat.coins` reads the field of the owner, who is no part of the value.
        values, owners = closure(values - owners, local), closure(owners, local)
        self.seals[routine] = (values | owners) & {routine.actor, *routine.params}
        self.veiled[routine] = self._veiled(routine, values) - self.opens[routine]

    def _veiled(self, routine: ir.Routine, values: set[Vertex]) -> set[Vertex]:
        action, veiled = self._actions.get(routine), self.seals[routine] - {routine.actor}
        if routine.params and (action is None or action.label.startswith("{name}")):
            # In `seat bids amount`, the secret is not who.
            subject = routine.params[0]
            is_seat = subject.type.kind is self._flow.program.declared.kind("Player")
            veiled -= {subject} if subject not in values and (is_seat or len(veiled) > 1) else set()
        # A hidden value is said aloud only in the author's own words.
        is_unworded = action is not None and action.told is None
        # Where it has a piece, `gaps_near_figures` hides its direction only if that piece stands unseen.
        flow = self._flow
        has_piece = any(flow.may_stand_unseen(each.type) for each in routine.params)
        ways = [
            each
            for each in routine.params
            if has_piece and each.type.kind is flow.program.declared.kind("Direction")
        ]
        return veiled | {
            each for each in routine.params if is_unworded and each not in ways and self._is_copy(each)
        }

    def _is_copy(self, param: ir.Local) -> bool:
        """Whether it may hold a hidden field's value, rather than a thing picked out by one."""
        held = param.type.item or param.type
        alike = (each for each in self._hidden if (each.type.item or each.type).present() == held)
        fields = set(alike) if param in self._from_hidden else None
        return bool(fields and not fields.isdisjoint(closure([param], self._flow.data)))


def _places_unseen(node: Node) -> bool:
    return isinstance(node, ir.Store) and node.field.is_stance


def _stores_a_secret(node: Node) -> bool:
    return isinstance(node, ir.Store) and (node.field.is_hidden or node.field.is_position)


def _reads_hidden(inputs: frozenset[Vertex]) -> bool:
    return any(not isinstance(each, ir.Local | ir.Routine | int) for each in inputs)

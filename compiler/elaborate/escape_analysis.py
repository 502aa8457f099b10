"""Finds what a block, and the actions that it calls, may do with some things: move, keep or choose them."""

from collections.abc import Iterable
from enum import Flag, auto
from functools import reduce
from operator import or_

from .. import ir
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..ir.walk import Node, bare, conjuncts, is_a_move, is_prim, locals_in, nodes
from ..model import Field
from .blocks import Blocks
from .departures import leads_into_play

# How far into the actions that a block calls its test for `in play` is looked for.
_MOST_CALLS = 3


class Fate(Flag):
    NONE = 0
    CHOSEN = auto()
    # A rule asks whether it is in play, or where it lies.
    LOOKED_FOR = auto()
    # A rule takes it to be on the board.
    MEASURED = auto()
    ENTERS_PLAY = auto()
    PUT_AWAY = auto()
    # It is put away in a pile, and not in the box.
    PILED = auto()
    # It is kept in a field, or given as a result.
    KEPT = auto()
    # More is done with it than to set a field of its own.
    ACTED_ON = auto()


# A `Flag` is slow to look up and to combine, and nearly every node has this one.
_NO_FATE = Fate.NONE


def any_of(fates: Iterable[Fate]) -> Fate:
    return reduce(or_, [each for each in fates if each is not _NO_FATE], _NO_FATE)


class EscapeAnalysis:
    def __init__(self, blocks: Blocks) -> None:
        self.blocks = blocks
        self._of_part: dict[tuple[ir.Routine, int], Fate] = {}

    def of(self, name: ir.Local, roots: tuple[Node, ...]) -> Fate:
        found, names, fate = nodes(roots), {name}, Fate.NONE
        for node in found:
            match node:
                case ir.Assign(_, local, value) | ir.ForEach(_, local, value) | ir.Query(_, _, local, value):
                    names |= {local} if carries(value, names) else set()
                case ir.Ask(answer=local, options=value) if carries(value, names):
                    names.add(local)
                    # `in chosen order` picks them all.
                    fate |= Fate.NONE if node.span.text.casefold().startswith("for") else Fate.CHOSEN
        asked = {id(node.args[0]) for node in found if is_prim(node, Op.NEED)}
        needed = {id(node) for node in found if id(node) in asked and self._is_space_of(node, names)}
        parents = (each for each in found if each.__class__ not in (ir.Local, ir.Const))
        return fate | any_of(
            Fate.MEASURED if id(each) in needed else self._at(each, names) for each in parents
        )

    def needs_in_play(self, name: ir.Local, body: ir.Body, calls: int = 0) -> bool:
        """Whether a block does things with it only after finding that it is still in play."""
        # `as` gives the actor a new name.
        renamings = [each for each in body if isinstance(each, ir.Assign) and bare(each.value) is name]
        names = {name, *(each.local for each in renamings)}
        using = [each for each in body if each not in renamings and not names.isdisjoint(locals_in([each]))]
        return bool(using) and all(self._is_guarded(name, each, calls) for each in using)

    def _is_guarded(self, name: ir.Local, statement: ir.Stmt, calls: int) -> bool:
        match statement:
            case ir.If(test=test, then=then, otherwise=otherwise):
                if _asks_in_play(name, (test,)):
                    return not otherwise
                return self.needs_in_play(name, then + otherwise, calls)
            case ir.Call(routine=routine, args=args) if (
                calls < _MOST_CALLS and routine in self.blocks.actions
            ):
                action = self.blocks.actions[routine]
                return any(
                    _asks_in_play(part, action.requires) or self.needs_in_play(part, action.body, calls + 1)
                    for part, arg in zip(routine.params, args, strict=False)
                    if bare(arg) is name
                )
        return False

    def _is_space_of(self, node: Node, names: set[ir.Local]) -> bool:
        return isinstance(node, ir.Read) and node.field.primitive == "space" and carries(node.owner, names)

    def _at(self, node: Node, names: set[ir.Local]) -> Fate:
        match node:
            case ir.Prim(op=Op.IN_PLAY | Op.PLACE, args=(thing,)) if carries(thing, names):
                return Fate.LOOKED_FOR
            case ir.Prim(op=Op.LOCATION, args=(thing,)) if carries(thing, names):
                return Fate.MEASURED
            case ir.Read(owner=owner) if carries(owner, names):
                if node.field.is_routine:
                    dispatcher = self.blocks.program.declared.dispatchers[node.field]
                    return self._handed_to(dispatcher, (owner,), names) & ~Fate.KEPT
                return Fate.LOOKED_FOR if self._is_space_of(node, names) else Fate.NONE
            case ir.Do(args=(things, _, _)) if is_a_move(node) and carries(things, names):
                if self.blocks.is_library(node.span):
                    return Fate.ACTED_ON
                return fate_of_move(node)
            case ir.Store() if carries(node.value, names):
                return Fate.KEPT
            case ir.Store(field=field) if carries(node.owner, names):
                return Fate.ACTED_ON if reads_field(node.value, field) else Fate.NONE
            case ir.Return(value=value) if carries(value, names):
                return Fate.KEPT
            case ir.Apply():
                return self._handed_to(node.routine, node.args, names) & ~Fate.KEPT
            case ir.Call() if any(carries(arg, names) for arg in (node.actor, *node.args)):
                return Fate.ACTED_ON | self._handed_to(node.routine, node.args, names) & ~Fate.CHOSEN
        return Fate.NONE

    def of_part(self, routine: ir.Routine, at: int) -> Fate:
        fate = Fate.NONE
        for each in self.blocks.program.cases_of(routine) or [routine]:
            if (each, at) not in self._of_part:
                # A routine may call itself.
                self._of_part[each, at] = Fate.NONE
                self._of_part[each, at] = self.of(each.params[at], self._rules_of(each))
            fate |= self._of_part[each, at]
        return fate

    def _rules_of(self, routine: ir.Routine) -> tuple[Node, ...]:
        if routine in self.blocks.permissions:
            return tuple(self.blocks.permissions[routine].requires)
        action = self.blocks.actions.get(routine)
        return (*action.requires, *action.body) if action else self.blocks.program.bodies[routine]

    def _handed_to(self, routine: ir.Routine, args: tuple[ir.Expr | None, ...], names: set[ir.Local]) -> Fate:
        return any_of(self.of_part(routine, at) for at, arg in enumerate(args) if carries(arg, names))


def reads_field(value: ir.Expr, field: Field) -> bool:
    return any(isinstance(each, ir.Read) and each.field is field for each in nodes([value]))


def _asks_in_play(name: ir.Local, tests: tuple[ir.Expr, ...]) -> bool:
    parts = (part for test in tests for part in conjuncts(test))
    return any(is_prim(part, Op.IN_PLAY) and bare(part.args[0]) is name for part in parts)


def fate_of_move(move: ir.Do) -> Fate:
    place = move.args[1]
    if leads_into_play(place) is not False:
        return Fate.ENTERS_PLAY
    return Fate.PUT_AWAY if place == ir.NOBODY else Fate.PUT_AWAY | Fate.PILED


def carries(value: ir.Expr | None, names: set[ir.Local]) -> bool:
    match value:
        case ir.Prim(op=Op.JOIN | Op.LIST | Op.IF):
            return any(carries(arg, names) for arg in value.args)
        case ir.Prim(op=op, args=(things, *_)) if Trait.SELECTS in op.traits:
            return carries(things, names)
        case ir.Query(op=op) if op not in (Op.ANY, Op.EACH):
            return carries(value.source, names)
    return value in names if isinstance(value, ir.Local) else False

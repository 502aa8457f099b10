"""Reads from the rules what play does with things, and so what a table needs beside the named ones."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from rulewright.compiler.api.rules import Analysis, Field, Kind, Op, Tag, ThingDef, Type, ir, nodes

_CASTS = (Op.SAME, Op.NEED, Op.NARROW, Op.NARROW_ALL, Op.ONE_OR_NONE)


@frozen
class Roll:
    """`faces` are numbers or things. `count` is 0 where play decides how many dice there are."""

    faces: range | tuple[Any, ...]
    of: Type
    count: int = 1
    is_pool: bool = False


class Usage:
    """It reads the game's own rules and its packs', but not the library's."""

    def __init__(self, program: Analysis) -> None:
        self._declared, self._bodies = program.declared, program.lowered.bodies
        blocks = [(each.routine, each.body + each.costs + each.cleanup) for each in program.lowered.actions]
        self._blocks, self._cases = {**self._bodies, **dict(blocks)}, program.lowered.cases
        own = [
            each
            for each in (*self._bodies.items(), *blocks)
            if not each[0].span.source.name.startswith("std/")
        ]
        self._nodes = nodes(each for _, body in own for each in body)
        # What the legend does to a space is printed on the board.
        self._in_play = nodes(
            each
            for routine, body in own
            if routine is not program.lowered.lay and not routine.name.startswith("legend ")
            for each in body
        )
        self._stores = [each for each in self._in_play if isinstance(each, ir.Store)]
        self.changed = {each.field for each in self._stores}

    def _operands(self, *ops: Op) -> Iterator[tuple[Op, list[ir.Expr]]]:
        for node in self._nodes:
            if isinstance(node, ir.Prim | ir.Do) and node.op in ops:
                yield node.op, [*map(_bare, node.args)]

    def order_of_play(self) -> dict[ir.Routine, int]:
        """Each routine's place in the order in which a scenario, and then a campaign, first comes to it."""
        starts = [
            each for name in ("campaign", "scenario") for each in self._declared.actions if each.name == name
        ]
        waiting, found = [each.routine for each in starts], dict[ir.Routine, int]()
        while waiting:
            if (routine := waiting.pop()) not in found:
                found[routine] = len(found)
                called = [
                    each.routine
                    for each in nodes(self._blocks.get(routine, ()))
                    if isinstance(each, ir.Call | ir.Block)
                ]
                waiting += reversed([*called, *self._cases.get(routine, {}).values()])
        return found

    def indexes(self) -> dict[Field, str]:
        """What picks an item of each list, as `level` does in `item this.level of this.armors`."""
        found: dict[Field, str] = {}
        for _, (items, at) in self._operands(Op.ITEM, Op.TAKE):
            if isinstance(items, ir.Read) and isinstance(at, ir.Read | ir.Local):
                name = at.field.name if isinstance(at, ir.Read) else at.name
                if name not in ("", "it"):
                    found.setdefault(items.field, name)
        return found

    def stocks(self) -> list[Field]:
        """The fields that say how many of a thing there are, as `pooled` does in `hue.pooled times hue`."""
        return [
            count.field
            for _, (count, items) in self._operands(Op.REPEATED)
            if isinstance(count, ir.Read) and count.owner and _bare(count.owner) in nodes([items])
        ]

    def moved(self) -> dict[ThingDef, bool]:
        """The things that are put somewhere, and whether that may be on a board."""
        found: dict[ThingDef, bool] = {}
        for _, (what, where, _) in self._operands(Op.PUT, Op.PUT_ALL):
            for thing_def in self._among(what):
                found[thing_def] = found.get(thing_def, False) or where.type.tag is Tag.THING
        return found

    def claimed(self) -> set[Kind]:
        """The kinds of space that players come to control."""
        space = self._declared.kind("Space")
        kinds = (
            each.owner.type.kind for each in self._stores if each.owner and each.field.name == "controller"
        )
        return {kind for kind in kinds if kind and kind.is_a(space)}

    def marks(self) -> list[tuple[Field, bool]]:
        """The yes/no fields of spaces and edges that rules set, and to what."""
        space = self._declared.kind("Space")
        found = [
            (each.field, value)
            for each in self._stores
            if each.field.kind and each.field.kind.is_a(space) and each.field.type.tag is Tag.TRUTH
            for value in ([bool(each.value.value)] if isinstance(each.value, ir.Const) else [True])
        ]
        return list(dict.fromkeys(found))

    def handed_over(self) -> set[int]:
        """The things that a rule names as a part of an action, or as a field's new value."""
        parts = [part for node in self._in_play if isinstance(node, ir.Call) for part in node.args]
        named = map(_bare, (*parts, *(each.value for each in self._stores)))
        return {each.value for each in named if isinstance(each, ir.Const) and each.type.tag is Tag.THING}

    def rolls(self) -> Iterator[Roll]:
        """Those whose faces are the same every time."""
        for op, operands in self._operands(Op.RANDOM_NUMBER, Op.RANDOM_ITEM, Op.ROLL):
            first, last = self._constant(operands[0]), self._constant(operands[-1])
            if op is Op.RANDOM_NUMBER:
                if first is not None and last is not None:
                    yield Roll(range(first, last + 1), operands[0].type)
            elif last and (item := operands[-1].type.item):
                yield Roll(last, item, first or 0, True) if op is Op.ROLL else Roll(last, item)

    def _constant(self, value: ir.Expr, depth: int = 0) -> Any:
        match _bare(value):
            case ir.Const(value=found):
                return found
            case ir.Prim(op=Op.MEMBERS, detail=Kind() as kind):
                return tuple(kind.numbers)
            case ir.Prim(op=Op.LIST | Op.NUMBERS | Op.NEGATE as op, args=args):
                parts = [self._constant(each, depth) for each in args]
                if None in parts or op is Op.LIST:
                    return None if None in parts else tuple(parts)
                return -parts[0] if op is Op.NEGATE else range(parts[0], parts[1] + 1)
            case ir.Apply(routine=routine, args=()) if depth < 4:
                match self._bodies.get(routine):
                    case (ir.Return(value=ir.Expr() as result),):
                        return self._constant(result, depth + 1)
        return None

    def _among(self, value: ir.Expr) -> list[ThingDef]:
        """What it could be, or hold. A plain `Thing` could be anything, which tells nothing."""
        kind, named = (value.type.element or value.type).kind, self._constant(value)
        if named:
            numbers = filter(self._declared.is_declared, named if isinstance(named, tuple) else [named])
            return [self._declared.thing_def_of(each) for each in numbers if each]
        return kind.all_thing_defs() if kind and kind.parent else []


def _bare(value: ir.Expr) -> ir.Expr:
    while isinstance(value, ir.Prim) and value.op in _CASTS:
        value = value.args[0]
    return value

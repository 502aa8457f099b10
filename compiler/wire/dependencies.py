"""Finds the fields and kinds of thing that an `as soon as` condition depends on."""

from .. import ir
from ..ir.ops import Op
from ..ir.walk import nodes
from ..model import Field, Kind
from ..model.types import Tag, Type
from ..stages.wired import Wired


class Dependencies:
    """The fields that it reads, and the kinds whose places matter to it: anywhere, or only being in play."""

    def __init__(self, condition: ir.Expr, program: Wired) -> None:
        self.fields: set[Field] = set()
        self.on_board: set[Kind] = set()
        self.in_piles: set[Kind] = set()
        self.in_play: set[Kind] = set()
        called = program.code(node.routine for node in nodes([condition]) if isinstance(node, ir.Apply))
        # `Hero at space` looks at a space's contents, but only at the Heroes among them.
        narrowed: dict[int, Type | None] = {}
        for node in (*nodes([condition]), *called.all_nodes()):
            match node:
                case ir.Read(field=field):
                    self.fields.add(field)
                case ir.Query(op=Op.WHERE) if node.type.item != node.source.type.item:
                    narrowed[id(node.source)] = node.type.item
                case ir.Prim(op=Op.IN_PLAY, args=(thing,)):
                    _add(self.in_play, thing.type)
                case ir.Prim(op=Op.SPACE | Op.LOCATION, args=(thing,)):
                    _add(self.on_board, thing.type)
                case ir.Prim(op=Op.PLACE | Op.KNOWN, args=(thing, *_)):
                    _add(self.in_piles, thing.type)
                case ir.Prim(op=Op.CONTENTS, args=(place,)):
                    kinds = self.in_piles if place.type.tag is Tag.PILE else self.on_board
                    _add(kinds, narrowed.pop(id(node), node.type.item))

    def in_sorting(self, kind: Kind | None) -> bool:
        """Whether it matters what happens to such things among the piles."""
        return _overlaps(kind, self.in_piles)

    def in_moving(self, kind: Kind | None) -> bool:
        return self.in_sorting(kind) or _overlaps(kind, self.on_board)

    def in_crossing(self, kind: Kind | None) -> bool:
        """Whether it matters that such things enter or leave play."""
        ends_relations = any("while in play" in field.flags for field in self.fields)
        return ends_relations or self.in_moving(kind) or _overlaps(kind, self.in_play)


def _add(kinds: set[Kind], of: Type | None) -> None:
    if of is not None and of.kind is not None:
        kinds.add(of.kind)


def _overlaps(kind: Kind | None, kinds: set[Kind]) -> bool:
    return kind is not None and any(kind.overlaps(other) for other in kinds)

"""What is worth having or being rid of in any game, whatever its endings ask for."""

from collections.abc import Iterator

from rulewright.dsl.source import Span

from ... import ir
from ...ir.ops import Op
from ...model import types
from ...model.types import NUMBER, Tag
from ...stages.things import members
from ...stages.wired import Wired
from .gaps import in_reach
from .goal_distance import GoalDistances
from .preconditions import Preconditions

# A piece is worth this, and the gap to its defeat. A rival piece's worth counts for so many tenths.
_PIECE, _TENTHS = 100, 4
_LASTING_CARD = 30


def standings(
    program: Wired, ways: Preconditions, gaps: GoalDistances
) -> Iterator[tuple[Span, ir.Expr, ir.Expr]]:
    """For each `as soon as` that takes pieces of a kind off the board: how those stand, and which are foes.

    A foe is one that no player controls.
    """
    declared = program.declared
    for way in ways.to_defeats():
        if not isinstance(way.subject, ir.Local) or ways.scenario_in(way.tests):
            continue
        piece = ir.Local(way.subject.type.present(), "piece")
        gap = gaps.of_removing(piece, way)
        if not gap.graded or gap.is_spatial:
            continue
        placed = ir.test(Op.NE, ir.Prim(declared.kind("Space").optional_type, Op.SPACE, (piece,)), ir.NOBODY)
        is_foe = ir.test(Op.EQ, ir.read(declared.core_field("controller"), piece), ir.NOBODY)
        weight = ir.Prim(NUMBER, Op.IF, (is_foe, ir.number(-_TENTHS), ir.number(_TENTHS)))
        worth = ir.numeric(Op.MULTIPLY, weight, ir.numeric(Op.ADD, ir.number(_PIECE), in_reach(gap.points)))
        pieces = ir.where(piece, members(piece.type.of), placed)
        total = ir.numeric(Op.DIVIDE, ir.numeric(Op.SUM, ir.each(piece, pieces, worth)), ir.number(10))
        yield way.span, total, ir.retyped(ir.where(piece, pieces, is_foe), declared.kind("Thing").list_type)


def lasting_cards(program: Wired, seat: ir.Local) -> ir.Expr | None:
    """The worth of the cards that the seat's pieces keep in play. Their rules may pay only turns later."""
    declared, counts = program.declared, list[ir.Expr]()
    for field in program.fields:
        if field.type.tag is Tag.PILE and field.kind and "in play" in field.flags:
            owner = ir.Local(field.kind.type, "owner")
            is_own = ir.test(Op.EQ, ir.read(declared.core_field("controller"), owner), seat)
            cards = ir.count(
                ir.Prim(types.list_of(field.type.of.type), Op.CONTENTS, (ir.read(field, owner),))
            )
            counts.append(
                ir.numeric(Op.SUM, ir.each(owner, ir.where(owner, members(field.kind), is_own), cards))
            )
    total = ir.numeric(Op.SUM, ir.Prim(types.list_of(NUMBER), Op.LIST, tuple(counts)))
    return ir.numeric(Op.MULTIPLY, ir.number(_LASTING_CARD), total) if counts else None

"""Builds the IR that lists things, and that tests whether one is in play."""

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node, is_prim
from ..model import Kind, types
from ..model.types import Tag
from .declarations import Declarations


def members(kind: Kind) -> ir.Expr:
    return ir.Prim(kind.list_type, Op.MEMBERS, (), kind)


def is_any_copy(value: ir.Expr) -> bool:
    return isinstance(value, ir.Const) and value.any_copy and value.type.tag is Tag.THING


def thing_def_of(value: ir.Expr) -> ir.Expr:
    return value if is_any_copy(value) else ir.derived(Op.FIRST_COPY, value)


def in_play(value: ir.Expr, declared: Declarations) -> ir.Expr:
    """The current scenario and campaign, chosen variants and seated players are in play too."""
    kind = value.type.of
    for name in ("Scenario", "Campaign"):
        if kind.is_a(declared.kind(name)):
            return ir.test(Op.EQ, read(declared.core_field(name.lower())), value)
    if kind.is_a(declared.kind("Variant")):
        return ir.test(Op.IN, value, ir.Prim(types.list_of(value.type), Op.VARIANTS))
    if declared.team_kind in kind.lineage:
        teams = kind.list_type
        return ir.test(Op.IN, value, ir.Apply(teams, declared.core_value("teams in play"), ir.NOBODY, ()))
    if declared.is_among(kind, "Player", "Space"):
        return ir.test(Op.IN, value, members(kind))
    if isinstance(value, ir.Const) and is_any_copy(value):
        copy = ir.Local(value.type, "copy")
        return ir.Query(types.TRUTH, Op.ANY, copy, copies_of(value, declared), ir.test(Op.IN_PLAY, copy))
    if kind.name == "Thing":
        current = [read(declared.core_field(name)) for name in ("scenario", "campaign")]
        chosen = [ir.Prim(types.list_of(value.type), Op.VARIANTS), members(declared.kind("Player"))]
        placed = [ir.test(Op.IN_PLAY, value), *(ir.test(Op.EQ, value, each) for each in current)]
        return ir.any_of([*placed, *(ir.test(Op.IN, value, each) for each in chosen)])
    return ir.test(Op.IN_PLAY, value)


def copies_of(thing: ir.Const, declared: Declarations) -> ir.Const:
    """The list of all that the name stands for."""
    copies = declared.thing_def_of(thing.value).copies if thing.any_copy else 1
    numbers = tuple(range(thing.value, thing.value + copies))
    return ir.Const(types.list_of(thing.type.present()), numbers, thing.any_copy)


def kind_in(value: Node) -> Kind | None:
    """The kind, if this lists its members."""
    return value.detail_as(Kind) if is_prim(value, Op.MEMBERS) else None

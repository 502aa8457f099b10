"""Pairs an expression, as it was read, with what elaborating and wiring have made of it."""

from collections.abc import Iterable
from operator import attrgetter

from attrs import Factory, define

from .. import ir
from ..ir.ops import Op
from ..ir.walk import Node, children, is_prim, nodes

# By the `id` of each expression as it was read.
Pairs = dict[int, ir.Expr]


def counterparts(read: ir.Expr, wired: Iterable[Node]) -> Pairs:
    """Takes the likest expression under those nodes. A part that has left no trace is left out."""
    candidates = (each for each in nodes(wired) if isinstance(each, ir.Expr) and _is_like(read, each))
    matches = (_paired(read, each) for each in candidates)
    return max(matches, key=attrgetter("likeness"), default=_Match()).pairs


@define
class _Match:
    pairs: Pairs = Factory(dict)
    likeness: int = 0


def _paired(read: ir.Expr, wired: ir.Expr, match: _Match | None = None) -> _Match:
    match = match or _Match()
    match.pairs[id(read)] = wired
    if not _is_like(read, wired):
        # It has been wrapped or replaced, and its parts may be anywhere inside.
        for part in _parts(read):
            match.pairs |= counterparts(part, [wired])
        return match
    match.likeness += 1
    for part, made in zip(_parts(read), _parts(wired), strict=False):
        _paired(part, made, match)
    return match


def _parts(value: ir.Expr) -> list[ir.Expr]:
    match value:
        case ir.Read(owner=owner):
            is_shared = value.raw and "shared" in value.field.flags and is_prim(owner, Op.FIRST_COPY)
            return _parts(owner) if owner and is_shared else [owner] if owner else []
        case ir.Apply(args=args):
            return list(args)
    return [each for each in children(value) if isinstance(each, ir.Expr)]


def _is_like(read: ir.Expr, wired: ir.Expr) -> bool:
    match read, wired:
        case ir.Const(), _:
            return read == wired
        case ir.Local(), ir.Local():
            # A block that several kinds share is read once for each.
            return read.name == wired.name
        case (ir.Prim(op=op), ir.Prim(op=made)) | (ir.Query(op=op), ir.Query(op=made)):
            return op is made
        case ir.Apply(), ir.Apply():
            return read.routine is wired.routine
        case ir.Read(), ir.Read():
            return read.field.name == wired.field.name
        case ir.Read(), ir.Apply():
            return wired.routine.span == read.field.decl.span
        case ir.Read(), ir.Prim():
            return bool(read.field.primitive) and wired.op.name.lower().startswith(read.field.primitive)
    return False

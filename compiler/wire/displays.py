"""Refuses an `out of` or a `while` that could show a player a secret."""

from collections.abc import Callable, Iterator
from functools import cache

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..ir.code import statements_in
from ..ir.ops import Op
from ..ir.walk import Node, bare, children, is_prim
from ..model import Field, types
from ..model.types import Tag
from ..stages.wired import Wired

_HINT = "Show how many things a hidden pile holds, or keep what players may know in an open field."


def refuse_telling_displays(program: Wired) -> None:
    readers = dict(program.shown)
    stores = cache(
        lambda: [
            each
            for body in program.bodies.values()
            for each in statements_in(body)
            if isinstance(each, ir.Store)
        ]
    )
    for display in program.displays:
        target = display.target
        own = readers.get(target) if isinstance(target, Field) else target.routine
        for root in filter(None, (display.routine, own)):
            if secret := next(_Secrets(program, root, stores).read(), None):
                message = f"Every player would see `{target.name}`, and this makes it depend on {secret}."
                raise Mistake("option", message, program.bodies[root][0].span, _HINT)


class _Secrets:
    """A view has only things that its seat knows, so the thing that the `root` is about is no secret."""

    def __init__(self, program: Wired, root: ir.Routine, stores: Callable[[], list[ir.Store]]) -> None:
        self._program, self._root, self._stores = program, root, stores
        self._unseen = [each for each in dict(program.declared.piles) if each.flags & {"hidden", "secret"}]
        self._code = program.code([root])
        self._figures = [each.kind.type for each in program.fields if each.kind and each.is_position]

    def read(self) -> Iterator[str]:
        for routine in self._code:
            for statement in self._code[routine]:
                is_whole = routine is self._root and isinstance(statement, ir.Return)
                yield from self._under(statement, is_whole)

    def _under(self, parent: Node, is_whole: bool = False) -> Iterator[str]:
        """A view masks the things in a whole value; and counting them doesn't tell which they are."""
        is_blind = is_whole or is_prim(parent, Op.COUNT, Op.SOME)
        is_blind |= is_prim(parent, Op.EQ, Op.NE) and ir.NOBODY in parent.args
        sides = parent.args if is_prim(parent, Op.EQ, Op.NE) else ()
        for node in children(parent):
            # Everybody can see whether a card is in an open pile.
            is_open = is_prim(node, Op.PLACE) and any(map(self._is_open_pile, sides))
            if secret := "" if is_open else self._secret_in(node, is_blind):
                yield secret
            yield from self._under(node)

    def _secret_in(self, node: Node, is_blind: bool) -> str:
        match node:
            case ir.Read(field=field) if field.is_hidden or "unlisted" in field.flags:
                return f"the hidden `{field.name}`"
            case ir.Read(field=field) if field.is_bookkeeping:
                return ""
            case ir.Read(field=field) if field.type.tag is not Tag.PILE and self._may_hold_one(field):
                return "" if is_blind else f"what is in `{field.name}`, which may be out of sight"
            case ir.Prim(op=Op.CONTENTS, args=(place,)) if place.type.tag is Tag.PILE:
                piles = [each for each in self._piles_at(place) if each in self._unseen]
                return f"what is in `{piles[0].name}`" if piles and not is_blind else ""
            case ir.Prim(op=Op.CONTENTS) if self._figures:
                return "where a hidden piece stands"
            case ir.Prim(op=Op.PLACE | Op.SPACE | Op.LOCATION | Op.KNOWN as op, args=(thing, *_)):
                if any(types.overlap(thing.type, each) for each in self._figures):
                    return "where a hidden piece stands"
                if op is not Op.SPACE and self._may_be_one(thing) and bare(thing) not in self._root.params:
                    return "where a card lies, which may be out of sight"
            case ir.Prim(op=Op.IN_PLAY, args=(thing,)) if bare(thing) not in self._root.params:
                in_play = (each for each in self._unseen if "in play" in each.flags)
                if any(types.overlap(thing.type, each.type.of.type) for each in in_play):
                    return "where a card lies, which may be out of sight"
        return ""

    def _is_open_pile(self, place: ir.Expr) -> bool:
        is_a_pile = place.type.tag is Tag.PILE and not is_prim(place, Op.PLACE)
        return is_a_pile and set(self._piles_at(place)).isdisjoint(self._unseen)

    def _may_hide(self, of: types.Type) -> bool:
        """Not counting the type `Thing`, which fits every piece and player as well."""
        kind = (of.item or of).kind
        return bool(kind and kind.parent and any(kind.overlaps(each.type.of) for each in self._unseen))

    def _may_hold_one(self, field: Field) -> bool:
        if self._may_hide(field.type) or (field.type.item or field.type).kind is None:
            return self._may_hide(field.type)
        return any(self._may_hide(bare(each.value).type) for each in self._stores() if each.field is field)

    def _may_be_one(self, thing: ir.Expr) -> bool:
        """A part that takes any thing may be given whatever else the rules here name."""
        if thing.type.kind is None or thing.type.kind.parent:
            return self._may_hide(thing.type)
        named = (each for routine in self._code for each in self._code.nodes(routine))
        return any(
            self._may_hide(each.type)
            for each in named
            if isinstance(each, ir.Const) or is_prim(each, Op.MEMBERS)
        )

    def _piles_at(self, place: ir.Expr) -> list[Field]:
        declared = self._program.declared
        if isinstance(place, ir.Read):
            return [place.field]
        if isinstance(place, ir.Const) and place.value >= declared.kind("Thing").end:
            return [declared.piles[place.value - declared.kind("Thing").end][0]]
        return [each for each in self._unseen if types.overlap(each.type, place.type)]

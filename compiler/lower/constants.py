"""Evaluates starting values at compile time."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from rulewright.dsl import limits
from rulewright.dsl.accessors import plain_value, value_of
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Run, as_written, find, span_of, split, text_of

from .. import ir
from ..declare.maps import layer_of
from ..declare.tables import setting_for
from ..ir.ops import Op
from ..memo import memoised
from ..model import Amendment, Cell, Decl, Unit, types
from ..model.types import Tag, Type
from ..phrases.overloads import listed
from ..phrases.reader import read_value
from ..phrases.scope import Lexicon
from ..stages.declarations import Declarations
from ..stages.things import kind_in
from .builder import Lowering

_LITERALS = {"number": Tag.NUMBER, "text": Tag.TEXT}
_OF_A_LIST: dict[Op, Callable[[Any], Any]] = {Op.LOWEST: min, Op.HIGHEST: max}


class Constants:
    """Reads each line once, however many things share it. With `all_copies`, a name means every copy."""

    def __init__(self, program: Lowering) -> None:
        self.program = program
        self._known: dict[Decl, Any] = {}
        self._by_spelling: dict[object, Any] = {}
        self._read = memoised(_read, program.declared, lexicon=program.lexicon)

    def on_line(self, decl: Decl, of: Type, all_copies: bool = False) -> Any:
        if of.tag is Tag.MAP and decl.line.rows:
            return layer_of(self.program.declared, self.program.starts.maps, text_of(decl.line.run), decl)
        if decl not in self._known:
            run = plain_value(value_of(decl.line))
            if len(run) == 1 and _LITERALS.get(run[0].sort) is of.tag and not self.program.lexicon.is_watched:
                return int(run[0].text) if of.tag is Tag.NUMBER else run[0].text
            spelling = (decl.unit, of, all_copies, as_written(run))
            if spelling not in self._by_spelling or self.program.lexicon.is_watched:
                self._by_spelling[spelling] = self._read(spelling, run, decl.span)
            self._known[decl] = self._by_spelling[spelling]
        return self._known[decl]

    def in_cell(self, cell: Cell, of: Type) -> Any:
        if cell.span.text:
            return self.on_line(setting_for(self.program.declared, cell, of), of)
        if needs_a_value(of):
            raise Mistake("missing", f"This cell needs {of.spoken}.", cell.span)
        return ir.blank(of).value

    def amended(self, value: Any, of: Type, amendments: list[Amendment], all_copies: bool = False) -> Any:
        for each in amendments:
            if of.tag is not Tag.LIST:
                raise not_a_list(each)
            items = self.on_line(each.decl, of, all_copies)
            value = _without(value, items, each) if each.removes else value + items
        return value


def _read(
    declared: Declarations, spelling: tuple[Unit, Type, bool, object], run: Run, at: Span, lexicon: Lexicon
) -> Any:
    unit, of, all_copies, _ = spelling
    if of.tag is Tag.LIST and _lacks_brackets(run, of):
        run = (Item("[", "", "", span_of(run), run),)
    if of.item == types.TEXT and len(run) == 1 and _holds_only_texts(run[0]):
        # Each is text, even if a thing has that name too.
        return tuple(item.text for item in run[0].items if item.sort == "text")
    value = read_value(run, lexicon.scope(unit), of, at).value
    if all_copies and isinstance(value, ir.Prim) and value.op is Op.LIST:
        value = _with_copies(declared, value.args, of)
    return _evaluated(value, span_of(run), declared.players.start)


def _with_copies(declared: Declarations, items: tuple[ir.Expr, ...], of: Type) -> ir.Expr:
    """A name means every copy, unless the list goes on to name the others."""
    numbered = (each.value for each in items if isinstance(each, ir.Const) and not each.any_copy)
    named_apart = {declared.thing_def_of(each).number for each in numbered}
    lists = (
        listed(each, declared)
        if isinstance(each, ir.Const) and each.any_copy and each.value not in named_apart
        else ir.Prim(of, Op.LIST, (each,))
        for each in items
    )
    return reduce(lambda one, other: ir.Prim(of, Op.JOIN, (one, other)), lists)


def needs_a_value(of: Type) -> bool:
    return of.tag in (Tag.NUMBER, Tag.TEXT, Tag.MAP, Tag.THING) and not of.optional


def not_a_list(amendment: Amendment) -> Mistake:
    message = f"`{amendment.field}` isn't a list, so it can only be changed whole."
    return Mistake("type", message, amendment.decl.span)


def _lacks_brackets(run: Run, of: Type) -> bool:
    """`1, 2` is a list without them, and so is one number or one text."""
    if len(split(run)) == 1 and run[0].sort == "[":
        return False
    return find(run, ",") > 0 or (len(run) == 1 and of.item in (types.NUMBER, types.TEXT))


def _holds_only_texts(group: Item) -> bool:
    return group.sort == "[" and all([item.sort for item in part] == ["text"] for part in split(group.items))


def _without(items: tuple[Any, ...], unwanted: tuple[Any, ...], amendment: Amendment) -> tuple[Any, ...]:
    left = list(items)
    for item in unwanted:
        if item not in left and amendment.may_be_gone:
            continue
        if item not in left:
            message = f"This isn't in `{amendment.field}`, so it can't be removed."
            raise Mistake("change", message, amendment.decl.line.block[0].span)
        left.remove(item)
    return tuple(left)


def _evaluated(value: ir.Expr, span: Span, seated: int) -> Any:
    """So many seats are taken in every game."""
    if isinstance(value, ir.Const):
        return value.value
    if isinstance(value, ir.Prim):
        if (kind := kind_in(value)) and kind.name not in ("Player", "Space", "Thing"):
            return tuple(kind.numbers)
        if value.op is Op.IF:
            return _evaluated(value.args[1 if _evaluated(value.args[0], span, seated) else 2], span, seated)
        args = [_evaluated(arg, span, seated) for arg in value.args]
        if value.op in (Op.AND, Op.OR):
            return all(args) if value.op is Op.AND else any(args)
        if value.op in _OF_A_LIST and args[0]:
            return _OF_A_LIST[value.op](args[0])
        if value.op is Op.ITEM and 0 < args[1] <= len(args[0]):
            return args[0][args[1] - 1]
        if value.op is Op.POSITION:
            return args[1].index(args[0]) + 1 if args[0] in args[1] else 0
        if value.op is Op.PLAYER and 0 < args[0] <= seated:
            return value.type.of.first + args[0] - 1
        if value.op is Op.SAME:
            return args[0]
        if value.op in (Op.LIST, Op.JOIN):
            return tuple(args) if value.op is Op.LIST else args[0] + args[1]
        if value.op is Op.REPEATED and args[0] * len(args[1]) <= limits.THINGS:
            return args[1] * args[0]
        if value.op in (Op.DIVIDE, Op.MODULO) and args[1] == 0:
            raise Mistake("number", "A number can't be divided by 0.", span)
        if value.op.fold and value.type in (types.NUMBER, types.TRUTH):
            result = value.op.fold(*args)
            if abs(result) > limits.NUMBER:
                raise Mistake("limit", f"A number can be at most {limits.NUMBER:,}.", span)
            return result
    hint = "Declare the field `computed`, or `set` it in a `setup`."
    raise Mistake("constant", "A starting value can't depend on the game in play.", span, hint)

"""In play, `choose target from Enemy` and `number of Moth` mean those in play, and not the whole box.

This holds for things that stand on the board or lie in an `in play` pile. A line that itself deals with
where they are, such as one that brings them in, still means them all.
"""

import re
from collections.abc import Callable
from functools import partial
from itertools import count

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake, Report
from rulewright.dsl.source import Span
from rulewright.dsl.text_edits import TextEdit, replace

from .. import ir
from ..ir.ops import COMPARISONS, Op
from ..ir.signatures import Trait
from ..ir.walk import Node, bare, conjuncts, is_a_move, is_do, is_prim, nodes, rewrite_children, statements
from ..memo import memoised, never_reuse, per_object
from ..model import Kind, ThingDef, Unit, types
from ..model.types import Tag
from ..phrases.overloads import is_bare_name
from ..stages.lowered import Lowered
from ..stages.starting_values import StartingValues
from ..stages.things import kind_in
from .blocks import Blocks
from .departures import leads_into_play
from .escape_analysis import EscapeAnalysis, Fate, any_of, fate_of_move, reads_field

_OF_THE_BOX = Fate.LOOKED_FOR | Fate.ENTERS_PLAY | Fate.KEPT

# Says whether a name means those in play, given the tests that pick among them.
Use = Callable[[ir.Expr, list[ir.Query]], bool]


def narrow_bare_names(program: Lowered, blocks: Blocks, report: Report) -> None:
    names = _BareNames(program, blocks, report)
    narrowed = memoised(_narrowed, names)

    def narrow_in(routine: ir.Routine) -> None:
        numbers = count()

        blocks.replace_all(routine, lambda roots: narrowed((routine, next(numbers)), routine.span, roots))

    checks = {check.routine for check in program.checks if check.keyword != "hint"}
    named = [(routine, name) for routine, found in blocks.found.items() for name in _names_in(found)]
    named.sort(key=lambda pair: isinstance(pair[1], ir.Const))
    for routine in dict.fromkeys(routine for routine, name in named if names.is_of_pieces(name)):
        if not (routine in checks or routine in blocks.only_in_setup or blocks.is_an_example(routine)):
            narrow_in(routine)


@per_object
def _names_in(found: list[Node]) -> list[ir.Expr]:
    return [node for node in found if isinstance(node, ir.Prim | ir.Const) and is_bare_name(node)]


class _BareNames:
    def __init__(self, program: Lowered, blocks: Blocks, report: Report) -> None:
        self.report = report
        self.program = program
        self.blocks = blocks
        self.fates = EscapeAnalysis(blocks)
        # The kinds whose things come into play, each with the game or pack that shows it.
        self.placed = {
            (pile.type.of, pile.decl.unit) for pile, _ in program.declared.piles if "in play" in pile.flags
        }
        self.placed_in_setup: set[Kind] = {
            field.type.of for field, _ in program.declared.piles if program.starts.stock[field]
        }
        # For each line that moves things: their kind, and whether it moves a whole kind or pile.
        self.moves: set[tuple[Kind, bool]] = set()
        for routine, put in blocks.played(ir.Do):
            kind = put.args[0].type.held if is_a_move(put) else None
            if kind and not blocks.is_library(put.span):
                self.moves.add((kind, is_prim(bare(put.args[0]), Op.MEMBERS, Op.CONTENTS)))
            if kind and kind.parent and leads_into_play(put.args[1]):
                self.placed.add((kind, blocks.unit_at(put.span)))
                self.placed_in_setup |= {kind} if routine in blocks.in_setup else set()
        self.stored = {store.field for _, store in blocks.each(ir.Store)}
        self._known: dict[tuple[Kind | ThingDef, Unit | None], bool] = {}

    def is_of_pieces(self, node: ir.Expr, unit: Unit | None = None) -> bool:
        """As that game or pack sees it; with none, whether it may be so for any."""
        if not is_bare_name(node):
            return False
        if (key := (kind_in(node) or self._thing_defs(node)[0], unit)) not in self._known:
            own = {
                each.kind for each in self._thing_defs(node) if unit is None or each.decl.unit in unit.sees
            }
            self._known[key] = bool(own) and self._are_pieces(own, unit)
        return self._known[key]

    def _are_pieces(self, own: set[Kind], unit: Unit | None) -> bool:
        kinds = {kind for kind, where in self.placed if kind.parent and (unit is None or where in unit.sees)}
        placed = (not kinds.isdisjoint(each.lineage) for each in own)
        moves = [is_all for kind, is_all in self.moves if any(each.is_a(kind) for each in own)]
        # Things that only ever move all together are always meant all together.
        is_fixture = bool(moves) and all(moves)
        return (
            self.program.declared.kind("Player") not in own
            and not is_fixture
            and (any if unit is None else all)(placed)
        )

    def refuse(self, name: ir.Expr, span: Span) -> None:
        self.report.add(_two_meanings((kind_in(name) or self._thing_defs(name)[0]).name, span))

    def _thing_defs(self, name: ir.Expr) -> list[ThingDef]:
        if isinstance(name, ir.Const):
            return [self.program.declared.thing_def_of(name.value[0])]
        return kind.all_thing_defs() if (kind := kind_in(name)) else []


def _narrowed(
    names: _BareNames, key: tuple[ir.Routine, int], span: Span, roots: tuple[Node, ...]
) -> tuple[Node, ...]:
    return tuple(map(_Narrowing(names, span, roots).node, roots))


class _Narrowing:
    """Of one block."""

    def __init__(self, names: _BareNames, span: Span, body: tuple[Node, ...]) -> None:
        self.names, self.span, self.body = names, span, body
        self.program, self.blocks, self.fates = names.program, names.blocks, names.fates

    def node(self, node: Node) -> Node:
        self.span = node.span if isinstance(node, ir.Stmt) else self.span
        match node:
            case ir.Assign(local=local):
                node = evolve(node, value=self._list(node.value, partial(self._is_for, local, self.body)))
            case ir.ForEach():
                node = evolve(node, source=self._list(node.source, partial(self._is_looped_over, node)))
            case ir.Call() if node.routine in self.blocks.actions and not self.blocks.is_library(
                node.routine.span
            ):
                uses = (partial(self._is_handed_on, node.routine, at) for at in range(len(node.args)))
                node = evolve(node, args=tuple(map(self._list, node.args, uses)))
            case ir.Store(value=value) if value.type.tag is Tag.THING:
                node = evolve(node, value=self._list(value, self._is_counted))
            case ir.Do(args=(things, *rest)) if is_a_move(node) and not self.blocks.is_library(node.span):
                use = partial(self._is_taken_away, fate_of_move(node))
                node = evolve(node, args=(self._list(things, use), *rest))
            case ir.Prim(op=op, args=(one, other)) if op in COMPARISONS and one.type == types.NUMBER:
                node = evolve(node, args=(self._compared(one, other), self._compared(other, one)))
            case ir.Prim(op=Op.COUNT | Op.SOME, args=(things,)):
                node = evolve(node, args=(self._list(things, self._is_counted),))
            case ir.Prim(op=Op.SUM | Op.LOWEST | Op.HIGHEST, args=(ir.Query(op=Op.EACH) as values,)):
                node = evolve(
                    node, args=(evolve(values, source=self._list(values.source, self._is_counted)),)
                )
            case ir.Query(op=op) if op is not Op.ANY:
                node = self._list(node, lambda name, tests: False)
        narrowed: Node = rewrite_children(node, self.node)
        return narrowed

    def _list(self, things: ir.Expr, use: Use, tests: tuple[ir.Query, ...] = ()) -> ir.Expr:
        match things:
            case ir.Prim(op=Op.JOIN):
                return evolve(things, args=tuple(self._list(arg, use, tests) for arg in things.args))
            case ir.Prim(op=op, args=(source, *rest)) if (
                Trait.SELECTS in op.traits and things.detail != "every"
            ):
                return evolve(things, args=(self._list(source, use, tests), *rest))
            case ir.Query(op=op) if op is not Op.ANY and (op is not Op.EACH or not tests):
                return evolve(things, source=self._list(things.source, use, (*tests, things)))
        if not self._is_of_pieces(things):
            return things
        asked = any_of(self.fates.of(test.item, (test.body,)) for test in tests)
        if Fate.LOOKED_FOR in asked or not (Fate.MEASURED in asked or use(things, list(tests))):
            return things
        item = ir.Local(things.type.item or things.type, "it")
        return ir.where(item, things, ir.test(Op.IN_PLAY, item))

    def _is_counted(self, name: ir.Expr, tests: list[ir.Query]) -> bool:
        return not any(_singles_out(self.program.starts, test, by_number=True) for test in tests)

    def _is_handed_on(self, routine: ir.Routine, at: int, name: ir.Expr, tests: list[ir.Query]) -> bool:
        fate = self.fates.of_part(routine, at)
        is_one = routine.params[at].type.tag is Tag.THING
        is_used = is_one or bool(fate & (Fate.ACTED_ON | Fate.CHOSEN | Fate.MEASURED))
        return self._is_used(fate, name, tests) if is_used else self._is_taken_away(fate, name, tests)

    def _is_used(self, fate: Fate, name: ir.Expr, tests: list[ir.Query]) -> bool:
        return not fate & _OF_THE_BOX and self._is_counted(name, tests)

    def _is_taken_away(self, fate: Fate, name: ir.Expr, tests: list[ir.Query]) -> bool:
        """`put Beast in pen` may clear the table or stock the pile. Cards are gathered from everywhere."""
        if Fate.PUT_AWAY not in fate or self._is_dealt(name) or not self._is_used(fate, name, tests):
            return False
        if Fate.PILED in fate:
            self._refuse(name)
        return True

    def _is_dealt(self, name: ir.Expr) -> bool:
        kind = (name.type.item or name.type).of
        return any(kind.is_a(each) for each in self.program.declared.hideable_kinds)

    def _is_looped_over(self, loop: ir.ForEach, name: ir.Expr, tests: list[ir.Query]) -> bool:
        """A loop that does a deed, or adds to a sum, for each of them counts them."""
        if self.fates.needs_in_play(loop.item, loop.body):
            return True
        inside = statements(loop.body)
        is_menu = any(is_do(each, Op.APPEND) for each in inside)
        # What an option does stands after the loop that offers it.
        scope = self.body if is_menu and not self._is_dealt(name) else loop.body
        conditions = (each.test for each in inside if isinstance(each, ir.If))
        marks = tests + [ir.where(loop.item, name, each) for each in conditions]
        if self._is_for(loop.item, scope, name, marks if is_menu else tests):
            return True
        is_of_the_box = self.fates.of(loop.item, loop.body) & (_OF_THE_BOX | Fate.PUT_AWAY)
        return any(map(_is_a_deed, inside)) and not is_of_the_box and self._is_counted(name, marks)

    def _is_for(self, local: ir.Local, body: tuple[Node, ...], name: ir.Expr, tests: list[ir.Query]) -> bool:
        fate = self.fates.of(local, body)
        if Fate.CHOSEN not in fate:
            is_used = bool(fate & (Fate.ACTED_ON | Fate.MEASURED))
            return self._is_used(fate, name, tests) if is_used else self._is_taken_away(fate, name, tests)
        kind = (name.type.item or name.type).of
        is_set_out = any(kind.overlaps(each) for each in self.names.placed_in_setup)
        is_dealt = self._is_dealt(name)
        is_marked = any(_singles_out(self.program.starts, test, by_number=False) for test in tests)
        if Fate.ENTERS_PLAY in fate or (Fate.KEPT in fate and not is_set_out) or is_dealt or is_marked:
            self._refuse(name)
        return True

    def _compared(self, number: ir.Expr, other: ir.Expr) -> ir.Expr:
        """`gems found is number of Gem` may well be about all that there are."""
        if isinstance(number, ir.Prim) and number.op is Op.COUNT and self._moves(other):
            if self._is_of_pieces(name := number.args[0]):
                self._refuse(name)
        return number

    def _moves(self, number: ir.Expr) -> bool:
        return any(
            (is_prim(node, Op.COUNT))
            or (isinstance(node, ir.Read) and node.type == types.NUMBER and node.field in self.names.stored)
            for node in nodes([number])
        )

    def _refuse(self, name: ir.Expr) -> None:
        never_reuse()
        self.names.refuse(name, self.span)

    def _is_of_pieces(self, things: ir.Expr) -> bool:
        return is_bare_name(things) and self.names.is_of_pieces(things, self.blocks.unit_at(self.span))


def _is_a_deed(statement: ir.Stmt) -> bool:
    """It does an action, or moves a number."""
    match statement:
        case ir.Store(field=field, value=value) if field.type == types.NUMBER:
            return reads_field(value, field)
        case ir.Assign(local=local, value=value) if local.type == types.NUMBER:
            return any(each is local for each in nodes([value]))
    return isinstance(statement, ir.Call)


def _two_meanings(name: str, span: Span) -> Mistake:
    written = name if name.isidentifier() else f'"{name}"'
    hint = f"For those in play, write `({written} in play)`.\n"
    hint += f"For all of them, those in the box too, write `(every {written})`."
    mistake = Mistake(
        "ambiguous", f"I can't tell whether `{written}` means only those in play here.", span, hint
    )
    pattern = rf"(?<![\w.])(?<!every )(?<!spare )(?<!\ba )(?<!\ban ){re.escape(written)}(?!\w| in play)"
    places = [span.part(*each.span()) for each in re.finditer(pattern, span.text)]
    for meant in (f"({written} in play)", f"(every {written})") if places else ():
        mistake.with_fix(f"Write `{meant}`", partial(_replacing, places, meant))
    return mistake


def _replacing(places: list[Span], text: str) -> list[TextEdit]:
    return [edit for place in places for edit in replace(place, text)]


def _singles_out(starts: StartingValues, test: ir.Query, by_number: bool) -> bool:
    """Whether only things that play has marked can pass, such as the `defeated`, who may have left it."""

    def is_own(value: ir.Expr) -> bool:
        value = bare(value)
        return isinstance(value, ir.Read) and value.owner is not None and bare(value.owner) is test.item

    def is_unset(value: ir.Expr) -> bool:
        read = bare(value)
        if not (isinstance(read, ir.Read) and is_own(read)) or read.field.is_routine:
            return False
        return not any((starts.default(read.field), *starts.given[read.field].values()))

    for part in conjuncts(test.body) if test.op is Op.WHERE else ():
        match part:
            case ir.Prim(op=Op.EQ | Op.IN, args=(one, other)) if one.type.tag is Tag.THING:
                if any(map(is_unset, part.args)) and ir.NOBODY not in part.args:
                    return True
            case ir.Prim(op=Op.NE, args=(one, ir.NOBODY)) if is_unset(one):
                return True
            case ir.Prim(op=Op.EQ | Op.LE | Op.LT, args=(one, ir.Const(value=0 | 1))) if by_number and is_own(
                one
            ):
                return True
            case ir.Prim(op=Op.GE | Op.GT, args=(one, other)) if (
                by_number and is_unset(one) and is_own(other)
            ):
                return True
            case ir.Read() if is_unset(part):
                return True
    return False

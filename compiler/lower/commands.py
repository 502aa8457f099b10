"""Lowers statements that are one phrase: built-in commands such as `set`, and calls of actions."""

from collections.abc import Callable

from attrs import evolve

from rulewright.dsl.accessors import no_block
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, keys_of, span_of, text_of

from .. import ir
from ..declare.syntax import unknown_name
from ..ir.ops import Op
from ..ir.walk import Node, children, contains_chance, free_locals, is_prim, nodes, rewrite
from ..model import types
from ..model.enums import Enum
from ..model.types import NUMBER, Tag, Type
from ..phrases import overloads
from ..phrases.builtins import Command
from ..phrases.coerce import coerce
from ..phrases.list_mistakes import kind_before_field
from ..phrases.reader import borrowed_for
from ..phrases.reading import Reading
from ..stages.lowered import Action
from ..stages.phrase import Misfit
from ..stages.things import is_any_copy
from .context import Context


def lower_command(reading: Reading, line: Line, context: Context) -> ir.Body:
    command = context.checked(reading.value, line.run)
    if isinstance(command, ir.Invoke):
        return lower_call(command, line, context)
    assert isinstance(command, ir.Prim)
    no_block(line)
    try:
        return _Command(reading, command.args, line.span, context).lower(command.detail_as(Enum))
    except Mistake as mistake:
        slip = kind_before_field(line.run, context.scope, is_statement=True)
        is_cause = slip and mistake.span.start <= slip.span.start < mistake.span.end
        raise (slip if slip and is_cause else mistake) from None


def lower_call(call: ir.Invoke, line: Line, context: Context, results: tuple[ir.Local, ...] = ()) -> ir.Body:
    context.require_action(line.span)
    action = context.program.action_of(call.action)
    if action.decl.unit is context.declared.units[0] and context.scope.unit is not action.decl.unit:
        _refuse_starting(action.name, line.span)
    args = call.args
    if len(call.action.params) > len(args):
        args += (_block_for(action, line, context),)
    else:
        no_block(line)
    return (ir.Call(line.span, call.action, context.scope.actor, args, results),)


def _refuse_starting(name: str, span: Span) -> None:
    if name in ("campaign", "scenario"):
        hint = "A campaign starts at its `first` scenario, and goes on by each scenario's `exits`."
        raise Mistake("placement", f"A rule can't start a {name}.", span, hint)


def _block_for(action: Action, line: Line, context: Context) -> ir.Block:
    routine = context.program.add_routine(
        f"{context.name} {action.name}", context.title, context.decl.inner(line)
    )
    assert routine.actor is not None
    body = context.detached().within(context.scope.acting(routine.actor)).block(line, may_be_empty=True)
    context.program.bodies[routine] = body
    routine.params = tuple(local for local in free_locals(body) if local is not routine.actor)
    routine.fixed_signature = True
    action.blocks += (routine,)
    return ir.Block(types.EFFECT, routine, routine.params)


def in_full(span: Span, test: ir.Expr, unless_required: bool = False) -> ir.Stmt:
    """Marks what must hold for the next statement to be done in full, which matters when it pays a cost."""
    return ir.Do(span, Op.IN_FULL, (test,), unless_required)


def assignment(target: ir.Expr, value: ir.Expr, span: Span) -> ir.Stmt:
    if isinstance(target, ir.Local):
        return ir.Assign(span, target, value)
    if is_prim(target, Op.ITEM):
        items, position = target.args
        return assignment(items, ir.derived(Op.REPLACED, items, position, value), span)
    assert isinstance(target, ir.Read)
    return ir.Store(span, target.field, target.owner, value)


def writable(reading: Reading, context: Context) -> ir.Expr:
    """What `set` may change: a name made by `let`, or a stored field, read without its modifiers."""
    target, span, written = reading.value, span_of(reading.run), text_of(reading.run)
    while is_prim(target, Op.SAME):
        target = target.args[0]
    if isinstance(target, ir.Local) and target in context.assignable and target.type.tag is not Tag.EFFECT:
        return target
    if isinstance(target, ir.Read) and not target.field.is_routine and not target.field.is_fixed:
        if target.type.tag is Tag.PILE:
            raise Mistake("change", "A pile can't be set.", span, "Move things with `put ... in ...`.")
        context.require_action(span)
        return evolve(target, raw=True, actor=None)
    if isinstance(target, ir.Read) and target.field.primitive == "space":
        raise Mistake("change", f"`{written}` can't be set.", span, "Move it with `put ... on ...`.")
    hint = "You can change a stored field, a name that `let` made in this rule, or in `when` a part."
    if isinstance(target, ir.Read) and target.field.name == "members" and "yielding" in target.field.options:
        hint = f"Each player says which team it is on: write `set seat.team to {written.rpartition('.')[0]}`."
    hint = "To take a thing away, write `remove ... from play`." if written.casefold() == "game" else hint
    raise Mistake("change", f"`{written}` can't be changed here.", span, hint)


def fitting(reading: Reading, wanted: Type, context: Context) -> ir.Expr:
    fit = coerce(reading.value, wanted, context.declared, text_of(reading.run))
    if fit is not None:
        return fit[0]
    if borrowed := borrowed_for(reading, wanted, context.scope):
        return borrowed
    if (
        reading.value.type == types.TEXT
        and reading.run[0].sort == "text"
        and wanted.tag in (Tag.THING, Tag.LIST)
    ):
        raise unknown_name(context.declared, context.scope.unit, reading.run[0], "thing")
    message = f"I expected {wanted.spoken} here, but `{text_of(reading.run)}` is {reading.value.type.spoken}."
    raise Mistake("type", message, span_of(reading.run))


def _whole(target: ir.Expr) -> ir.Expr:
    """The name or field that holds an item."""
    return _whole(target.args[0]) if is_prim(target, Op.ITEM) else target


def _stands_alone(part: ir.Expr, whole: Node) -> bool:
    """Whether the part can be worked out before the whole: it is under no `where` and no `if`."""
    if whole is part:
        return True
    is_strict = isinstance(whole, ir.Prim) and whole.op is not Op.IF
    return is_strict and any(_stands_alone(part, arg) for arg in children(whole))


class _Command:
    def __init__(self, reading: Reading, args: tuple[ir.Expr, ...], span: Span, context: Context) -> None:
        self.parts = reading.parts
        self.args = args
        self.span = span
        self.context = context
        self.program, self.declared = context.program, context.declared

    def lower(self, op: Enum) -> ir.Body:
        try:
            if op is Command.STOP:
                return self._stop()
            if op in (Command.SET, Command.ADD, Command.REMOVE, Command.LOWER):
                return self._change(op)
        except Misfit as misfit:
            raise Mistake("type", str(misfit), self.span) from None
        self.context.require_action(self.span)
        if op is Command.REMOVE_FROM_PLAY:
            return self._put(self.parts[0], ir.NOBODY, on_top=False)
        if op is Command.PUT_AT:
            return self._insert(*self.args[1:])
        if op in (Command.PUT_ON, Command.PUT_IN) and self.args[1].type.tag is Tag.PILE:
            return self._deal(self.parts[0], self.args[1], on_top=op is Command.PUT_ON)
        if op in (Command.PUT_ON, Command.PUT_IN):
            space = self._space(op)
            if op is Command.PUT_IN:
                hint = f"Write `put {text_of(self.parts[0].run)} on {text_of(self.parts[1].run)}`."
                raise Mistake("phrase", "Things go in a pile, but on a space.", self.span, hint)
            return self._put(self.parts[0], space, on_top=False)
        if op is Command.LAY:
            turns = self.args[2:] or (ir.number(0),)
            return (ir.Call(self.span, self.program.lay, self.context.scope.actor, self.args[:2] + turns),)
        if op is Command.SHOW_FIELD:
            return self._show_field()
        assert isinstance(op, Op)
        fields = self._show_field() if op in (Op.REVEAL, Op.SHOW) else ()
        return (ir.Do(self.span, op, self.args), *fields)

    def _show_field(self) -> ir.Body:
        shown, player = overloads.hidden_reads(self.parts[0].value), self.declared.kind("Player")
        if shown is None or self.declared.as_released:
            return ()
        seats: ir.Expr = ir.Const(player.list_type, tuple(player.numbers))
        seats = ir.Prim(seats.type, Op.LIST, self.args[1:]) if self.args[1:] else seats
        if isinstance(shown, ir.Read):
            return (ir.Do(self.span, Op.SHOW_FIELD, (shown, seats)),)
        showing = ir.Do(self.span, Op.SHOW_FIELD, (shown.body, seats))
        return (ir.ForEach(self.span, shown.item, shown.source, (showing,)),)

    def _space(self, op: Command) -> ir.Expr:
        """Where a `put` sends things, if that is no pile."""
        place, spaces = self.parts[1], self.declared.kind("Space")
        written, have = text_of(place.run), place.value.type
        if have == types.TEXT or coerce(place.value, spaces.type, self.declared):
            return fitting(place, spaces.type, self.context)
        if borrowed := borrowed_for(place, spaces.type, self.context.scope):
            return borrowed
        moved = self.args[0].type.held
        piles = [each for each in have.kind.all_fields() if each.type.tag is Tag.PILE] if have.kind else []
        places = [f"`{written}.{each.name}`" for each in piles if moved and moved.is_a(each.type.of)]
        if have.kind and op is Command.PUT_ON and not places and spaces.numbers:
            places = [f"`{written}.space`"]
        need = "a pile" if op is Command.PUT_IN else "a space or a pile"
        hint = f"Write {' or '.join(places)}." if places else ""
        raise Mistake(
            "type", f"I expected {need} here, but `{written}` is {have.spoken}.", span_of(place.run), hint
        )

    def _stop(self) -> ir.Body:
        if not self.context.in_loop:
            hint = "It works directly inside `repeat`, `while` and `for each`. To leave an action: `end ...`."
            raise Mistake("placement", "There is nothing here to stop repeating.", self.span, hint)
        return (ir.Break(self.span),)

    def _change(self, op: Command) -> ir.Body:
        target_at, value_at = (1, 0) if op in (Command.ADD, Command.REMOVE) else (0, 1)
        before, target = self._target(self.parts[target_at], is_read=op is not Command.SET)
        changes: dict[Command, Callable[[ir.Expr, Reading], ir.Expr]] = {
            Command.SET: lambda target, value: fitting(value, target.type, self.context),
            Command.ADD: self._added,
            Command.REMOVE: self._removed,
            Command.LOWER: lambda target, value: self._moved(target, self.parts[0], Op.SUBTRACT, value),
        }
        changing = assignment(target, changes[op](target, self.parts[value_at]), self.span)
        return (*before, *self._enough_in(target, op), changing)

    def _target(self, written: Reading, is_read: bool) -> tuple[ir.Body, ir.Expr]:
        """What is to be changed, after lines that work out once whose it is, and where in a list."""
        while len(written.run) == 1 and written.run[0].sort == "(":
            written = written.parts[0]
        item = written.value
        if is_prim(item, Op.ITEM, Op.FIRST, Op.LAST) and keys_of(written.run[:2]) in ("first of", "last of"):
            whole = text_of(written.parts[0].run)
            hint = (
                f"Write `item {1 if written.run[0].key == 'first' else f'(number of {whole})'} of {whole}`."
            )
            raise Mistake("change", f"`{text_of(written.run)}` can't be changed.", span_of(written.run), hint)
        if is_prim(item, Op.ITEM, Op.THING_AT) and len(written.parts) == 2 and item.args[0].type.item:
            if is_prim(item.args[0], Op.CONTENTS):
                hint = (
                    f"Write `put ... at position {' of '.join(text_of(each.run) for each in written.parts)}`."
                )
                raise Mistake("change", "A pile can't be set.", span_of(written.run), hint)
            before, items = self._target(written.parts[1], is_read=True)
            position = ir.Local(NUMBER, "position")
            one = ir.Prim(item.args[0].type.item, Op.ITEM, (items, position))
            return (*before, ir.Assign(self.span, position, item.args[1])), one
        target = writable(written, self.context)
        if isinstance(target, ir.Read) and target.owner is not None and is_read:
            naming, holder = ir.named(self.span, "holder", target.owner)
            return naming, evolve(target, owner=holder)
        return (), target

    def _enough_in(self, target: ir.Expr, op: Command) -> ir.Body:
        match target, op, self.args[1]:
            case ir.Read(), Command.SET, ir.Prim(op=Op.SUBTRACT, args=(ir.Read() as start, _)) as rest:
                if evolve(start, raw=True, actor=None) == target and not contains_chance(rest):
                    return (in_full(self.span, ir.test(Op.GE, rest, ir.number(0)), unless_required=True),)
        if (
            not isinstance(_whole(target), ir.Read)
            or op not in (Command.LOWER, Command.REMOVE)
            or contains_chance(*self.args)
        ):
            return ()
        if op is Command.REMOVE:
            left = ir.count(self._removed(target, self.parts[0]))
            wanted = ir.count(self._one_or_many(self.args[0], target))
            has_all = ir.test(Op.EQ, ir.numeric(Op.ADD, left, wanted), ir.count(target))
            return (in_full(self.span, has_all),)
        rest, floor = ir.numeric(Op.SUBTRACT, target, self.args[1]), (*self.args[2:], ir.number(0))[0]
        return (in_full(self.span, ir.test(Op.GE, rest, floor), unless_required=len(self.args) == 2),)

    def _added(self, target: ir.Expr, value: Reading) -> ir.Expr:
        if target.type.tag is not Tag.LIST or len(self.args) > 2:
            return self._moved(target, self.parts[1], Op.ADD, value)
        more = evolve(value, value=self._one_or_many(value.value, target))
        return ir.derived(Op.JOIN, target, fitting(more, target.type, self.context))

    def _removed(self, target: ir.Expr, value: Reading) -> ir.Expr:
        if target.type.tag is not Tag.LIST:
            raise Misfit("`remove` takes something out of a list. For a number, write `lower ... by ...`.")
        if not types.overlap(target.type.item or target.type, value.value.type.element or value.value.type):
            value = evolve(value, value=borrowed_for(value, target.type, self.context.scope) or value.value)
        declared, one = self.declared, value.value
        return overloads.without(
            target, overloads.list_from([one], declared) if is_any_copy(one) else one, declared
        )

    def _one_or_many(self, value: ir.Expr, like: ir.Expr) -> ir.Expr:
        one = evolve(value, any_copy=False) if isinstance(value, ir.Const) else value
        return overloads.one_or_many(one, like, self.declared)

    def _moved(self, target: ir.Expr, written: Reading, sign: Op, amount: Reading) -> ir.Expr:
        fitting(written, NUMBER, self.context)
        moved = ir.numeric(sign, target, fitting(amount, NUMBER, self.context))
        if len(self.args) == 2:
            return moved
        # A number that is already past the bound stays where it is.
        inner, outer = (Op.HIGHEST, Op.LOWEST) if sign is Op.ADD else (Op.LOWEST, Op.HIGHEST)
        return ir.extreme(outer, moved, ir.extreme(inner, target, self.args[2]))

    def _deal(self, things: Reading, place: ir.Expr, on_top: bool) -> ir.Body:
        """What chance sends to a pile, nobody sees being picked."""
        picks = (node for node in nodes([things.value]) if isinstance(node, ir.Prim))
        pick = next((node for node in picks if node.op in (Op.SHUFFLED, Op.RANDOM_ITEM)), None)
        if pick is None or pick.args[0].type.shape != "*thing" or not _stands_alone(pick, things.value):
            return self._put(things, place, on_top)
        pool, pile = ir.Local(pick.args[0].type, "pool"), ir.Local(place.type, "pile")
        naming = (ir.Assign(self.span, pool, pick.args[0]), ir.Assign(self.span, pile, place))
        dealt = rewrite(things.value, lambda node: evolve(pick, args=(pool,)) if node is pick else node)
        putting = self._put(evolve(things, value=dealt), pile, on_top)
        return (*naming, *putting, ir.Do(self.span, Op.BLUR, (pool, pile)))

    def _insert(self, position: ir.Expr, place: ir.Expr) -> ir.Body:
        """The things go on top, and sink before any rule can see them there."""
        span, things = self.span, self.parts[0]
        pile, depth = ir.Local(place.type, "pile"), ir.Local(NUMBER, "depth")
        one = evolve(things.value, any_copy=False) if isinstance(things.value, ir.Const) else things.value
        self._put(things, place, on_top=True)
        if things.value.type == types.NOTHING:
            return ()
        listed = fitting(evolve(things, value=one), place.type.of.list_type, self.context)
        moved = ir.Local(listed.type, "moved")
        count = ir.count(ir.derived(Op.UNIQUE, moved))
        moves = (ir.Do(span, Op.PUT_ALL, (moved, pile, ir.YES)), ir.Do(span, Op.SINK, (pile, count, depth)))
        keeper = self.program.keeper_of(position)
        return (
            *(ir.Assign(span, *each) for each in ((pile, place), (depth, position), (moved, listed))),
            *([in_full(span, ir.test(Op.SOME, moved))] if things.value.type.optional else []),
            ir.Hold(span, (*moves, *([ir.Do(span, Op.LOSE_TRACK, (pile, keeper))] if keeper else []))),
        )

    def _put(self, things: Reading, place: ir.Expr, on_top: bool) -> ir.Body:
        held = (place.type.of if place.type.tag is Tag.PILE else self.declared.kind("Thing")).type
        where = (place, ir.Const(types.TRUTH, on_top))
        if things.value.type == types.NOTHING:
            return ()
        if is_prim(things.value, Op.REPEATED):
            count, _, what = text_of(things.run).partition(" times ")
            hint = f"For several, write `repeat {count} times: put {what} ...`."
            raise Mistake(
                "copies", "This would put the very same thing each time.", span_of(things.run), hint
            )
        if is_any_copy(things.value) and not self.context.is_for_examples:
            name = text_of(things.run)
            hint = f"Write `a spare {name}`, `every {name}`, or `the first of ({name} among ...)`."
            raise Mistake("copies", f"There is more than one {name}.", span_of(things.run), hint)
        if things.value.type.tag is not Tag.THING:
            moving = ir.Do(
                self.span, Op.PUT_ALL, (fitting(things, types.list_of(held), self.context), *where)
            )
            return (*self._enough_to_take(things.value), moving)
        one = fitting(things, evolve(held, optional=things.value.type.optional), self.context)
        if not one.type.optional:
            return (ir.Do(self.span, Op.PUT, (one, *where)),)
        moved = ir.Local(one.type, "moved")
        put = ir.Do(self.span, Op.PUT, (moved, *where))
        is_there = ir.test(Op.NE, moved, ir.NOBODY)
        return (
            ir.Assign(self.span, moved, one),
            in_full(self.span, is_there),
            ir.If(self.span, is_there, (put,)),
        )

    def _enough_to_take(self, things: ir.Expr) -> ir.Body:
        match things:
            case ir.Prim(op=Op.TAKE, args=(ir.Prim(op=Op.SHUFFLED, args=(source,)) | source, count)):
                if not contains_chance(source, count):
                    return (in_full(self.span, ir.test(Op.GE, ir.count(source), count)),)
        return ()

"""Lowers blocks, and the statements that the language itself has: `if`, loops, `let` and the like."""

from __future__ import annotations

from collections.abc import Callable

from attrs import evolve

from rulewright.dsl.accessors import no_block, no_rows, plain_value
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Line, Run, find, keys_of, span_of, split, starts, text_of

from .. import ir
from ..declare.syntax import is_parameter, parameter_in
from ..ir import read
from ..ir.ops import Op
from ..model import Decl, types
from ..model.types import NUMBER
from ..phrases.reader import read_action, read_action_with_result, read_statement, read_value
from . import choices, temporary_rules
from .builder import Lowering
from .commands import assignment, lower_call, lower_command, writable
from .context import Context
from .cursor import Cursor, loop_head
from .interpolation import wording_in
from .tie_breaks import has_tie_breaks, lower_tie_breaks

_MISPLACED = {
    "otherwise": "`otherwise` must come straight after an `if`, a `may` or a `choose` with a block.",
    "requires": "`requires` belongs at the top of an action.",
    "costs": "`costs` belongs at the top of an action.",
    "finally": "`finally` belongs at the end of an action.",
    "option": "`option` belongs under `choose:`.",
    "offer": "`offer` belongs under `choose:`.",
}


def context_for(program: Lowering, routine: ir.Routine, decl: Decl, pure: bool = False) -> Context:
    scope = program.lexicon.scope(decl.unit, routine.actor).with_locals(*routine.params)
    return Context(program, scope, decl, routine.name, routine.title, lower_block, pure, routine.result)


def lower_block(lines: tuple[Line, ...], context: Context) -> ir.Body:
    return Cursor(lines, context).lower_each(_statement)


def _statement(line: Line, cursor: Cursor) -> ir.Body:
    no_rows(line)
    opening = line.run[0].key
    if line.starts("if you do"):
        raise Mistake("placement", "`if you do` must come straight after a `may`.", line.span)
    if opening in _MISPLACED:
        raise Mistake("placement", _MISPLACED[opening], line.run[0].span)
    if opening in _STATEMENTS:
        return _STATEMENTS[opening](line, cursor)
    if temporary_rules.is_timer(line):
        return temporary_rules.lower_timer(line, cursor.context)
    if line.starts("carry out"):
        return _carry_out(line, cursor.context)
    if has_tie_breaks(line):
        return lower_tie_breaks(line, cursor.context)
    if opening == "set" and (body := _set_to_result(line, cursor.context)):
        return body
    if choices.is_choice(line):
        return choices.lower_choice(line, cursor)
    return lower_command(read_statement(line.run, cursor.context.scope, line.span), line, cursor.context)


def _if(line: Line, cursor: Cursor) -> ir.Body:
    if not line.opens and (at := find(line.run, "then")) > 0:
        raise Mistake(
            "colon", "A colon follows the condition.", line.run[at].span, "Write `:` in place of `then`."
        )
    context = cursor.context
    test: ir.Expr = ir.YES
    with context.program.report.attempt():
        test = context.condition(line.run[1:], line.span)
    then = context.block(line)
    other = cursor.take("otherwise")
    if other is not None and other.starts("otherwise if"):
        return (ir.If(line.span, test, then, _if(evolve(other, run=other.run[1:]), cursor)),)
    return (ir.If(line.span, test, then, cursor.otherwise(other)),)


def _for(line: Line, cursor: Cursor) -> ir.Body:
    run, *options = split(line.run)
    source, item = loop_head(run, line, cursor.context)
    if options and keys_of(options[0]) == "at once":
        return choices.at_once(line, options, item, source, cursor.context)
    body = cursor.context.with_locals(item).looping().block(line)
    if not options:
        return (ir.ForEach(line.span, item, source, body),)
    return choices.in_chosen_order(line, options, item, source, body, cursor.context)


def _repeat(line: Line, cursor: Cursor) -> ir.Body:
    context, run = cursor.context, line.run
    if len(run) == 1:
        return (ir.While(line.span, ir.YES, context.looping().block(line)),)
    if run[-1].key != "times":
        test = {"while": text_of(run[2:]), "until": f"not ({text_of(run[2:])})"}.get(run[1].key)
        hint = f"Write `while {test}:`." if test and run[2:] else "Write `repeat:` or `repeat 3 times:`."
        raise Mistake("phrase", "I can't tell how often.", line.span, hint)
    turns = ir.Prim(
        types.list_of(NUMBER), Op.NUMBERS, (ir.number(1), context.value(run[1:-1], NUMBER, line.span))
    )
    return (ir.ForEach(line.span, ir.Local(NUMBER, "time"), turns, context.looping().block(line)),)


def _while(line: Line, cursor: Cursor) -> ir.Body:
    test = cursor.context.condition(line.run[1:], line.span)
    return (ir.While(line.span, test, cursor.context.looping().block(line)),)


def _let(line: Line, cursor: Cursor) -> ir.Body:
    context, run = cursor.context, line.run
    if len(run) < 3 or run[2].key != "be" or not (run[1].sort == "word" or is_parameter(run[1])):
        raise Mistake(
            "phrase", "I can't read this `let`.", line.span, "Write `let name be ...`, with a one-word name."
        )
    stated = parameter_in(context.declared, context.scope.unit, run[1]) if is_parameter(run[1]) else None
    before, value = _value_or_result(run[3:], line, context, stated.type if stated else None)
    if stated is None and value.type in (types.NOTHING, types.EMPTY_LIST):
        hint = f"Give its type, as in `let ({run[1].text}: list of Card) be []`."
        raise Mistake("type", f"I can't tell what `{run[1].text}` will hold.", run[1].span, hint)
    if value.type == types.EFFECT:
        raise Mistake("type", "An effect can't be given a name.", line.span, "Run it with `carry out ...`.")
    local = stated or ir.Local(value.type, run[1].text)
    is_a_word = local.name in context.scope.vocabulary.words
    for field in context.declared.fields if is_a_word else ():
        is_own = field.decl.unit is context.scope.unit and "internal" not in field.flags
        if field.kind is None and field.name == local.name and is_own:
            hint = f"To change it, write `set {local.name} to ...`."
            raise Mistake("name", f"`{local.name}` is already a field of the game.", run[1].span, hint)
    context.assignable.add(local)
    if local.type == NUMBER and (keeper := context.program.keeper_of(value)):
        context.program.keepers[local] = keeper
    cursor.context = context.with_locals(local)
    return (*before, ir.Assign(line.span, local, value))


def _give(line: Line, cursor: Cursor) -> ir.Body:
    context = cursor.context
    if context.gives is None:
        hint = (
            "It works in a value, a test, or an action with `, gives`; not in `simultaneously` or an effect."
        )
        hint = "To hand a thing over, write `put ... in ...`." if find(line.run, "to") > 1 else hint
        raise Mistake("placement", "There is nothing to give a result to here.", line.run[0].span, hint)
    before, value = _value_or_result(line.run[1:], line, context, context.gives)
    return (*before, ir.Return(line.span, value))


def _value_or_result(
    run: Run, line: Line, context: Context, wanted: types.Type | None
) -> tuple[ir.Body, ir.Expr]:
    call = read_action_with_result(run, context.scope, line.span)
    if call is None:
        no_block(line)
        return (), context.value(run, wanted, line.span)
    assert call.action.result is not None
    result = ir.Local(call.action.result, "result")
    if wanted is not None and types.common(wanted, result.type) != wanted:
        raise Mistake(
            "type", f"I expected {wanted.spoken}, but this gives {result.type.spoken}.", span_of(run)
        )
    return lower_call(call, line, context, (result,)), result


def _set_to_result(line: Line, context: Context) -> ir.Body:
    """`set ... to` an action that gives a result; nothing if the line is any other `set`."""
    at = find(line.run, "to")
    if not 1 < at < len(line.run) - 1 or not read_action_with_result(
        line.run[at + 1 :], context.scope, line.span
    ):
        return ()
    target = writable(read_value(line.run[1:at], context.scope, None, line.span), context)
    before, value = _value_or_result(line.run[at + 1 :], line, context, target.type)
    return (*before, assignment(target, value, line.span))


def _as(line: Line, cursor: Cursor) -> ir.Body:
    context = cursor.context
    value = context.value(line.run[1:], context.declared.new_actor().type, line.span)
    if not context.declared.as_released:
        _refuse_one_seats_ending(line, value, context)
    actor = ir.Local(value.type, "acting")
    return (ir.Assign(line.span, actor, value), *context.within(context.scope.acting(actor)).block(line))


def _refuse_one_seats_ending(line: Line, actor: ir.Expr, context: Context) -> None:
    declared, deed = context.declared, keys_of(line.block[0].run) if len(line.block) == 1 else ""
    if deed in ("win", "lose") and actor.type.kind is declared.kind("Player") and declared.players.stop > 2:
        hint = f"For that player alone, write `{text_of(line.run[1:])} {deed}s`."
        hint += f"\nFor everyone, write just `{deed}`."
        raise Mistake("ambiguous", f"`{deed}` is for all the players together.", line.span, hint)


def _end(line: Line, cursor: Cursor) -> ir.Body:
    context = cursor.context
    context.require_action(line.span)
    no_block(line)
    action = read_action(line.run[1:], context.scope, line.span)
    ending = (ir.Raise(line.span, ir.Const(types.ENDINGS, action.key)),)
    # A scenario can end even where an example runs one action on its own.
    is_running = ir.YES if action.key == "scenario" else ir.test(Op.SOME, read(action.running))
    return ir.when(line.span, is_running, ending)


def _simultaneously(line: Line, cursor: Cursor) -> ir.Body:
    cursor.context.require_action(line.span)
    if len(line.run) > 1:
        raise Mistake("phrase", "Nothing but a colon follows `simultaneously`.", span_of(line.run[1:]))
    return (ir.Hold(line.span, cursor.context.sealed().block(line)),)


def _say(line: Line, cursor: Cursor) -> ir.Body:
    cursor.context.require_action(line.span)
    no_block(line)
    return (ir.Note(line.span, ir.NoteSort.TOLD, wording_in(line.run[1:], cursor.context, line.span)),)


def _carry_out(line: Line, context: Context) -> ir.Body:
    context.require_action(line.span)
    no_block(line)
    run = line.run[2:]
    at = find(run, "with")
    effect = read_value(run[:at] if at > 0 else run, context.scope, types.EFFECT, line.span).value
    given = split(run[at + 1 :]) if at > 0 else []
    dispatchers = context.declared.dispatchers
    params = dispatchers[effect.field].params[1:] if isinstance(effect, ir.Read) else ()
    if len(given) != len(params):
        wanted = f"with {', '.join(param.type.spoken for param in params)}" if params else "with nothing more"
        raise Mistake(
            "parameter", f"`{text_of(run[:at] if at > 0 else run)}` is carried out {wanted}.", line.span
        )
    if not isinstance(effect, ir.Read):
        assert context.action is not None
        return (ir.CarryOut(line.span, effect, context.scope.actor, context.action.routine),)
    assert effect.owner is not None
    args = [context.value(part, param.type, line.span) for part, param in zip(given, params, strict=True)]
    return (ir.Call(line.span, dispatchers[effect.field], context.scope.actor, (effect.owner, *args)),)


def lower_result(line: Line, context: Context) -> ir.Body:
    """The block of a value: one expression, or statements that always reach a `give`."""
    lines = line.block
    abandoned = context.program.report.abandoned
    if len(lines) == 1 and not lines[0].opens and not starts(lines[0].run, "give"):
        run = plain_value(lines[0].run)
        if (mark := lines[0].run[len(run) + 1 :]) and line.run[0].key in ("value", "test"):
            hint = f"Move `, {text_of(mark)}` to before the colon."
            raise Mistake("option", "Only a field's value is marked at the end.", span_of(mark), hint)
        return (ir.Return(lines[0].span, context.value(run, context.gives, lines[0].span)),)
    body = context.block(line)
    if not _always_gives(body) and context.program.report.abandoned == abandoned:
        raise Mistake(
            "missing", "This doesn't always give a result.", line.span, "End it with a `give ...` line."
        )
    return body


def _always_gives(body: ir.Body) -> bool:
    match body[-1] if body else None:
        case ir.If(then=then, otherwise=otherwise):
            return _always_gives(then) and _always_gives(otherwise)
        case last:
            return isinstance(last, ir.Return)


_STATEMENTS: dict[str, Callable[[Line, Cursor], ir.Body]] = {
    "if": _if,
    "for": _for,
    "repeat": _repeat,
    "while": _while,
    "let": _let,
    "give": _give,
    "as": _as,
    "end": _end,
    "simultaneously": _simultaneously,
    "say": _say,
    "until": lambda line, cursor: temporary_rules.lower_until(line, cursor.context),
}

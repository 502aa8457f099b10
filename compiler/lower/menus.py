"""Lowers the block under `choose:` in two parts: one collects the options, and one runs the chosen one."""

from attrs import evolve

from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, Run, span_of, split

from .. import ir
from ..declare.wordings import option_label
from ..ir.ops import Op
from ..ir.walk import assigned_in, bound_by, locals_in, statements
from ..model import types
from ..model.types import NUMBER, RECORD, TEXT, Tag
from ..phrases.reader import read_statement
from ..stages.declarations import Declarations
from ..stages.signatures import ActionDef
from .context import Context
from .cursor import Cursor, loop_head
from .declining import declined, is_way_out
from .interpolation import wording_in


def ask(
    context: Context,
    site: ir.Site,
    prompt: ir.Wording,
    chooser: ir.Expr,
    options: ir.Expr,
    answer: ir.Local,
    span: Span,
) -> ir.Ask:
    context.program.keepers[answer] = chooser
    details = tuple(_as_seen_by(chooser, value, context.declared) for value in prompt.values)
    return ir.Ask(span, evolve(site, prompt=prompt.template), chooser, options, details, answer)


def _as_seen_by(chooser: ir.Expr, value: ir.Expr, declared: Declarations) -> ir.Expr:
    """A prompt names only what the chooser knows."""
    held = value.type
    while held.item is not None:
        held = held.item
    unseen = declared.hideable_kinds if held.tag is Tag.THING else ()
    if any(types.overlap(held, kind.type) for kind in unseen):
        return ir.derived(Op.AS_SEEN_BY, value, chooser)
    return value


def label_of(action: ActionDef, args: tuple[ir.Expr, ...]) -> ir.Wording:
    return ir.Wording(TEXT, option_label(action), args)


def _only_leaves(body: ir.Body, context: Context) -> bool:
    """As under `option "Cancel"`."""
    action = context.action.key if context.action else ""
    return all(
        isinstance(each, ir.If | ir.Mark | ir.Break) or is_way_out(each, action) for each in statements(body)
    )


class Menu:
    def __init__(self, context: Context, chooser: ir.Expr, span: Span) -> None:
        self._chooser = chooser
        self._context = context
        self._span = span
        self._options = ir.Local(types.list_of(RECORD), "options")
        self._answer = ir.Local(RECORD, "option")
        self._labels: list[str] = []
        self._carries: list[tuple[str, ...]] = []
        self._bodies: list[ir.Body] = []
        # Names that exist only while options are collected; an option carries those that it uses.
        self._passing: set[ir.Local] = set()

    def read(self, lines: tuple[Line, ...], context: Context) -> ir.Body:
        return Cursor(lines, context).lower_each(self._line)

    def add(self, label: ir.Wording, body: ir.Body, span: Span) -> ir.Body:
        used = [local for local in locals_in(body) if local in self._passing]
        values = [*label.values, *(local for local in used if local not in label.values)]
        unpack = [
            ir.Assign(span, local, ir.slot(self._answer, values.index(local) + 1, local.type))
            for local in used
        ]
        self._labels.append(label.template)
        self._carries.append(tuple(value.type.shape for value in values))
        self._bodies.append((*unpack, *body))
        return (
            ir.Do(span, Op.APPEND, (self._options, ir.record(ir.number(len(self._labels) - 1), *values))),
        )

    def finish(
        self, collecting: ir.Body, prompt: ir.Wording, nothing_offered: ir.Body, usually_first: bool
    ) -> ir.Body:
        span = self._span
        site = ir.Site(
            "", labels=tuple(self._labels), carries=tuple(self._carries), usually_first=usually_first
        )
        chosen = self._bodies[-1] if self._bodies else ()
        for number in reversed(range(len(self._bodies) - 1)):
            is_it = ir.test(Op.EQ, ir.slot(self._answer, 0, NUMBER), ir.number(number))
            chosen = (ir.If(span, is_it, self._bodies[number], chosen),)
        asking = (ask(self._context, site, prompt, self._chooser, self._options, self._answer, span), *chosen)
        return (
            ir.Assign(span, self._options, ir.Prim(self._options.type, Op.NEW_LIST)),
            *collecting,
            ir.If(span, ir.test(Op.SOME, self._options), asking, nothing_offered),
        )

    def _line(self, line: Line, cursor: Cursor) -> ir.Body:
        context = cursor.context
        match line.run[0].key:
            case "option" | "offer":
                return self._entry(line, context)
            case "if":
                return self._if(line, line.run[1:], cursor)
            case "for":
                source, item = loop_head(line.run, line, context.reading_only())
                self._passing.add(item)
                if item.type.element is None:
                    source = ir.derived(Op.OPTIONS, source, self._chooser)
                return (
                    ir.ForEach(line.span, item, source, self.read(line.block, context.with_locals(item))),
                )
            case "let":
                naming = context.lower_block((line,), context.reading_only())
                if not naming:
                    raise AlreadyReported
                self._passing |= assigned_in(naming[-1:]) & context.assignable
                cursor.context = context.with_locals(
                    *(each.local for each in naming if isinstance(each, ir.Assign))
                )
                return naming
        hint = 'Its lines are `option "Label": ...` or `offer ...`, with `for each`, `if` or `let` around.'
        raise Mistake("placement", "This can't stand directly under `choose:`.", line.span, hint)

    def _if(self, line: Line, condition: Run, cursor: Cursor) -> ir.Body:
        context = cursor.context
        test = context.reading_only().condition(condition, line.span)
        then, other = self.read(line.block, context), cursor.take("otherwise")
        if other is not None and other.starts("otherwise if"):
            return (ir.If(line.span, test, then, self._if(other, other.run[2:], cursor)),)
        return (ir.If(line.span, test, then, self.read(other.block, context) if other else ()),)

    def _entry(self, line: Line, context: Context) -> ir.Body:
        run, *parts = split(line.run)
        looking, span = context.reading_only(), line.span
        label, tests = None, []
        for part in parts:
            if part[0].key in ("if", "unless"):
                test = looking.condition(part[1:], span)
                tests.append(test if part[0].key == "if" else ir.negated(test))
            elif part[0].key == "as" and line.starts("offer"):
                label = wording_in(part[1:], context, span, is_label=True)
            else:
                raise Mistake(
                    "option", "After a comma here you can write `if ...` or `unless ...`.", span_of(part)
                )
        if line.starts("option"):
            label, body = (
                wording_in(run[1:], context, span, is_label=True),
                context.block(line) if line.opens else (),
            )
            body = (declined(span), *body) if _only_leaves(body, context) else body
            return ir.when(span, ir.all_of(tests), self.add(label, body, span))
        return ir.when(span, ir.all_of(tests), self._offer(run[1:], label, line, context))

    def _offer(self, run: Run, label: ir.Wording | None, line: Line, context: Context) -> ir.Body:
        span, actor = line.span, context.scope.actor
        call = context.reading_only().checked(read_statement(run, context.scope, span).value, run)
        if not isinstance(call, ir.Invoke) or len(call.args) < len(call.action.params):
            hint = 'For anything else, write `option "Label": ...`.'
            raise Mistake("phrase", "`offer` takes one of the game's actions.", span_of(run), hint)
        action = context.program.action_of(call.action)
        parts = [
            ir.named(span, part.name, arg) for part, arg in zip(action.spoken_params, call.args, strict=True)
        ]
        naming, args = [line for lines, _ in parts for line in lines], tuple(arg for _, arg in parts)
        self._passing.update(local for line in naming for local in bound_by(line))
        body = (ir.Call(span, call.action, actor, args), *(context.block(line) if line.opens else ()))
        adding = self.add(label or label_of(action, args), body, span)
        return (*naming, ir.If(span, ir.apply(action.allowed, args, actor), adding))

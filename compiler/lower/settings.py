"""The values that things and tables give to their fields."""

import operator
from functools import reduce
from typing import Any

from attrs import evolve

from rulewright.dsl import limits
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, find, span_of, split, text_of

from .. import ir, types
from ..declare.maps import layer_of
from ..declare.syntax import inner_part, needs_unit, plain_value, value_of, words_in
from ..declare.tables import setting_for
from ..model import Amendment, Cell, Decl, Design, Field, Kind, Program
from ..phrases.meanings import listed
from ..phrases.reader import read_event, read_value
from ..phrases.scope import Scope
from ..types import Type
from .statements import context_for, lower_result

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "negate": operator.neg}


def scope_of(program: Program, decl: Decl, actor: ir.Expr | None = None) -> Scope:
    return Scope(program, decl.unit, actor or ir.Const(program.new_actor().type, 0))


def prepare_fields(program: Program) -> None:
    """Gives each effect and computed field its dispatcher, before any block can refer to one."""
    for field in list(program.fields):
        with program.report.attempt():
            if "per" in field.options:
                field.flags |= {"lasting"}
                read_event(
                    field.options["per"], scope_of(program, field.decl), field.decl.span
                ).scoped.append(field)
            if "hidden unless" in field.options:
                field.flags |= {"hidden"}
                field.unless = _flag_named(field)
        if field.kind and field.is_routine:
            params = (ir.Local(types.thing(field.kind), "this"), *field.params)
            result = None if field.type == types.EFFECT else field.type
            name = f"{field.kind.name} {field.name}"
            field.routine = program.add_routine(
                name, f"`{field.name}` of each {field.kind.name}", field.decl, params, result
            )


def _flag_named(field: Field) -> Field:
    run = field.options["hidden unless"]
    flag = field.kind.field(words_in(run, field.decl.span, "a field")) if field.kind else None
    if flag is None or flag.type != types.TRUTH or flag.is_routine:
        raise Mistake("option", "This must name a yes/no field of the same kind.", span_of(run))
    return flag


class Settings:
    def __init__(self, program: Program) -> None:
        self.program = program
        self._stocked: dict[int, Span] = {}
        self._constants: dict[Decl, Any] = {}
        self._routines: dict[tuple[Decl | None, Field, Kind | None], ir.Routine] = {}

    def lower(self) -> None:
        program = self.program
        for field in list(program.fields):
            if field.type.tag == "pile" and field.kind is None:
                with program.report.attempt():
                    self._stock(field, 0, field.default_decl, field.amendments)
            elif field.type.tag != "pile" and not field.is_routine and "internal" not in field.flags:
                field.default = ir.blank(field.type).value
                with program.report.attempt():
                    self._default(field)
        for kind in program.kind("Thing").family():
            self._check_names(kind, kind.defaults)
        for design in program.designs:
            self._design(design)
        for field in [field for field in program.fields if field.kind and "internal" not in field.flags]:
            self._defaults(field)
        for player in program.kind("Player").designs:
            program.core_field("controller").start[player.number] = player.number

    def _defaults(self, field: Field) -> None:
        """Reads each starting value even if no thing takes it, and gives spaces theirs."""
        assert field.kind is not None
        spaces = self.program.kind("Space")
        for kind in field.kind.family():
            decl = field.default_for(kind)
            with self.program.report.attempt():
                if field.routine is not None and decl is not None:
                    routine = self._routine(kind, field, decl)
                    if kind is spaces:
                        self._give_to_spaces(field.routine, routine)
                elif field.routine is not None and kind is spaces and field.routine.result:
                    hint = f"Give it one, as in `{field.name}: {field.type} = ..., computed`."
                    raise Mistake("missing", f"Every space needs a `{field.name}`.", field.decl.span, hint)
                elif field.routine is not None and kind is spaces:
                    self._give_to_spaces(field.routine, self._routine(kind, field, None))
                elif decl is not None and field.type.tag != "pile":
                    self._constant(decl, field.type)

    def _give_to_spaces(self, dispatcher: ir.Routine, own: ir.Routine) -> None:
        """Spaces have no designs to dispatch on, so they are told from other things first."""
        span, this = dispatcher.span, dispatcher.params[0]

        def calling(routine: ir.Routine) -> ir.Body:
            args = (ir.retyped(this, routine.params[0].type), *dispatcher.params[1:])
            if dispatcher.result is None:
                return (ir.Call(span, routine, dispatcher.actor, args),)
            return (ir.Return(span, ir.Apply(dispatcher.result, routine, dispatcher.actor, args)),)

        dispatcher.body = calling(own)
        if dispatcher.cases:
            others = evolve(dispatcher, name=f"other {dispatcher.name}", body=())
            self.program.routines.append(others)
            is_space = ir.test("is_a", this, detail=self.program.kind("Space"))
            dispatcher.body, dispatcher.cases = (ir.If(span, is_space, calling(own), calling(others)),), {}

    def value_in(self, cell: Cell, of: Type) -> Any:
        if cell.span.text:
            return self._constant(setting_for(self.program, cell, of), of)
        if _is_required(of):
            raise Mistake("missing", f"This cell needs {of.spoken}.", cell.span)
        return ir.blank(of).value

    def _default(self, field: Field) -> None:
        spaces = self.program.kind("Space")
        on_spaces = field.kind is not None and spaces.is_a(field.kind)
        if field.default_decl is not None:
            field.default = self._constant(field.default_decl, field.type)
        elif on_spaces and _is_required(field.type):
            hint = f"Give it one, as in `{field.name}: {field.type} = ...`."
            raise Mistake("missing", f"Every space needs a starting `{field.name}`.", field.decl.span, hint)
        field.default = self._amended(field.default, field.type, field.amendments)
        if on_spaces and field.name in spaces.defaults:
            value = self._constant(spaces.defaults[field.name], field.type)
            field.start.update(dict.fromkeys(range(spaces.first, spaces.end), value))

    def _design(self, design: Design) -> None:
        kind = design.kind
        self._check_names(kind, design.settings | {each.field: each.decl for each in design.amendments})
        if kind.is_a(self.program.kind("Scenario")):
            with self.program.report.attempt():
                self._scenario(design)
        for field in [field for each in kind.lineage for field in each.fields.values()]:
            if not field.primitive:
                with self.program.report.attempt():
                    self._field(design, field)

    def _stock(self, pile: Field, owner: int, decl: Decl | None, amendments: list[Amendment]) -> None:
        of = types.list_of(types.thing(pile.type.of))
        for thing in self._amended(self._constant(decl, of, True) if decl else (), of, amendments, True):
            givers = [*filter(None, [decl]), *(each.decl for each in amendments if not each.removes)]
            spans = [each.span for each in givers if thing in self._constant(each, of, True)]
            if thing in self._stocked:
                message = f"{self.program.design_numbered(thing).name} can't start in two places."
                raise Mistake(
                    "duplicate", message, spans[-1], "", [("It also starts here.", self._stocked[thing])]
                )
            self._stocked[thing] = spans[0]
            pile.stock.setdefault(owner, []).append(thing)

    def _amended(self, value: Any, of: Type, amendments: list[Amendment], all_copies: bool = False) -> Any:
        for each in amendments:
            if of.tag != "list":
                raise Mistake(
                    "type", f"`{each.field}` isn't a list, so it can only be changed whole.", each.decl.span
                )
            items = self._constant(each.decl, of, all_copies)
            if not each.removes:
                value += items
                continue
            for item in items:
                if item not in value:
                    raise Mistake(
                        "change",
                        f"This isn't in `{each.field}`, so it can't be removed.",
                        each.decl.line.block[0].span,
                    )
                value = value[: value.index(item)] + value[value.index(item) + 1 :]
        return value

    def _scenario(self, design: Design) -> None:
        fields, number = self.program.kind("Scenario").fields, design.number
        fields["columns"].start[number], fields["rows"].start[number] = design.board
        fields["map"].start[number] = tuple(
            layer_of(self.program, design.name, decl) for decl in design.layers
        )

    def _field(self, design: Design, field: Field) -> None:
        own = design.settings.get(field.name)
        if own is None and field.name in design.cells:
            own = setting_for(self.program, design.cells[field.name], field.type)
        decl = own or field.default_for(design.kind)
        amendments = [each for each in design.amendments if each.field == field.name]
        if field.type.tag == "pile":
            for copy in range(design.copies):
                self._stock(field, design.number + copy, decl, amendments)
            return
        if decl is None and field.type != types.EFFECT and (field.is_routine or _is_required(field.type)):
            if design.incomplete or field.name in self.program.broken_words or self._misspelt(design, field):
                raise AlreadyReported
            also = [(f"Every {field.kind.name if field.kind else ''} has one.", field.decl.span)]
            raise Mistake(
                "missing",
                f"{design.name} needs `{field.name}`.",
                design.decl.span,
                f"Add a line `{field.name}: ...` under it.",
                also,
            )
        if field.routine is not None:
            self._amended(
                None, types.EFFECT, [each for each in amendments if not each.decl.line.starts("add to")]
            )
            routine = self._routine(design if own else design.kind, field, decl)
            field.routine.cases[design] = (
                self._extended(design, routine, amendments) if amendments else routine
            )
            return
        if decl is not None and decl is not field.default_decl:
            field.start[design.number] = self._constant(decl, field.type)
        if amendments:
            so_far = field.start.get(design.number, field.default)
            field.start[design.number] = self._amended(so_far, field.type, amendments)

    def _misspelt(self, design: Design, field: Field) -> bool:
        return any(
            design.kind.field(name) is None and suggestion(name, [field.name]) for name in design.settings
        )

    def _routine(self, holder: Design | Kind, field: Field, decl: Decl | None) -> ir.Routine:
        """A thing's own block, or the one that things of a kind start with."""
        assert field.routine is not None and field.kind is not None
        if isinstance(holder, Design):
            kind, whose, title = holder.kind, holder.name, f'`{field.name}` of "{holder.name}"'
            whose = "game" if kind.name == "Game" else whose
        else:
            kind = next((each for each in holder.lineage if field.name in each.defaults), field.kind)
            whose = f"any {kind.name}"
            title = f"`{field.name}` of {whose}"
        key = (decl, field, kind)
        if key not in self._routines:
            params = (ir.Local(types.thing(kind), "this"), *field.params)
            name = f"{whose} {field.name}"
            routine = self.program.add_routine(name, title, decl or field.decl, params, field.routine.result)
            routine.fixed_signature = True
            self._routines[key] = routine
            if decl is not None and self.program.reads(decl):
                context = context_for(
                    routine, decl, scope_of(self.program, decl, routine.actor), bool(routine.result)
                )
                routine.body = (
                    lower_result(decl.line, context)
                    if routine.result
                    else context.block(decl.line, may_be_empty=True)
                )
        return self._routines[key]

    def _extended(self, design: Design, own: ir.Routine, additions: list[Amendment]) -> ir.Routine:
        """A routine of its own, since other things may share the effect that it adds to."""
        params = (ir.Local(types.thing(design.kind), "this"), *(evolve(each) for each in own.params[1:]))
        title = f'`{additions[0].field}` of "{design.name}"'
        routine = self.program.add_routine(
            f"{design.name} longer {additions[0].field}", title, additions[0].decl, params
        )
        routine.fixed_signature = True
        routine.body = (ir.Call(routine.span, own, routine.actor, params),)
        for decl in (each.decl for each in additions if self.program.reads(each.decl)):
            routine.body += context_for(routine, decl, scope_of(self.program, decl, routine.actor)).block(
                decl.line
            )
        return routine

    def _with_copies(self, items: tuple[ir.Expr, ...], of: Type) -> ir.Expr:
        """A name means every copy, unless the list goes on to name the others."""
        numbered = (each.value for each in items if isinstance(each, ir.Const) and not each.any_copy)
        named_apart = {self.program.design_numbered(each).number for each in numbered}
        lists = (
            listed(each, self.program)
            if isinstance(each, ir.Const) and each.any_copy and each.value not in named_apart
            else ir.Prim(of, "list", (each,))
            for each in items
        )
        return reduce(lambda one, other: ir.Prim(of, "join", (one, other)), lists)

    def _check_names(self, kind: Kind, given: dict[str, Decl]) -> None:
        for name, decl in given.items():
            field = kind.field(name)
            with self.program.report.attempt():
                if field is not None and "internal" in field.options and not field.is_seen_by(decl.unit):
                    raise inner_part(decl.span, name, field.decl)
                if field is None or field.decl.unit not in decl.unit.sees:
                    if self.program.broken_words & {name.split()[0], kind.name.casefold()}:
                        raise AlreadyReported
                    if field is not None:
                        raise needs_unit(decl.span, name, field.decl.unit)
                    names = [
                        "copies",
                        *(each for one in kind.lineage for each in one.fields if each != "space"),
                    ]
                    hint = suggestion(name, names) or f"Its fields are: {', '.join(names)}."
                    raise Mistake("unknown", f"{kind.name} has no field `{name}`.", decl.span, hint)
                if field.is_fixed:
                    hint = (
                        "Use `put` in a `setup`."
                        if field.primitive
                        else "Give each scenario a `map` or `board`."
                    )
                    raise Mistake("field", f"`{name}` can't be given here.", decl.span, hint)

    def _constant(self, decl: Decl, of: Type, all_copies: bool = False) -> Any:
        if of == types.MAP and decl.line.rows:
            return layer_of(self.program, text_of(decl.line.run), decl)
        if decl not in self._constants:
            run = plain_value(value_of(decl.line))
            if of.tag == "list" and (
                find(run, ",") > 0 or (of.item and of.item.tag in ("number", "text") and len(run) == 1)
            ):
                run = (
                    run
                    if len(split(run)) == 1 and run[0].sort == "["
                    else (Item("[", "", "", span_of(run), run),)
                )
            value = read_value(run, scope_of(self.program, decl), of, decl.span).value
            if all_copies and isinstance(value, ir.Prim) and value.op == "list":
                value = self._with_copies(value.args, of)
            self._constants[decl] = _evaluated(value, span_of(run))
        return self._constants[decl]


def _is_required(of: Type) -> bool:
    return of.tag in ("number", "text", "map", "thing") and not of.optional


def _evaluated(value: ir.Expr, span: Span) -> Any:
    if isinstance(value, ir.Const):
        return value.value
    if isinstance(value, ir.Prim):
        if value.op == "members" and value.detail.name not in ("Player", "Space", "Thing"):
            return tuple(range(value.detail.first, value.detail.end))
        if value.op == "player" and isinstance(value.args[0], ir.Const) and value.args[0].value == 1:
            return value.type.of.first
        args = [_evaluated(arg, span) for arg in value.args]
        if value.op in ("list", "join"):
            return tuple(args) if value.op == "list" else args[0] + args[1]
        if value.op == "repeated" and args[0] * len(args[1]) <= limits.THINGS:
            return args[1] * args[0]
        if value.op in _ARITHMETIC:
            result = _ARITHMETIC[value.op](*args)  # type: ignore[operator]
            if abs(result) > limits.NUMBER:
                raise Mistake("limit", f"A number can be at most {limits.NUMBER:,}.", span)
            return result
    hint = "Declare the field `computed`, or `set` it in a `setup`."
    raise Mistake("constant", "A starting value can't depend on the game in play.", span, hint)

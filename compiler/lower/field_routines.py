"""Effects and computed fields. A field's routine is a dispatcher, with a case for each thing."""

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..declare.titles import field_title
from ..ir.ops import Op
from ..model import Amendment, Decl, Field, Kind, ThingDef
from .builder import Lowering
from .constants import not_a_list
from .fragments import Fragments
from .statements import context_for, lower_result


class FieldRoutines:
    """Things that share a block share its routine."""

    def __init__(self, program: Lowering, fragments: Fragments) -> None:
        self.program, self._fragments = program, fragments
        self.declared = program.declared
        self._routines: dict[tuple[Decl | None, Field, Kind | None], ir.Routine] = {}
        self._defaults: dict[tuple[Kind, Field], ir.Routine] = {}

    def give_to_thing(
        self, thing_def: ThingDef, field: Field, own: Decl | None, additions: list[Amendment]
    ) -> None:
        for each in additions:
            if not each.decl.line.starts("add to"):
                raise not_a_list(each)
        routine = (
            self._routine_for(thing_def, field, own) if own else self._default_for(thing_def.kind, field)
        )
        self.program.cases.setdefault(self.declared.dispatchers[field], {})[thing_def] = (
            self._extended(thing_def, routine, additions) if additions else routine
        )

    def _default_for(self, kind: Kind, field: Field) -> ir.Routine:
        if (kind, field) not in self._defaults:
            self._defaults[kind, field] = self._routine_for(kind, field, field.default_for(kind))
        return self._defaults[kind, field]

    def give_to_kind(self, kind: Kind, field: Field) -> None:
        decl, dispatcher = field.default_for(kind), self.declared.dispatchers[field]
        if kind not in self.declared.unnamed():
            if decl is not None:
                self._routine_for(kind, field, decl)
        elif decl is None and dispatcher.result:
            hint = f"Give it one, as in `{field.name}: {field.type} = ..., computed`."
            raise Mistake(
                "missing", f"Every {kind.name.lower()} needs a `{field.name}`.", field.decl.span, hint
            )
        else:
            self._give_to_spaces(dispatcher, kind, self._routine_for(kind, field, decl))

    def _give_to_spaces(self, dispatcher: ir.Routine, kind: Kind, own: ir.Routine) -> None:
        """A grid's spaces and edges have no definitions to dispatch on, so they are told apart first."""
        span, this = dispatcher.span, dispatcher.params[0]

        def calling(routine: ir.Routine) -> ir.Body:
            args = (ir.retyped(this, routine.params[0].type), *dispatcher.params[1:])
            if dispatcher.result is None:
                return (ir.Call(span, routine, dispatcher.actor, args),)
            return (ir.Return(span, ir.Apply(dispatcher.result, routine, dispatcher.actor, args)),)

        bodies, cases = self.program.bodies, self.program.cases
        rest = bodies[dispatcher]
        if dispatcher in cases:
            others = evolve(dispatcher, name=f"other {dispatcher.name}")
            bodies[others], cases[others], rest = (), cases.pop(dispatcher), calling(others)
        atlas = self.declared.atlas
        tests: list[ir.Expr] = [ir.test(Op.IS_A, this, detail=kind)]
        if atlas.first_space < atlas.first_unnamed:
            tests.append(ir.test(Op.GE, this, ir.Const(kind.type, atlas.first_unnamed)))
        bodies[dispatcher] = (ir.If(span, ir.all_of(tests), calling(own), rest),) if rest else calling(own)

    def _routine_for(self, holder: ThingDef | Kind, field: Field, decl: Decl | None) -> ir.Routine:
        """A thing's own block, or the one that things of a kind start with."""
        assert field.kind is not None
        dispatcher = self.declared.dispatchers[field]
        if isinstance(holder, ThingDef):
            kind, whose, title = holder.kind, holder.name, field_title(field, holder)
            whose = "game" if kind.name == "Game" else whose
        else:
            kind = next((each for each in holder.lineage if field.name in each.defaults), field.kind)
            whose = f"any {kind.name}"
            title = field_title(field, kind)
        key = (decl, field, kind)
        if key not in self._routines:
            params = (ir.Local(kind.type, "this"), *dispatcher.params[1:])
            name = f"{whose} {field.name}"
            routine = self.program.add_routine(name, title, decl or field.decl, params, dispatcher.result)
            routine.fixed_signature = True
            self._routines[key] = routine
            if decl is not None and self.program.reads(decl):
                self._fragments.lower(lower_own, routine, decl, kind)
        return self._routines[key]

    def _extended(self, thing_def: ThingDef, own: ir.Routine, additions: list[Amendment]) -> ir.Routine:
        """A routine of its own, since other things may share the effect that it adds to."""
        params = (ir.Local(thing_def.kind.type, "this"), *(evolve(each) for each in own.params[1:]))
        title = f'`{additions[0].field}` of "{thing_def.name}"'
        routine = self.program.add_routine(
            f"{thing_def.name} longer {additions[0].field}", title, additions[0].decl, params
        )
        routine.fixed_signature = True
        self.program.bodies[routine] = (ir.Call(routine.span, own, routine.actor, params),)
        read = (each.decl for each in additions if self.program.reads(each.decl))
        self._fragments.lower(_lower_additions, routine, *read)
        return routine


def lower_own(program: Lowering, routine: ir.Routine, decl: Decl, kind: Kind) -> None:
    if routine.actor and not program.declared.is_among(kind, "Game", "Scenario", "Campaign"):
        program.doers[routine.actor] = None
    context = context_for(program, routine, decl, pure=bool(routine.result))
    program.bodies[routine] = (
        lower_result(decl.line, context) if routine.result else context.block(decl.line, may_be_empty=True)
    )


def _lower_additions(program: Lowering, routine: ir.Routine, *decls: Decl) -> None:
    for decl in decls:
        program.bodies[routine] += context_for(program, routine, decl).block(decl.line)

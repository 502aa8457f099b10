"""Why a value is what it is: its history or its sum, and then its modifiers."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from attrs import evolve

from rulewright.compiler.api.rules import NUMBER, Names, Op, Type, bare, ir, types
from rulewright.runtime import RuleFault, State, UsageError

from .conditions import Conditions, Finding
from .explanation import Explanation, sentence
from .histories import Term, history
from .rulebook import source_of
from .spots import UNWORKABLE, Modification, Spot, modified, result_of
from .viewpoint import HIDDEN, Viewpoint, local_in

# How many levels of a sum's terms are explained in their turn.
_MOST_DEPTH = 2


def why_value(state: State, seat: int | None, name: str, thing: str | None = None) -> Explanation:
    """For a field or shown value of the game, or of the thing with this key."""
    view, schema = Viewpoint(state, seat), state.schema
    owner = schema.keys.index(thing) if thing in schema.keys else 0
    field = next((each for each in schema.named_fields(owner) if name in (each.name, each.label)), None)
    is_unseen = seat is not None and (
        (owner and not state.knows(seat, owner)) or (field is not None and state.hides(seat, field, owner))
    )
    if field is None or is_unseen or (thing is not None and not owner):
        raise UsageError(f"There is no {name} to be seen{f' on {thing}' if thing else ''}.")
    copy = view.state.unnarrated()
    for read in filter(None, (field.read, field.base)):
        with suppress(RuleFault):
            value, (wired, names) = read(copy, owner), _expression(view, field.name, owner)
            found = _Values(view).of(wired, names, value, _MOST_DEPTH)
            return evolve(found, text=sentence(found.text))
    raise UsageError(f"The {name} has no value yet.")


def _expression(view: Viewpoint, name: str, owner: int) -> tuple[ir.Expr, Names]:
    """What a view reads."""
    program = view.book.program
    holder = (ir.Const(view.book.declared.kind("Thing").type, owner),) if owner else ()
    readers = [(each.name, each.routine, False) for each in program.shown_values]
    for called, routine, is_field in readers + [
        (field.name, reader, True) for field, reader in program.shown
    ]:
        owners = routine.params[0].type.of.numbers if routine.params else [0]
        if called == name and owner in owners and routine.result:
            call = ir.Apply(routine.result, routine, ir.NOBODY, holder)
            given = program.bodies[routine][0]
            if is_field and isinstance(given, ir.Return) and given.value:
                return given.value, view.evaluator.entering(call, {})[1]
            return call, {}
    field = next(
        each
        for each in program.fields
        if each.name == name
        and not each.is_bookkeeping
        and owner in (each.kind.numbers if each.kind else [0])
    )
    owner = view.schema.first_copy[owner] if "shared" in field.flags else owner
    return ir.read(field, ir.Const(field.kind.type, owner) if field.kind else None), {}


class _Values:
    """Each explanation's text is a clause."""

    def __init__(self, view: Viewpoint) -> None:
        self._view = view

    def of(self, wired: ir.Expr, names: Names, value: Any, depth: int, is_base: bool = False) -> Explanation:
        view, wired = self._view, bare(wired)
        with suppress(*UNWORKABLE):
            if isinstance(wired, ir.Read):
                owner = view.evaluator.value(wired.owner, names) if wired.owner else 0
                return history(view, wired.field, owner, view.evaluator.value(wired, names), is_base)
            if isinstance(wired, ir.Apply):
                return self._called(wired, names, value, depth)
        is_open = not wired.type.shape.endswith("thing")
        return Explanation(
            f"{view.shown(value, wired.type)}, from {HIDDEN}" if is_open else f"it depends on {HIDDEN}"
        )

    def _called(self, call: ir.Apply, names: Names, value: Any, depth: int) -> Explanation:
        view = self._view
        changed = modified(view, call, names)
        if changed is None:
            working = view.evaluator.working(call, names)
            result = result_of(view, working)
            if result is None:
                return Explanation(
                    f"{view.shown(value, call.type)}, as given", (source_of(working.routine.span),)
                )
            found = self._worked_out(result, value, depth)
            tests = [step for step in working.steps if isinstance(step.statement, ir.If) and step.value]
            return _because(found, Conditions(view, is_wanted=False).settled(tests[-1]) if tests else None)
        first = view.evaluator.value(changed.base, changed.names)
        terms = [self._modifier(each, call.type) for each in changed.modifications]
        last = changed.modifications[-1].step.value if terms else first
        if last != value:
            terms.append(
                str(Term(value - last, f"from {HIDDEN}")) if call.type == NUMBER else f"changed by {HIDDEN}"
            )
        found = self.of(changed.base, changed.names, first, depth, is_base=bool(terms))
        sources = (*(source_of(each.step.statement.span) for each in changed.modifications), *found.sources)
        return Explanation(", ".join([found.text, *terms]), sources, found.details)

    def _modifier(self, change: Modification, of: Type) -> str:
        view, statement, after = self._view, change.step.statement, change.step.value
        who = (
            view.author(view.book.point_at(statement.span), change.holder, is_brief=True)
            or "an earlier effect"
        )
        assert isinstance(statement, ir.Assign)
        op = statement.value.op if isinstance(statement.value, ir.Prim) else None
        if (
            of == NUMBER
            and op in (Op.ADD, Op.SUBTRACT)
            and statement.span.text.startswith(("add", "subtract"))
        ):
            return str(Term(after - change.before, f"from {who}"))
        if op is Op.MULTIPLY and statement.span.text.startswith("multiply"):
            return f"times {after // change.before} from {who}"
        return f"changed to {view.shown(after, of)} by {who}"

    def _worked_out(self, spot: Spot, value: Any, depth: int) -> Explanation:
        view, shape, parts, sources = self._view, spot.shape, spot.parts, (spot.source,)
        shown = view.shown(value, spot.type)
        if spot.type == types.TRUTH and not isinstance(spot.reading.value, ir.Const):
            because = Conditions(view, is_wanted=False).account(spot)
            return Explanation(f"{shown}, because {because.text}", because.sources)
        if shape == "if _ then _ else _":
            found = self._worked_out(parts[1 if parts[0].value() else 2], value, depth)
            return _because(found, Conditions(view, is_wanted=False).account(parts[0]))
        if shape in ("highest of _", "lowest of _") and len(pair := parts[0].parts) == 2:
            inner, bound = sorted(pair, key=_is_written)
            if parts[0].reading.run[0].sort == "[" and _is_written(bound):
                found = self._worked_out(inner, inner.value(), depth)
                limit = f", but at {'least' if shape.startswith('h') else 'most'} {value}"
                return evolve(found, text=found.text + limit * (inner.value() != value))
        terms = [(sign, term, term.value()) for sign, term in _terms(spot, 1)] if spot.type == NUMBER else []
        if len(terms) < 2:
            said = "" if _is_written(spot) or not spot.is_plain() else f", which is {spot.said()}"
            return Explanation(shown + said, sources, tuple(self._details([spot], depth)))
        terms = [each for at, each in enumerate(terms) if each[2] or not at]
        pieces = [f"{terms[0][2]} {_what_for(terms[0][1])}".strip()]
        pieces += [str(Term(sign * number, _what_for(term))) for sign, term, number in terms[1:]]
        return Explanation(
            ", ".join(pieces), sources, tuple(self._details([each[1] for each in terms], depth))
        )

    def _details(self, terms: list[Spot], depth: int) -> Iterator[Explanation]:
        """For each number in the terms that has something to tell."""
        for term in terms if depth else ():
            with suppress(*UNWORKABLE):
                if term.target is None or term.type != NUMBER:
                    is_arithmetic = term.shape in ("_ * _", "_ / _", "_ modulo _", "_ + _", "_ - _")
                    yield from self._details(term.parts, depth) if is_arithmetic else ()
                elif term.is_plain():
                    found = self.of(term.wired, term.names, term.value(), depth - 1)
                    if found.sources:
                        yield evolve(found, text=sentence(f"{term.said()}: {found.text}"))


def _because(found: Explanation, reason: Finding | None) -> Explanation:
    if reason is None or not reason.is_telling:
        return found
    return evolve(found, text=f"{found.text}, because {reason.text}")


def _terms(spot: Spot, sign: int) -> Iterator[tuple[int, Spot]]:
    if spot.shape in ("_ + _", "_ - _"):
        yield from _terms(spot.parts[0], sign)
        yield from _terms(spot.parts[1], sign if spot.shape == "_ + _" else -sign)
    elif spot.shape == "if _ then _ else _":
        yield from _terms(spot.parts[1 if spot.parts[0].value() else 2], sign)
    else:
        yield sign, spot


def _is_written(spot: Spot) -> bool:
    return isinstance(bare(spot.reading.value), ir.Const)


def _what_for(term: Spot) -> str:
    if _is_written(term) or not term.is_plain():
        return ""
    return f"for the {local.name}" if (local := local_in(term.reading)) else f"for {term.said()}"

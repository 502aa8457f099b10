"""Parts each condition for winning at its `and`s, so that a table can tick the parts off."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rulewright.dsl.accessors import plain_value
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.tree import Run, flatten, keys_of, span_of, split

from .. import ir
from ..declare.syntax import is_parameter
from ..declare.tables import own_setting
from ..ir.ops import Op
from ..ir.walk import is_prim, nodes, substitute
from ..model import Decl, Field, Kind, Rule, ThingDef, types
from ..phrases.reader import read_value
from ..phrases.reading import Reading
from ..stages.declarations import Declarations
from .builder import Lowering
from .fragments import Fragments
from .statements import context_for

GOAL = "goal"


class Objective(NamedTuple):
    """The condition of an `as soon as ...: win`, or of the computed `field` that it only refers to."""

    scenario: ThingDef | None
    decl: Decl
    run: Run
    field: Field | None = None


def objectives_in(declared: Declarations) -> Iterator[Objective]:
    for rule in (each for each in declared.rules if not (each.decl.in_library or each.exemptions)):
        for line in (each for each in rule.lines if each.starts("as soon as")):
            run = plain_value(line.run)[3:]
            is_plain = len(split(run)) == 1 and not any(map(is_parameter, flatten(run)))
            if is_plain and any(keys_of(each.run) == "win" for each in line.block):
                yield from _objectives_of(declared, rule, run)


def _objectives_of(declared: Declarations, rule: Rule, run: Run) -> Iterator[Objective]:
    owner = rule.owner or declared.kind("Scenario")
    if not declared.is_among(owner if isinstance(owner, Kind) else owner.kind, "Scenario"):
        return
    name = keys_of(run[2:]) if keys_of(run[:2]) in ("scenario .", "this .") else ""
    if not (name or rule.owner):
        yield Objective(None, rule.decl, run)
        return
    for scenario in owner.all_thing_defs() if isinstance(owner, Kind) else owner.with_its_like():
        field = scenario.kind.field(name)
        if field is None or not field.is_routine:
            yield Objective(scenario, rule.decl, run)
        elif decl := own_setting(declared, scenario, field) or field.default_for(scenario.kind):
            given = plain_value(decl.line.block[0].run) if decl.line.has_one_value else ()
            if keys_of(given) not in ("", "yes", "no"):
                yield Objective(scenario, decl, given, field)


def parts_of(reading: Reading) -> list[Reading]:
    """A part that narrows a name stays with what follows, which may make no sense without it."""
    is_joined = reading.phrase and reading.phrase.decl is None and "and" in reading.phrase.words
    if not (is_joined and is_prim(reading.value, Op.AND) and len(reading.parts) == 2):
        return [reading]
    if any(is_prim(each, Op.IS_A) or each == ir.NOBODY for each in nodes([reading.parts[0].value])):
        return [reading]
    return [part for each in reading.parts for part in parts_of(each)]


def key_of(run: Run) -> str:
    """By which the runtime finds the words for the part that starts there."""
    span = span_of(run)
    return f"{GOAL} {span.source.name} {span.start}"


def lower_goals(program: Lowering, fragments: Fragments) -> None:
    for way, (scenario, decl, run, field) in enumerate(objectives_in(program.declared)):
        if program.reads(decl) and not (field and program.modifiers[field]):
            fragments.lower(_lower_goal, (way, scenario), decl, run)


def _lower_goal(program: Lowering, key: tuple[int, ThingDef | None], decl: Decl, run: Run) -> None:
    way, scenario = key
    this = {ir.Local(scenario.kind.type, "this"): ir.thing(scenario)} if scenario else {}
    whole = program.declared.new_routine(f"{GOAL} {way}", "", decl, tuple(this), types.TRUTH)
    # Any mistake is reported where the rules read this for themselves.
    with suppress(Mistake, AlreadyReported):
        scope = context_for(program, whole, decl, pure=True).scope
        given: dict[ir.Local, ir.Expr] = {**this, **({whole.actor: ir.NOBODY} if whole.actor else {})}
        for at, part in enumerate(parts_of(read_value(run, scope, types.TRUTH, span_of(run)))):
            routine = program.add_routine(f"{GOAL} {way} part {at}", "", decl, (), types.TRUTH)
            message = f"{scenario.number if scenario else 0} {way} {key_of(part.run)}"
            program.add_query(
                (GOAL, message), routine, ir.Return(span_of(run), substitute(part.value, given))
            )

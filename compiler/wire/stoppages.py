"""The story's line for an action that was attempted, but that a `cannot` rule or a `requires` stopped."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from .. import ir
from ..ir.graphs import reachable
from ..ir.walk import Node, conjuncts, nodes
from ..model import Field, Rule, ThingDef
from ..stages.lowered import Action, Clause
from ..stages.wired import Wired


def stoppages(program: Wired, action: Action, told: ir.Stmt, bans: list[tuple[Clause, ir.Expr]]) -> ir.Body:
    """To run once the action is known to be refused. `bans` has the test that each `cannot` forbids it.

    An immunity is a `requires` of a test that rules change. A stoppage that a secret decides is not told.
    """
    if not isinstance(told, ir.Note) or told.sort is not ir.NoteSort.TOLD or "internal" in action.options:
        return ()
    needs = [each for test in action.requires for each in conjuncts(test) if each != ir.YES]
    immunities = [each for each in needs if _is_changed_by_rules(program, each)]
    if not (bans or immunities) or _has_secret_parts(program, action) or _reads_secrets(program, needs):
        return ()

    def telling(opening: str) -> ir.Body:
        wording = evolve(told.wording, template=f"{ir.literal(opening)}: {told.wording.template}")
        return (evolve(told, wording=wording),)

    body: ir.Body = ()
    for clause, forbids in reversed(bans):
        is_in_a_hand = clause.rule.anywhere and program.declared.hideable_kinds()
        if not is_in_a_hand and not _reads_secrets(program, [forbids]):
            body = (
                ir.If(clause.routine.span, forbids, telling(f"{_called(clause.rule)} prevented this"), body),
            )
    for need in reversed(needs):
        otherwise = telling("This had no effect") if need in immunities else ()
        body = (ir.If(action.routine.span, need, body, otherwise),) if body or otherwise else ()
    return body


def excused(action: Action, otherwise: ir.Body) -> ir.Body:
    """Tells the `told as` of the first `requires` that fails, if it has one."""
    span, excuses, body = action.routine.span, dict(action.excuses), otherwise
    for at in reversed(range(max(excuses, default=-1) + 1)):
        failing = (ir.Note(span, ir.NoteSort.TOLD, excuses[at]),) if at in excuses else otherwise
        body = (ir.If(span, ir.negated(action.requires[at]), failing, body),)
    return body


def _called(rule: Rule) -> str:
    if rule.named and not rule.is_internal:
        return f"The rule “{rule.name}”"
    return (
        rule.owner.name
        if isinstance(rule.owner, ThingDef)
        else "An earlier effect"
        if rule.is_temporary
        else "A rule"
    )


def _is_changed_by_rules(program: Wired, test: ir.Expr) -> bool:
    values = (
        each
        for each in program.declared.values
        if isinstance(test, ir.Apply) and each.routine is test.routine
    )
    return any(program.modifiers[each] for each in values)


def _has_secret_parts(program: Wired, action: Action) -> bool:
    """The rule's name would tell what sort of card was tried."""
    parts = (each.type.held for each in action.spoken_params)
    hideable = program.declared.hideable_kinds()
    return any(part is not None and part.overlaps(kind) for part in parts for kind in hideable)


def _reads_secrets(program: Wired, tests: list[ir.Expr]) -> bool:
    unseen = [each for each in program.fields if not each.flags.isdisjoint(("hidden", "secret"))]
    if not unseen or not tests:
        return False
    # Whether a card is in play, or where a figure stands, may then be a secret.
    if any("in play" in each.flags or each.is_position for each in unseen):
        return True
    values = {each.routine: each for each in program.declared.values}
    actions = {each.allowed: each for each in program.actions}

    def used_in(roots: Iterable[Node]) -> Iterator[ir.Routine | Field]:
        for node in nodes(roots):
            if isinstance(node, ir.Apply | ir.Read):
                yield node.routine if isinstance(node, ir.Apply) else node.field

    def uses(user: ir.Routine | Field) -> Iterator[ir.Routine | Field]:
        if isinstance(user, Field):
            yield from filter(None, [program.declared.dispatchers.get(user)])
            yield from (clause.routine for clause in program.modifiers[user])
        elif action := actions.get(user):
            yield from used_in(action.requires)
            yield from (clause.routine for clause in action.clauses if clause.stage in ("cannot", "allow"))
        else:
            yield from (*used_in(program.bodies[user]), *program.cases.get(user, {}).values())
            yield from (
                clause.routine for clause in (program.modifiers[values[user]] if user in values else ())
            )

    return not set(unseen).isdisjoint(reachable(used_in(tests), uses))

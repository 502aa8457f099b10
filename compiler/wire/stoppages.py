"""The story's line for an action that was attempted, but that a `cannot` rule or a `requires` stopped."""

from collections.abc import Iterator

from attrs import evolve

from .. import ir
from ..ir.graphs import reachable
from ..ir.walk import Node, conjuncts, nodes
from ..memo import per_object
from ..model import Field, Rule, ThingDef
from ..stages.declarations import Declarations
from ..stages.lowered import Action, Clause
from ..stages.wired import Wired


class Stoppages:
    """What telling of one action's stoppages needs to know about the rest of the program."""

    def __init__(self, program: Wired) -> None:
        self._program, self.declared = program, program.declared
        self._values = {each.routine: each for each in program.declared.values}
        self._actions = {each.allowed: each for each in program.actions}
        self._unseen = {each for each in program.fields if not each.flags.isdisjoint(("hidden", "secret"))}
        self.changed_values = {each.routine for each in program.declared.values if program.modifiers[each]}

    def reads_secrets(self, *tests: ir.Expr) -> bool:
        if not self._unseen or not tests:
            return False
        # Whether a card is in play, or where a figure stands, may then be a secret.
        if any("in play" in each.flags or each.is_position for each in self._unseen):
            return True
        return not self._unseen.isdisjoint(reachable(_used_in(tests), self._uses))

    def _uses(self, user: ir.Routine | Field) -> Iterator[ir.Routine | Field]:
        program = self._program
        if isinstance(user, Field):
            yield from filter(None, [program.declared.dispatchers.get(user)])
            yield from (clause.routine for clause in program.modifiers[user])
        elif action := self._actions.get(user):
            yield from _used_in(action.requires)
            yield from (clause.routine for clause in action.clauses if clause.stage in ("cannot", "allow"))
        else:
            yield from (*_used_in(program.bodies[user]), *program.cases.get(user, {}).values())
            if user in self._values:
                yield from (clause.routine for clause in program.modifiers[self._values[user]])


def stoppages(facts: Stoppages, action: Action, told: ir.Stmt, bans: list[tuple[Clause, ir.Expr]]) -> ir.Body:
    """To run once the action is known to be refused. `bans` has the test that each `cannot` forbids it.

    An immunity is a `requires` of a test that rules change. A stoppage that a secret decides is not told.
    """
    if not isinstance(told, ir.Note) or told.sort is not ir.NoteSort.TOLD or "internal" in action.options:
        return ()
    needs = [each for test in action.requires for each in conjuncts(test) if each != ir.YES]
    immunities = [
        each for each in needs if isinstance(each, ir.Apply) and each.routine in facts.changed_values
    ]
    if not (bans or immunities) or _has_secret_parts(facts.declared, action) or facts.reads_secrets(*needs):
        return ()

    def telling(opening: str) -> ir.Body:
        wording = evolve(told.wording, template=f"{ir.literal(opening)}: {told.wording.template}")
        return (evolve(told, wording=wording),)

    body: ir.Body = ()
    for clause, forbids in reversed(bans):
        is_in_a_hand = clause.rule.anywhere and facts.declared.hideable_kinds
        if not is_in_a_hand and not facts.reads_secrets(forbids):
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


def _has_secret_parts(declared: Declarations, action: Action) -> bool:
    """The rule's name would tell what sort of card was tried."""
    parts = (each.type.held for each in action.spoken_params)
    hideable = declared.hideable_kinds
    return any(part is not None and part.overlaps(kind) for part in parts for kind in hideable)


@per_object
def _used_in(roots: tuple[Node, ...]) -> list[ir.Routine | Field]:
    uses = (node for node in nodes(roots) if isinstance(node, ir.Apply | ir.Read))
    return [node.routine if isinstance(node, ir.Apply) else node.field for node in uses]

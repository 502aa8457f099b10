"""Binds the actor in a rule: the name given by an action's `by`, and who acts in a thing's own rules."""

from attrs import evolve, frozen

from rulewright.dsl.source import Span

from .. import ir
from ..declare.routines import doer_of
from ..ir.ops import Op
from ..ir.walk import Node, nodes, rewrite_all
from ..model.types import Tag
from ..phrases.reading import Pattern
from ..phrases.scope import Scope
from ..stages.signatures import ActionDef
from .context import Context


@frozen
class Doer:
    """`test` holds if there is one: the action has an actor of that kind, who isn't one of its parts."""

    names: dict[str, ir.Expr]
    test: ir.Expr
    pattern: Pattern

    def answered(self, body: ir.Body) -> ir.Body:
        """Nobody acts on themself: what the block does to the doer is done by the one it was done to."""
        target = next((each for each in self.pattern.params if each.type.tag is Tag.THING), None)
        if not self.names or target is None:
            return body
        (value,) = self.names.values()

        def by_target(node: Node) -> Node:
            if isinstance(node, ir.Call | ir.Apply) and node.actor is self.pattern.actor:
                if any(_is_just(each, value) for each in node.args):
                    return evolve(node, actor=target)
            return node

        return rewrite_all(body, by_target)

    def test_for(self, roots: list[Node]) -> ir.Expr:
        """Only a clause that uses the name waits for somebody to bear it."""
        if not self.names:
            return ir.YES
        (value,) = self.names.values()
        return self.test if any(node == value for node in nodes(roots)) else ir.YES


def _is_just(part: ir.Expr, value: ir.Expr) -> bool:
    """But for being fitted to its gap."""
    return part == value or (
        isinstance(part, ir.Prim) and len(part.args) == 1 and _is_just(part.args[0], value)
    )


def doer_in(pattern: Pattern, scope: Scope) -> Doer:
    assert isinstance(pattern.target, ActionDef)
    doer = doer_of(scope.declared, pattern.target.decl, pattern.target.options)
    if doer is None or doer.name in pattern.names or _is_taken(doer.name, scope):
        return Doer({}, ir.YES, pattern)
    actor = pattern.actor
    others = (
        ir.negated(ir.test(Op.EQ, actor, each)) for each in pattern.params if each.type.tag is Tag.THING
    )
    test = ir.all_of([ir.test(Op.IS_A, actor, detail=doer.type.of), *others])
    return Doer({doer.name: ir.Prim(doer.type, Op.SAME, (actor,), doer.name)}, test, pattern)


def as_its_keeper(this: ir.Expr | None, context: Context, span: Span) -> tuple[ir.Body, Context]:
    """For the block of a thing's rule, if a value marked `acting` says who does it."""
    scope = context.scope
    for value in scope.declared.values:
        if this is not None and value.is_acting and this.type.of.is_a(value.routine.params[0].type.of):
            keeper = ir.Local(scope.actor.type, "acting")
            if scope.actor in context.program.doers:
                context.program.doers[keeper] = None
            found = ir.Assign(span, keeper, ir.Apply(keeper.type, value.routine, scope.actor, (this,)))
            return (found,), context.within(scope.acting(keeper).bind({"actor": scope.actor}))
    return (), context


def _is_taken(name: str, scope: Scope) -> bool:
    """A name given further out, or a word of the author's own, comes first."""
    phrases = scope.vocabulary.within([name])
    return name in scope.names or any(each.parts == (name,) and not each.is_statement for each in phrases)

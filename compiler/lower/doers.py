"""The name that rules about an action have for whoever does it: `by (attacker: Mover)`."""

from attrs import frozen

from .. import ir
from ..declare.routines import doer_of
from ..model import Event
from ..phrases.chart import vocabulary_of
from ..phrases.patterns import Pattern
from ..phrases.scope import Scope
from ..walk import Node, nodes


@frozen
class Doer:
    """`test` holds if there is one: the action has an actor of that kind, who isn't one of its parts."""

    names: dict[str, ir.Expr]
    test: ir.Expr

    def test_for(self, roots: list[Node]) -> ir.Expr:
        """Only a clause that uses the name waits for somebody to bear it."""
        if not self.names:
            return ir.YES
        (value,) = self.names.values()
        return self.test if any(node == value for node in nodes(roots)) else ir.YES


def doer_in(pattern: Pattern, scope: Scope) -> Doer:
    assert isinstance(pattern.target, Event)
    doer = doer_of(scope.program, pattern.target.decl, pattern.target.options)
    if doer is None or doer.name in pattern.names or _is_taken(doer.name, scope):
        return Doer({}, ir.YES)
    actor = pattern.actor
    others = (ir.negated(ir.test("==", actor, each)) for each in pattern.params if each.type.tag == "thing")
    test = ir.all_of([ir.test("is_a", actor, detail=doer.type.of), *others])
    return Doer({doer.name: ir.Prim(doer.type, "same", (actor,), doer.name)}, test)


def _is_taken(name: str, scope: Scope) -> bool:
    """A name given further out, or a word of the author's own, comes first."""
    phrases = vocabulary_of(scope.program, scope.unit).within([name])
    return name in scope.names or any(each.parts == (name,) and not each.is_statement for each in phrases)

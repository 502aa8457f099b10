"""The names that a line may use."""

from __future__ import annotations

from attrs import Factory, evolve

from rulewright.dsl.records import frozen

from .. import ir
from ..model import Decl, Program, Unit
from ..model.types import Type


@frozen(eq=False)
class Scope:
    """`spoiled` names were declared on a line with a mistake; lines that use them aren't reported."""

    program: Program
    unit: Unit
    actor: ir.Expr
    names: dict[str, ir.Expr] = Factory(dict)
    spoiled: frozenset[str] = frozenset()
    _inner: dict[tuple[str, Type], tuple[Scope, ir.Local]] = Factory(dict)

    def bind(self, names: dict[str, ir.Expr]) -> Scope:
        return Scope(self.program, self.unit, self.actor, self.names | names, self.spoiled.difference(names))

    def with_locals(self, *locals: ir.Local) -> Scope:
        return self.bind({local.name: local for local in locals})

    def acting(self, actor: ir.Expr) -> Scope:
        """Where a rule's `actor` names the one who set it off, the word goes over to a new actor."""
        names = {name: each for name, each in self.names.items() if name != "actor" or actor is self.actor}
        return evolve(self, actor=actor, names=names, inner={})

    def spoil(self, *names: str) -> Scope:
        return evolve(self, spoiled=self.spoiled | set(names), inner={})

    def with_item(self, name: str, of: Type) -> tuple[Scope, ir.Local]:
        """The scope inside a `where`. It is remembered, so that readings inside it are too."""
        if (name, of) not in self._inner:
            item = ir.Local(of, name)
            self._inner[name, of] = (self.with_locals(item), item)
        return self._inner[name, of]


def scope_of(program: Program, decl: Decl, actor: ir.Expr | None = None) -> Scope:
    return Scope(program, decl.unit, actor or ir.Const(program.new_actor().type, 0))

"""The phrases and names that a line may use."""

from __future__ import annotations

from collections.abc import Callable

from attrs import Factory, evolve

from rulewright.dsl.records import frozen
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Run

from .. import ir
from ..model import Kind, Unit
from ..model.types import Type
from ..stages.declarations import Declarations
from ..stages.phrase import Vocabulary
from .builtins import Builtins
from .reading import Pattern, Reading


class Lexicon:
    """The declared and built-in phrases. For a tool, it also keeps how each run was read."""

    def __init__(
        self,
        declared: Declarations,
        keep_readings: bool = False,
        on_reading: Callable[[Reading], Reading] | None = None,
    ) -> None:
        self.declared = declared
        self.phrases = [*declared.phrases, *Builtins(declared).phrases]
        self.field_names = {name for kind in declared.kind("Thing").family() for name in kind.fields}
        # Sees each number and phrase as it is read, and may leave a mark on it.
        self.on_reading = on_reading
        # Each expression, statement and pattern as it was finally read; and the start of each run.
        self.readings: list[tuple[Run, Reading | Pattern, Scope]] | None = [] if keep_readings else None
        self.scopes: list[tuple[Span, Scope]] = []
        # Whether a tool needs each run to be read where it stands, though an equal one has been.
        self.is_watched = keep_readings or on_reading is not None
        self._vocabularies: dict[Unit, Vocabulary] = {}

    def vocabulary_of(self, unit: Unit) -> Vocabulary:
        if unit not in self._vocabularies:
            self._vocabularies[unit] = Vocabulary(each for each in self.phrases if each.is_seen_by(unit))
        return self._vocabularies[unit]

    def scope(self, unit: Unit, actor: ir.Expr | None = None) -> Scope:
        return Scope(self, unit, actor or ir.Const(self.declared.new_actor().type, 0))


@frozen(eq=False)
class Scope:
    """`spoiled` names were declared on a line with a mistake; lines that use them aren't reported."""

    lexicon: Lexicon
    unit: Unit
    actor: ir.Expr
    names: dict[str, ir.Expr] = Factory(dict)
    spoiled: frozenset[str] = frozenset()
    _inner: dict[tuple[str, Type], tuple[Scope, ir.Local]] = Factory(dict)

    @property
    def declared(self) -> Declarations:
        return self.lexicon.declared

    @property
    def vocabulary(self) -> Vocabulary:
        return self.lexicon.vocabulary_of(self.unit)

    def bind(self, names: dict[str, ir.Expr]) -> Scope:
        return Scope(self.lexicon, self.unit, self.actor, self.names | names, self.spoiled.difference(names))

    def with_locals(self, *locals: ir.Local) -> Scope:
        return self.bind({local.name: local for local in locals})

    def names_for(self, kind: Kind) -> list[str]:
        """The names that hold a thing of that kind."""
        return [name for name, each in self.names.items() if each.type.kind and each.type.kind.is_a(kind)]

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

"""The context in which a statement is lowered: its scope, and what it is allowed to do."""

from __future__ import annotations

from collections.abc import Callable

from attrs import Factory, evolve

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.records import frozen
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, Run, flatten, span_of

from .. import ir
from ..ir.walk import contains_chance
from ..model import Decl
from ..model.types import TRUTH, Type
from ..phrases.reader import read_list, read_value
from ..phrases.scope import Scope
from ..stages.declarations import Declarations
from ..stages.signatures import ActionDef
from .builder import Lowering


@frozen(eq=False)
class Context:
    """`pure` code is read, not run: it changes nothing, asks nothing and rolls nothing."""

    program: Lowering
    scope: Scope
    decl: Decl
    name: str
    title: str
    lower_block: Callable[[tuple[Line, ...], Context], ir.Body]
    pure: bool = False
    gives: Type | None = None
    in_loop: bool = False
    action: ActionDef | None = None
    assignable: set[ir.Local] = Factory(set)

    @property
    def declared(self) -> Declarations:
        return self.program.declared

    @property
    def is_for_examples(self) -> bool:
        return self.decl.line.starts("example") or self.decl.span.source in self.scope.unit.example_files

    def within(self, scope: Scope) -> Context:
        return self._with(scope, self.pure, self.gives, self.in_loop)

    def with_locals(self, *locals: ir.Local) -> Context:
        return self.within(self.scope.with_locals(*locals))

    def looping(self) -> Context:
        return self._with(self.scope, self.pure, self.gives, in_loop=True)

    def sealed(self) -> Context:
        """For a block that `give` and `stop repeating` can't leave."""
        return self._with(self.scope, self.pure, gives=None, in_loop=False)

    def detached(self) -> Context:
        """For a block that runs later, with copies of the values around it."""
        return evolve(self.sealed(), assignable=set())

    def reading_only(self) -> Context:
        return self._with(self.scope, True, self.gives, self.in_loop)

    def _with(self, scope: Scope, pure: bool, gives: Type | None, in_loop: bool) -> Context:
        """As `evolve`, but quicker."""
        return Context(
            self.program,
            scope,
            self.decl,
            self.name,
            self.title,
            self.lower_block,
            pure,
            gives,
            in_loop,
            self.action,
            self.assignable,
        )

    def block(self, line: Line, may_be_empty: bool = False) -> ir.Body:
        if not line.opens:
            raise Mistake("colon", "This line needs a colon, and then what happens.", line.span)
        if not line.block and not line.rows and not may_be_empty:
            raise Mistake(
                "block", "Nothing is under this line.", line.span, "Indent the lines that belong to it."
            )
        body = self.lower_block(line.block, self)
        return (ir.Mark(line.span), *body) if self.program.traced and line.block else body

    def value(self, run: Run, wanted: Type | None, at: Span) -> ir.Expr:
        return self.checked(read_value(run, self.scope, wanted, at).value, run)

    def condition(self, run: Run, at: Span) -> ir.Expr:
        return self.value(run, TRUTH, at)

    def items(self, run: Run, at: Span) -> tuple[ir.Expr, Type]:
        items, of = read_list(run, self.scope, at)
        return self.checked(items, run), of

    def checked(self, value: ir.Expr, run: Run) -> ir.Expr:
        if self.declared.team_kind is not None:
            self._refuse_bare_team(run)
        if self.pure and contains_chance(value):
            hint = "Roll on a line of its own in an action, and keep the result with `let` or in a field."
            raise Mistake(
                "pure", "Chance can't be used here: this is only read, never run.", span_of(run), hint
            )
        return value

    def _refuse_bare_team(self, run: Run) -> None:
        """The word is older than teams, and means a seat."""
        keys = ["", *(item.key for item in flatten(run)), "", ""]
        for at, item in enumerate(flatten(run), 1):
            is_bare = item.text == "team" and item.sort == "word" and keys[at - 1] != "."
            is_of_a_result = keys[at + 1] in ("wins", "loses") or keys[at + 1 : at + 3] == [".", "score"]
            if is_bare and is_of_a_result and "team" not in self.scope.names:
                phrases = self.scope.vocabulary.phrases
                if not any("team" in each.words and len(each.parts) > 1 for each in phrases):
                    message = "Alone, `team` is the seat that makes the choices that are nobody's own."
                    raise Mistake(
                        "ambiguous", message, item.span, "Say whose team is meant, as in `seat.team`."
                    )

    def require_action(self, span: Span) -> None:
        if self.pure:
            hint = "Values, tests and conditions only look at the game. Do this in an action or a rule."
            raise Mistake("pure", "Nothing can be changed or asked here.", span, hint)

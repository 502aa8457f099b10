"""Reads one block against a game's declarations, so that an editor can try a line without compiling again."""

from collections.abc import Callable
from copy import copy

from attrs import evolve

from rulewright.dsl.diagnostics import Report
from rulewright.dsl.tree import Line

from .. import ir
from ..lower import lower_rule
from ..lower.builder import Lowering
from ..lower.field_routines import lower_own
from ..lower.fragments import empty_fragment
from ..model import Decl, Exemption, Field, Kind, Rule, ThingDef, Unit
from ..phrases.scope import Lexicon
from .analysis import Analysis
from .cast import Cast


class Rehearsal:
    """Each method gives an analysis whose readings and report are only those of the lines it was given.

    Mistakes that take the whole game to find, in `elaborate` and later, are not among them. With a
    `cast`, a line that whoever is acting may be unable to do is one.
    """

    def __init__(self, program: Analysis) -> None:
        self._program = program
        self._cast: Cast | None = None
        self._signatures = {each.routine: each for each in program.declared.actions}
        self.lexicon = Lexicon(program.declared)

    def with_cast(self, cast: Cast) -> "Rehearsal":
        strict = copy(self)
        strict._cast = cast
        return strict

    def field(self, unit: Unit, kind: Kind, field: Field, line: Line) -> Analysis:
        """`line` opens an effect or a computed field, for a thing of that kind."""
        declared, decl = self._program.declared, Decl(line, unit, "original")
        dispatcher = declared.dispatchers[field]
        params = (ir.Local(kind.type, "this"), *dispatcher.params[1:])
        routine = declared.new_routine(field.name, field.name, decl, params, dispatcher.result)
        return self._lowered(lambda fragment: lower_own(fragment, routine, decl, kind), {routine: dispatcher})

    def clauses(self, unit: Unit, owner: ThingDef | None, line: Line, clauses: tuple[Line, ...]) -> Analysis:
        """`line` is where the rule is declared."""
        rule = Rule("rehearsal", Decl(line, unit, "original"), clauses, owner)
        return self._lowered(
            lambda fragment: lower_rule(fragment, rule, Exemption(rule.decl, {}, clauses)), {}
        )

    def _lowered(self, lower: Callable[[Lowering], None], effects: dict[ir.Routine, ir.Routine]) -> Analysis:
        # The copy shares the phrases, which take long to file.
        lexicon, report, whole = copy(self.lexicon), Report(), self._program.lowered
        lexicon.readings, lexicon.scopes, lexicon.is_watched = [], [], True
        fragment = empty_fragment(
            whole.declared, False, False, whole.lay, whole, lexicon, report, self._signatures
        )
        with report.attempt():
            lower(fragment)
        if self._cast:
            report.mistakes += self._cast.mistakes_in(fragment, fragment.touched.values(), effects)
        return evolve(self._program, lexicon=lexicon, report=report)

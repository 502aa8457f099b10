"""Checks a change against the whole game, for the mistakes that no single block shows."""

from rulewright.compiler.api.rules import analyse, compiling_again, wired
from rulewright.dsl.diagnostics import Diagnostic, RulesError
from rulewright.dsl.source import Source
from rulewright.dsl.text_edits import applied

from ...session.errors import Refused
from ..workspace import Workspace

_MOST_FIXES = 5


def settled(workspace: Workspace, file: str, source: Source, refusal: str = "") -> Source:
    """Where a name could mean those in play or the whole box, it is made to mean those in play."""
    for _ in range(_MOST_FIXES):
        errors = _errors(workspace.with_files({file: source.typed}))
        if not errors:
            return source
        fixable = (each for each in errors if each.code == "ambiguous" and each.place.file == source.path)
        fix = next((each.fixes[0] for each in fixable if each.fixes), None)
        if fix is None or _errors(workspace):
            break
        source = applied(source, fix.edits)
    # An author who is mending one mistake of several must be able to go on.
    if _errors(workspace):
        return source
    raise Refused(refusal or f"That would not work here. {errors[0].message}", errors)


def _errors(workspace: Workspace) -> list[Diagnostic]:
    sources = workspace.sources
    try:
        with compiling_again(sources, "sentences"):
            program = analyse(sources, with_examples=False)
            wired(program.lowered, program.report)
    except RulesError as error:
        return [each for each in error.diagnostics if each.severity == "error"]
    return []

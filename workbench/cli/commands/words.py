"""`rulewright words`."""

from typing import Annotated

import typer

from rulewright.compiler.project.sources import read_sources
from rulewright.dsl.diagnostics import suggestion
from rulewright.runtime import UsageError

from ...text.console import report
from .common import AsJson, GameName, Packs, report_json, reporting_mistakes


def words(
    game: GameName,
    term: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TERM]", help="Explain the words about this, such as `attack`."),
    ] = None,
    packs: Packs = None,
    as_json: AsJson = False,
) -> None:
    """List the words that an author may use in a game."""
    # Imported late, so that the other commands start sooner.
    from rulewright.compiler.phrases.synonyms import kindred_of
    from rulewright.compiler.pipeline import analyse

    from ...tools.words import words_of
    from ...tools.words.listing import lines_of
    from ...tools.words.overview import overview
    from ...tools.words.search import Finder
    from ...tools.words.uses import Uses

    with reporting_mistakes(as_json, "words"):
        sources = read_sources(game, packs or ())
        program = analyse(sources, with_examples=False, keep_readings=True)
        program.report.raise_errors()
    every, wanted = words_of(program), " ".join(term or ())
    found = Finder(sources, every).find(wanted) if wanted else every
    found = found or [word for word in every if set(word.phrase.split()) & set(kindred_of(wanted))]
    if not found:
        known = {part for word in every for part in word.phrase.replace(".", " ").split() if part.isalpha()}
        hint = suggestion(wanted, sorted(known)) or "Leave it out for an overview."
        raise UsageError(f"None of this game's words is about `{wanted}`. {hint}")
    uses = Uses(program)
    if not as_json and not wanted:
        own = [
            unit.name
            for unit in program.declared.units[program.declared.units.index(program.declared.game) :]
        ]
        return report("\n".join(overview(every, uses, own)))
    if not as_json:
        origins = [unit.name for unit in reversed(program.declared.units)]
        return report("\n".join(lines_of(found, uses, origins)).rstrip())
    entries = []
    for word in found:
        use, span = uses.of(word), word.span
        entries.append(
            {key: getattr(word, key) for key in ("sort", "phrase", "gives", "sentence", "origin")}
            | {"file": span and span.source.path, "line": span and span.line}
            | {"use": use and {"text": use.text, "file": use.span.source.path, "line": use.span.line}}
        )
    report_json(True, words=entries)

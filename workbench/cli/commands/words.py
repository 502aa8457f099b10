"""`rulewright words`."""

from typing import Annotated

import typer

from rulewright.compiler.api.files import read_sources
from rulewright.compiler.api.rules import analyse

from ...text.console import report
from ...tools.words.listing import lines_of
from ...tools.words.overview import overview
from ...tools.words.search import look_up
from ...tools.words.uses import Uses
from ...tools.words.vocabulary import words_of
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

    with reporting_mistakes(as_json, "words"):
        sources = read_sources(game, packs or ())
        program = analyse(sources, with_examples=False, keep_readings=True)
        program.report.raise_errors()
    every, wanted = words_of(program), " ".join(term or ())
    found = look_up(wanted, sources, every) if wanted else every
    uses, units = Uses(program), program.declared.units
    if not as_json and not wanted:
        own = [unit.name for unit in units[units.index(program.declared.game) :]]
        return report("\n".join(overview(every, uses, own)))
    if not as_json:
        origins = [unit.name for unit in reversed(units)]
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

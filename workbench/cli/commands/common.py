"""Options and reports that the commands share."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import cattrs
import typer

from rulewright.dsl.diagnostics import Diagnostic, RulesError

from ...text.console import report
from ...text.english import count

FAULTY = 1

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A shipped game, a folder or a .rules file.")]
Packs = Annotated[list[str] | None, typer.Option("--pack", metavar="PATH", help="Add a pack; repeatable.")]
Native = Annotated[bool, typer.Option("--native", help="Use a faster build, made once with a C compiler.")]
AsJson = Annotated[bool, typer.Option("--json", help="Report as JSON.")]


@contextmanager
def reporting_mistakes(as_json: bool, *empty_lists: str) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        if as_json:
            report_json(False, error.diagnostics, **dict.fromkeys(empty_lists, ()))
        else:
            report(listing(error.diagnostics), sys.stderr)
        raise typer.Exit(FAULTY) from None


def report_json(ok: bool, diagnostics: Sequence[Diagnostic] = (), **more: object) -> None:
    report(json.dumps(cattrs.unstructure({"ok": ok, "diagnostics": diagnostics, **more}), indent=2))


def listing(diagnostics: Sequence[Diagnostic]) -> str:
    return "\n\n".join([*map(str, diagnostics), f"{severities_of(diagnostics)}."])


def severities_of(diagnostics: Sequence[Diagnostic]) -> str:
    """Such as "1 error, 2 warnings"."""
    errors = sum(found.severity == "error" for found in diagnostics)
    counts = {"error": errors, "warning": len(diagnostics) - errors}
    return ", ".join(count(number, noun) for noun, number in counts.items() if number)

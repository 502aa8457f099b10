"""Options and reports that the commands share."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import cattrs
import typer

from rulewright.dsl.diagnostics import Diagnostic, RulesError

from ...text.console import report
from ...text.english import severities_of

FAULTY = 1

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A shipped game, a folder or a .rules file.")]
Packs = Annotated[list[str] | None, typer.Option("--pack", metavar="PATH", help="Add a pack; repeatable.")]
Native = Annotated[
    bool, typer.Option("--native", help="Have bots think in machine code, which is compiled once.")
]
Scenario = Annotated[str | None, typer.Option(metavar="NAME", help="By default the first.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="By default the fewest.")]
Variants = Annotated[
    list[str] | None, typer.Option("--variant", metavar="NAME", help="Play a variant; repeatable.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Report as JSON.")]


@contextmanager
def reporting_mistakes(as_json: bool, *empty_lists: str) -> Iterator[None]:
    """Reports mistakes as JSON, if that is asked for, with these keys too. Otherwise `main` lists them."""
    try:
        yield
    except RulesError as error:
        if not as_json:
            raise
        report_json(False, error.diagnostics, **dict.fromkeys(empty_lists, ()))
        raise typer.Exit(FAULTY) from None


def report_json(ok: bool, diagnostics: Sequence[Diagnostic] = (), **more: object) -> None:
    report(json.dumps(cattrs.unstructure({"ok": ok, "diagnostics": diagnostics, **more}), indent=2))


def listing(diagnostics: Sequence[Diagnostic]) -> str:
    return "\n\n".join([*map(str, diagnostics), f"{severities_of(diagnostics)}."])

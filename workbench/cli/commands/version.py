"""`rulewright --version`."""

from typing import Annotated

import typer

from ...text.console import report


def _tell(is_wanted: bool) -> None:
    if is_wanted:
        # Imported late, so that the commands start sooner.
        from importlib import metadata

        from rulewright.compiler.project.headers import LANGUAGE
        from rulewright.compiler.saves.record import VERSION

        report(f"rulewright {metadata.version('rulewright')} (language {LANGUAGE}, save format {VERSION})")
        raise typer.Exit


def version(
    _: Annotated[
        bool, typer.Option("--version", callback=_tell, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass

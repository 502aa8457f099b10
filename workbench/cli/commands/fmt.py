"""`rulewright fmt`."""

import sys
from typing import Annotated

import typer

from ...text.console import report
from ...text.english import count
from ...tools.format_files import rules_files, tidy
from .common import FAULTY, AsJson, listing, report_json


def fmt(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help=".rules files, or folders of them.")],
    only_check: Annotated[
        bool, typer.Option("--check", help="Write nothing; fail if any is untidy.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Tidy indentation and spacing, and line up maps and tables."""
    results = [tidy(path, only_check) for path in rules_files(paths)]
    files = [file for file, _ in results]
    diagnostics = [each for _, found in results for each in found]
    statuses = [file.status for file in files]
    ok = not diagnostics and "untidy" not in statuses
    if as_json:
        report_json(ok, diagnostics, files=files)
    else:
        if diagnostics:
            report(listing(diagnostics), sys.stderr)
        for file in files:
            if file.status != "unchanged":
                report(f"{file.path}: {'left as it was' if file.status == 'failed' else file.status}")
        if "unchanged" in statuses:
            report(f"{count(statuses.count('unchanged'), 'file')} already tidy.")
        if "untidy" in statuses:
            report("Run the same command without --check to tidy up.")
    raise typer.Exit(0 if ok else FAULTY)

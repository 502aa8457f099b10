"""`rulewright build`."""

from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler.api.files import read_sources
from rulewright.compiler.api.rules import ir_text
from rulewright.runtime import UsageError

from ...text.console import report
from ...tools.build import build_game, build_native, compare_build
from ...tools.check.cached_check import validated
from .common import FAULTY, AsJson, GameName, Native, Packs, report_json, reporting_mistakes


def build(
    game: GameName,
    packs: Packs = None,
    out: Annotated[str, typer.Option(metavar="DIR", help="Where to write.")] = "generated",
    only_check: Annotated[bool, typer.Option("--check", help="Write nothing; fail if it is stale.")] = False,
    as_ir: Annotated[bool, typer.Option("--ir", help="Write nothing; print the compiler's IR.")] = False,
    native: Native = False,
    as_json: AsJson = False,
) -> None:
    """Write the game's Python module and its source map."""
    if native and only_check:
        raise UsageError("--check writes nothing, so it doesn't go with --native.")
    if as_ir and (only_check or native or as_json):
        raise UsageError("--ir only prints text, so it doesn't go with --check, --native or --json.")
    with reporting_mistakes(as_json, "files"):
        sources = validated(read_sources(game, packs or ()), to_play=False)
        if as_ir:
            report(ir_text(sources))
            return
        files = (compare_build if only_check else build_game)(sources, Path(out))
    files += [build_native(sources)] if native else []
    ok = all(file.status != "stale" for file in files)
    if as_json:
        report_json(ok, files=files)
    else:
        report("\n".join(f"{file.path}: {file.status}" for file in files))
        if not ok:
            report("Run the same command without --check to bring it up to date.")
    raise typer.Exit(0 if ok else FAULTY)

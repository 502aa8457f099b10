"""The `rulewright` command: its options, its reports and its exit codes."""

import json
import secrets
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import cattrs
import typer

from rulewright.compiler.loading import load_sources
from rulewright.compiler.sources import read_sources
from rulewright.dsl.diagnostics import Diagnostic, RulesError
from rulewright.runtime import RuleFault, UsageError

from .bots import BOTS
from .building import build_game, compare_build
from .checking import check_game, fault_diagnostic
from .examples import load_with_examples, run_examples
from .table import Table
from .terminal import Terminal, forgive_encodings, report

FAULTY = 1
MISUSED = 2
BUG = 70
INTERRUPTED = 130

# Short enough to read out and type again.
_FRESH_SEEDS = 1_000_000_000

app = typer.Typer(
    help="Checks, compiles, tests and plays tabletop games written in .rules files.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A shipped game, a folder or a .rules file.")]
Packs = Annotated[list[str] | None, typer.Option("--pack", metavar="PATH", help="Add a pack; repeatable.")]
AsJson = Annotated[bool, typer.Option("--json", help="Report as JSON.")]


@app.command()
def check(game: GameName, packs: Packs = None, as_json: AsJson = False) -> None:
    """Report every mistake in the rules, and set up each scenario."""
    with _reporting_mistakes(as_json):
        diagnostics = check_game(read_sources(game, packs or ()))
    ok = all(found.severity != "error" for found in diagnostics)
    if as_json:
        _report_json(ok, diagnostics)
    else:
        report(_listing(diagnostics) if diagnostics else f"{game}: no mistakes found.")
    raise typer.Exit(0 if ok else FAULTY)


@app.command()
def build(
    game: GameName,
    packs: Packs = None,
    out: Annotated[str, typer.Option(metavar="DIR", help="Where to write.")] = "generated",
    only_check: Annotated[bool, typer.Option("--check", help="Write nothing; fail if it is stale.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write the game's Python module and its source map."""
    with _reporting_mistakes(as_json, "files"):
        files = (compare_build if only_check else build_game)(read_sources(game, packs or ()), Path(out))
    ok = all(file.status != "stale" for file in files)
    if as_json:
        _report_json(ok, files=files)
    else:
        report("\n".join(f"{file.path}: {file.status}" for file in files))
        if not ok:
            report("Run the same command without --check to bring it up to date.")
    raise typer.Exit(0 if ok else FAULTY)


@app.command()
def test(
    game: GameName,
    packs: Packs = None,
    only: Annotated[str, typer.Option(metavar="TEXT", help="Only examples with this in their name.")] = "",
    as_json: AsJson = False,
) -> None:
    """Run the game's examples."""
    with _reporting_mistakes(as_json, "examples"):
        loaded = load_with_examples(game, packs or ())
    results = run_examples(loaded, only)
    if only and not results:
        raise UsageError(f'No example has "{only}" in its name.')
    failures = [result for result in results if not result.passed]
    if as_json:
        _report_json(not failures, examples=results)
    else:
        summary = f"{_count(len(results) - len(failures), 'example')} passed, {len(failures)} failed."
        report("\n\n".join([*map(str, failures), summary if results else f"{game} has no examples."]))
    raise typer.Exit(FAULTY if failures else 0)


@app.command()
def play(
    game: GameName,
    packs: Packs = None,
    scenario: Annotated[str | None, typer.Option(metavar="NAME", help="By default the first.")] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="By default the fewest.")] = None,
    variants: Annotated[
        list[str] | None, typer.Option("--variant", metavar="NAME", help="Play a variant; repeatable.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same shuffles and dice.")] = None,
    bot: Annotated[str | None, typer.Option(metavar="NAME", help="Give every seat to a bot: random.")] = None,
) -> None:
    """Play at a table in the terminal."""
    if bot is not None and bot not in BOTS:
        raise UsageError(f'There is no bot called "{bot}". The bots are: {", ".join(BOTS)}.')
    with _reporting_mistakes(as_json=False):
        sources = read_sources(game, packs or ())
        loaded = load_sources(sources)
    seed = secrets.randbelow(_FRESH_SEEDS) if seed is None else seed
    try:
        state = loaded.start(seed, scenario, players, variants=variants or (), narrate=True)
        table = Table(Terminal(), state, seed, lambda fault: str(fault_diagnostic(fault, sources)))
        if bot is None:
            table.play()
        else:
            table.watch(BOTS[bot](seed))
    except RuleFault as fault:
        report(f"{fault_diagnostic(fault, sources)}\n  The seed was {seed}.", sys.stderr)
        raise typer.Exit(FAULTY) from None


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit code, and lets no traceback reach the user."""
    try:
        forgive_encodings()
        app(args=arguments, prog_name="rulewright")
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except UsageError as error:
        report(f"rulewright: {error}", sys.stderr)
        return MISUSED
    except OSError as error:
        file = error.filename2 or error.filename
        report(f"rulewright: {f'{file}: ' if file else ''}{error.strerror or error}", sys.stderr)
        return FAULTY
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        report(_bug_report(error), sys.stderr)
        return BUG
    return 0


@contextmanager
def _reporting_mistakes(as_json: bool, *empty_lists: str) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        if as_json:
            _report_json(False, error.diagnostics, **dict.fromkeys(empty_lists, ()))
        else:
            report(_listing(error.diagnostics), sys.stderr)
        raise typer.Exit(FAULTY) from None


def _report_json(ok: bool, diagnostics: Sequence[Diagnostic] = (), **lists: Sequence[object]) -> None:
    report(json.dumps(cattrs.unstructure({"ok": ok, "diagnostics": diagnostics, **lists}), indent=2))


def _listing(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(found.severity == "error" for found in diagnostics)
    counts = {"error": errors, "warning": len(diagnostics) - errors}
    summary = ", ".join(_count(number, noun) for noun, number in counts.items() if number)
    return "\n\n".join([*map(str, diagnostics), f"{summary}."])


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _bug_report(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        "rulewright: this is a bug in Rulewright, not a mistake of yours.\n"
        f"  {type(error).__name__}: {str(error)[:200]} ({Path(frame.filename).name}, line {frame.lineno})\n"
        "  Please report it, with the command and the rules. Set PYTHONDEVMODE=1 for the details."
    )

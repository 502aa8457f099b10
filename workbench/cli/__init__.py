"""The `rulewright` command, and its exit codes."""

import atexit
import gc
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module, metadata
from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler.api.files import LANGUAGE
from rulewright.compiler.api.games import VERSION, SaveError
from rulewright.dsl.diagnostics import RulesError
from rulewright.runtime import UsageError

from ..text.console import forgive_encodings, report
from .commands.common import FAULTY, listing

MISUSED = 2
BUG = 70
INTERRUPTED = 130
# Each is a module of `commands/`, with a function of the same name.
COMMANDS = "check build test verify play serve site playtest odds new diff words print export fmt lsp".split()


def make_app(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    """Imports only these commands, so that none waits for another's libraries."""
    app = typer.Typer(
        help="Checks, compiles, tests and plays tabletop games written in .rules files.",
        callback=_options,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        no_args_is_help=True,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in commands:
        app.command()(getattr(import_module(f".commands.{name}", __name__), name))
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit code, and lets no traceback reach the user."""
    if arguments is None:
        # Freeing a compiled game piece by piece as the process ends would take half a second.
        atexit.register(gc.freeze)
    try:
        forgive_encodings()
        named = [name for name in (sys.argv[1:] if arguments is None else arguments)[:1] if name in COMMANDS]
        make_app(named or COMMANDS)(args=arguments, prog_name="rulewright")
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except RulesError as error:
        report(listing(error.diagnostics), sys.stderr)
        return FAULTY
    except (SaveError, UsageError) as error:
        report(f"rulewright: {error}", sys.stderr)
        return FAULTY if isinstance(error, SaveError) else MISUSED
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


def _show_version(is_wanted: bool) -> None:
    if is_wanted:
        report(f"rulewright {metadata.version('rulewright')} (language {LANGUAGE}, save format {VERSION})")
        raise typer.Exit


def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    pass


def _bug_report(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        "rulewright: this is a bug in Rulewright, not a mistake of yours.\n"
        f"  {type(error).__name__}: {str(error)[:200]} ({Path(frame.filename).name}, line {frame.lineno})\n"
        "  Please report it, with the command and the rules. Set PYTHONDEVMODE=1 for the details."
    )

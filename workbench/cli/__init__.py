"""The `rulewright` command, and its exit codes."""

import atexit
import gc
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path

import typer

from rulewright.runtime import UsageError

from ..text.console import forgive_encodings, report
from .commands.build import build
from .commands.check import check
from .commands.common import FAULTY
from .commands.diff import diff
from .commands.fmt import fmt
from .commands.lsp import lsp
from .commands.new import new
from .commands.odds import odds
from .commands.play import play
from .commands.playtest import playtest
from .commands.print import print_game
from .commands.serve import serve
from .commands.test import test
from .commands.verify import verify
from .commands.version import version
from .commands.words import words

MISUSED = 2
BUG = 70
INTERRUPTED = 130

app = typer.Typer(
    help="Checks, compiles, tests and plays tabletop games written in .rules files.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.callback()(version)
app.command()(check)
app.command()(build)
app.command()(test)
app.command()(verify)
app.command()(play)
app.command()(serve)
app.command()(playtest)
app.command()(odds)
app.command()(new)
app.command()(diff)
app.command()(words)
app.command("print")(print_game)
app.command()(fmt)
app.command()(lsp)


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit code, and lets no traceback reach the user."""
    if arguments is None:
        # Freeing a compiled game piece by piece as the process ends would take half a second.
        atexit.register(gc.freeze)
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


def _bug_report(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        "rulewright: this is a bug in Rulewright, not a mistake of yours.\n"
        f"  {type(error).__name__}: {str(error)[:200]} ({Path(frame.filename).name}, line {frame.lineno})\n"
        "  Please report it, with the command and the rules. Set PYTHONDEVMODE=1 for the details."
    )

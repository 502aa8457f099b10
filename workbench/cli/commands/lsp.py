"""`rulewright lsp`."""

import logging
from importlib.util import find_spec
from typing import Annotated

import typer

from rulewright.compiler.api.games import expecting_edits
from rulewright.runtime import UsageError


def lsp(
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True, help="Many editors pass this.")] = True,
) -> None:
    """Serve an editor, by the Language Server Protocol on standard input and output."""
    if find_spec("pygls") is None:
        raise UsageError("The language server needs pygls. Run `pip install pygls`.")
    # Imported late, so that `rulewright --help` doesn't load pygls.
    from ...lsp.server import server

    logging.getLogger("pygls").setLevel(logging.CRITICAL)
    with expecting_edits():
        server.start_io()

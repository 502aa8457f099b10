"""Finds the handler of a request, such as `maps/paint`, and passes it the fields as arguments."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from rulewright.dsl.diagnostics import Mistake, RulesError
from rulewright.dsl.text_edits import EditError
from rulewright.runtime import UsageError

from ..session.errors import Refused
from ..session.scene import Json
from ..web.arguments import call
from .workspace import Workspace

# Each has a `REQUESTS` dict. It is imported when first asked, because imports are slow in a browser.
MODULES = [
    "cards",
    "checking",
    "details",
    "errata",
    "maps",
    "playtest",
    "printing",
    "sentences",
    "text",
    "things",
]


def answer(workspace: Workspace, name: str, body: Json) -> Json:
    """Raises `Refused`, with a message for the author."""
    module, _, request = name.partition("/")
    requests = import_module(f"{__package__}.{module}").REQUESTS if module in MODULES else {}
    with refusing():
        return call(handler_in(requests, request), workspace, body)


def handler_in(requests: Mapping[str, Any], name: str) -> Callable[..., Json]:
    if name not in requests:
        raise Refused("There is no such request.")
    handler: Callable[..., Json] = requests[name]
    return handler


@contextmanager
def refusing() -> Iterator[None]:
    """Whatever an author can cause becomes a `Refused`."""
    try:
        yield
    except RulesError as error:
        raise Refused("The rules have a mistake that must be mended first.", error.diagnostics) from None
    except Mistake as mistake:
        raise Refused(f"{mistake.message} {mistake.hint}".strip(), [mistake.diagnostic()]) from None
    except (EditError, UsageError) as error:
        raise Refused(str(error)) from None
    except OSError as error:
        raise Refused(
            f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}."
        ) from None

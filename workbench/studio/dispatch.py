"""Finds the handler of a request, such as `maps/paint`, and passes it the fields as arguments."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import Any, TypeVar, get_type_hints

import cattrs

from rulewright.dsl.diagnostics import Mistake, RulesError
from rulewright.dsl.text_edits import EditError
from rulewright.runtime import UsageError

from ..session.errors import Refused
from ..session.scene import Json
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

_T = TypeVar("_T")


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


def call(handler: Callable[..., _T], first: object, body: Json) -> _T:
    """The handler's other parameters name the fields, and their annotations say what each may hold."""
    arguments = {}
    for name, kind, is_needed in _fields_of(handler):
        if name in body or is_needed:
            try:
                arguments[name] = _FORMS.structure(body[name], kind)
            except (KeyError, TypeError, ValueError, AttributeError):
                raise Refused(f"The request lacks `{name}`.") from None
    return handler(first, **arguments)


@cache
def _fields_of(handler: Callable[..., object]) -> list[tuple[str, Any, bool]]:
    kinds, parameters = get_type_hints(handler), [*inspect.signature(handler).parameters.values()][1:]
    return [(each.name, kinds[each.name], each.default is each.empty) for each in parameters]


def _exactly(value: Any, kind: type) -> Any:
    """By default cattrs would take "1" or true as a number."""
    if type(value) is not kind:
        raise TypeError
    return value


_FORMS = cattrs.Converter(detailed_validation=False)
for _kind in (bool, int, str):
    _FORMS.register_structure_hook(_kind, _exactly)

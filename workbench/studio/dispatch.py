"""Finds the handler of a request, such as `maps/paint`, and passes it the fields as arguments."""

import inspect
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, get_type_hints

import cattrs

from rulewright.dsl.diagnostics import Mistake, RulesError
from rulewright.dsl.text_edits import EditError

from ..session.errors import Refused
from ..session.scene import Json
from .workspace import Workspace

# Each has a `REQUESTS` dict. It is imported when first asked, because imports are slow in a browser.
MODULES = [
    "checking",
    "sentences",
    "text",
]

Handler = Callable[..., Json]


def answer(workspace: Workspace, name: str, body: Json) -> Json:
    """Raises `Refused`, with a message for the author."""
    module, _, request = name.partition("/")
    requests = import_module(f"{__package__}.{module}").REQUESTS if module in MODULES else {}
    if request not in requests:
        raise Refused("There is no such request.")
    try:
        return call(requests[request], workspace, body)
    except RulesError as error:
        problems = error.diagnostics
    except Mistake as mistake:
        raise Refused(mistake.message, [mistake.diagnostic()]) from None
    except EditError as error:
        raise Refused(str(error)) from None
    raise Refused("The rules have a mistake that must be mended first.", problems)


def call(handler: Handler, first: object, body: Json) -> Json:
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
def _fields_of(handler: Handler) -> list[tuple[str, Any, bool]]:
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

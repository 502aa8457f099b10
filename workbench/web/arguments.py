"""Passes the fields of a request from a page to its handler, as arguments."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import cattrs

from ..session.errors import Refused
from ..session.scene import Json

_T = TypeVar("_T")


def call(handler: Callable[..., _T], first: object, body: Json, **known: object) -> _T:
    """The handler's other parameters name the fields, and their annotations say what each may hold.

    One with a default may be left out. One that is `known` is never read from the request.
    """
    arguments = {
        name: known[name] if name in known else field_of(body, name, kind)
        for name, kind, is_needed in _parameters_of(handler)
        if name in known or name in body or is_needed
    }
    return handler(first, **arguments)


def field_of(body: Json, name: str, kind: Any) -> Any:
    try:
        return _FORMS.structure(body[name], kind)
    except (KeyError, TypeError, ValueError, AttributeError):
        raise Refused(f"The request lacks `{name}`.") from None


@cache
def _parameters_of(handler: Callable[..., object]) -> list[tuple[str, Any, bool]]:
    kinds, (_, *parameters) = get_type_hints(handler), inspect.signature(handler).parameters.values()
    return [(each.name, kinds.get(each.name), each.default is each.empty) for each in parameters]


def _exactly(value: Any, kind: Any) -> Any:
    """By default cattrs would take "1" or true as a number, and a text as a list."""
    if type(value) is not (list if get_origin(kind) else kind):
        raise TypeError
    return [_FORMS.structure(each, *get_args(kind)) for each in value] if get_origin(kind) else value


_FORMS = cattrs.Converter(detailed_validation=False)
for _kind in (bool, int, str):
    _FORMS.register_structure_hook(_kind, _exactly)
_FORMS.register_structure_hook_func(lambda kind: kind in (list[str], Sequence[str]), _exactly)

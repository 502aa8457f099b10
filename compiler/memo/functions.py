"""Memoised functions. Each result is kept with the questions that were asked to get it, and their answers."""

import operator
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache, partial, wraps
from typing import Any, TypeVar, TypeVarTuple

import attrs

from ..model import Decl
from ..model.enums import Enum
from ..model.symbols import Symbol
from ..model.types import Type
from .comparing import getter, same
from .history import Phase, current_phase

_T = TypeVar("_T")
_R = TypeVar("_R")
_Ts = TypeVarTuple("_Ts")
# These are compared whole. Anything else is followed, to see what is asked of it.
_WHOLE = (Symbol, Type, Enum, str, int, tuple, range, type(None))
# Among the questions, it marks a result that can't be used again.
_NEVER = "never"

# The way to an object from the shared arguments: a position, and then attributes.
_Path = tuple[Any, ...]
# One with no path is a `question`, which holds all its arguments.
_Question = tuple[_Path | None, Callable[..., Any], tuple[Any, ...], Any]
# The key's span, the other arguments, the questions, and the result.
_Entry = tuple[Any, tuple[Any, ...], tuple[_Question, ...], Any]


def memoised(function: Callable[..., _R], *shared: Any, **derived: Any) -> Callable[..., _R]:
    """As `partial`, but `function(*shared, key, *rest)` may give the last compile's result for that key.

    It does if the key's span and the rest are the same, and the shared arguments answer as they did. It asks
    them again, in order, so a question may have an effect if doing it twice is harmless. The function must
    use nothing but its arguments, and nobody may change its result. The `derived` arguments aren't watched:
    its result must owe them nothing that the symbols don't already decide.
    """
    assert not getattr(function, "__closure__", None) and not hasattr(function, "__self__"), function
    running = current_phase.get()
    if running is None or running.consulted is not None:
        return partial(function, *shared, **derived)
    return _Memo(running, partial(function, **derived), (function, running.uses[function]), shared).call


def as_before(built: Mapping[_T, _R]) -> dict[_T, _R]:
    """With the last compile's object for each value that is the same, so that its `per_object` facts last."""
    kept = memoised(_given)
    return {key: kept(key, value) for key, value in built.items()}


def _given(_: Hashable, value: _R) -> _R:
    return value


def never_reuse() -> None:
    """For the memoised function at work, if any: its result depends on something that isn't watched."""
    running = current_phase.get()
    if running is not None and running.consulted is not None:
        running.consulted[_NEVER] = None


def per_object(function: Callable[[_T], _R]) -> Callable[[_T], _R]:
    """Keeps the result for as long as the very same object comes back. It must depend on nothing else."""

    @wraps(function)
    def cached(value: _T) -> _R:
        running = current_phase.get()
        if running is None or running.consulted is not None:
            return function(value)
        kept, key = running.objects[function], id(value)
        if (found := kept.get(key)) is None:
            found = kept[key] = running.last_objects[function].get(key) or (value, function(value))
        result: _R = found[1]
        return result

    return cached


def per_decl(function: Callable[[Decl, *_Ts], _R]) -> Callable[[Decl, *_Ts], _R]:
    """As `per_object`, with more arguments, which are compared by `==`. A mistake is never kept."""
    results_for = per_object(lambda _: dict[Hashable, _R]())

    @wraps(function)
    def cached(decl: Decl, *args: *_Ts) -> _R:
        results = results_for(decl)
        return results[args] if args in results else results.setdefault(args, function(decl, *args))

    return cached


def per_line(function: Callable[[_T, Decl], _R]) -> Callable[[_T, Decl], _R]:
    """Keeps the symbols that it makes for a line, unless a later step has changed one.

    It may read its first argument only through a `question`, or for the library's kinds. After an edit, a
    line with the same words is given the same symbols.
    """

    @wraps(function)
    def cached(declared: _T, decl: Decl) -> _R:
        running, scope = current_phase.get(), (decl.unit, decl.provenance, decl.span.text)
        if running is None or scope in running.symbols:
            return function(declared, decl)
        found = running.last_objects[function].get(id(decl.line))
        if not (found and found[1] == scope and _still_stands(declared, *found[2:5])):
            running.scope, running.consulted = scope, (consulted := dict[Hashable, Any]())
            try:
                new = function(declared, decl)
            finally:
                running.scope = running.consulted = None
            questions = [(ask, args[1:], answer) for _, ask, args, answer in consulted.values()]
            made = running.symbols[scope]
            found = (decl.line, scope, questions, made, _held_by(made), new)
        running.objects[function][id(decl.line)], running.symbols[scope] = found, found[3]
        result: _R = found[5]
        return result

    return cached


def _still_stands(declared: Any, questions: list[Any], made: list[Symbol], held: list[Any]) -> bool:
    return all(map(operator.is_, _held_by(made), held)) and all(
        ask(declared, *args) is answer for ask, args, answer in questions
    )


def _held_by(symbols: list[Symbol]) -> list[Any]:
    held: list[Any] = []
    for each in symbols:
        held += _getter(each.__class__, ())(each)
    return held


_getter: Callable[[type, tuple[str, ...]], Callable[[Symbol], tuple[Any, ...]]] = cache(getter)


class _Memo:
    def __init__(
        self, running: Phase, function: Callable[..., Any], moment: tuple[Any, int], shared: tuple[Any, ...]
    ) -> None:
        running.uses.update([moment, moment[0]])
        running.check_symbols(moment)
        self._running, self._targets = running, _Targets({(at,): each for at, each in enumerate(shared)})
        watched = [
            each if isinstance(each, _WHOLE) else _Watched(each, (at,), running)
            for at, each in enumerate(shared)
        ]
        self._function = partial(function, *watched)
        whole = [each if isinstance(each, _WHOLE) else _Watched for each in shared]
        before, last = running.tables.get(moment, (None, {}))
        self._last: dict[Hashable, _Entry] = last if same(before, whole) else {}
        self._entries: dict[Hashable, _Entry] = {}
        running.tables[moment] = (whole, self._entries)

    def call(self, key: Any, *rest: Any) -> Any:
        # Taken out, since the symbols in a result can stand in only one place.
        if entry := self._last.pop(key, None):
            span, given, questions, result = entry
            if (span is None or span is key.span or same(span, key.span)) and (
                (len(rest) == 1 == len(given) and given[0] is rest[0]) or same(given, rest)
            ):
                for path, ask, args, answer in questions:
                    now = ask(self._targets[path], *args) if path else ask(*args)
                    if now is not answer and not same(now, answer):
                        break
                else:
                    self._entries[key] = entry
                    return result
        consulted = self._running.consulted = {}
        try:
            result = self._function(key, *rest)
        finally:
            self._running.consulted = None
        if _NEVER not in consulted:
            self._entries[key] = (getattr(key, "span", None), rest, tuple(consulted.values()), result)
        return result


class _Targets(dict[_Path, Any]):
    def __missing__(self, path: _Path) -> Any:
        return self.setdefault(path, getattr(self[path[:-1]], path[-1]))


class _Watched:
    """Stands in for a shared argument, or for one of its attributes, and notes what is asked of it."""

    def __init__(self, target: Any, path: _Path, running: Phase) -> None:
        self.__target, self.__path, self.__running = target, path, running

    def __ask(self, ask: Callable[..., Any], *args: Any) -> Any:
        running = self.__running
        # As it is when it is asked again, the question is outside the memoised function.
        consulted, running.consulted = running.consulted, None
        assert consulted is not None, "A result holds a shared argument."
        try:
            answer = ask(self.__target, *args)
        finally:
            running.consulted = consulted
        said = answer if answer.__class__ is str else id(answer)
        key = (self, ask, said, id(args[0])) if len(args) == 1 else (self, ask, said, *map(id, args))
        if key not in consulted:
            consulted[key] = (self.__path, ask, args, answer)
            for each in (answer, *args):
                if _IS_PASSING[each.__class__]:
                    consulted[_NEVER] = None
        return answer

    def __getattr__(self, name: str) -> Any:
        if isinstance(value := getattr(self.__target, name), _WHOLE) or _is_a_value(value):
            return self.__ask(getattr, name)
        inner = vars(self)[name] = _Watched(value, (*self.__path, name), self.__running)
        return inner

    def __call__(self, *args: Any, **named: Any) -> Any:
        if named:
            return self.__ask(_call_with, tuple(named.items()), *args)
        return self.__ask(operator.call, *args)

    def __contains__(self, item: Any) -> Any:
        return self.__ask(operator.contains, item)

    def __getitem__(self, key: Any) -> Any:
        return self.__ask(operator.getitem, key)

    def __setitem__(self, key: Any, value: Any) -> None:
        self.__ask(operator.setitem, key, value)

    def __iter__(self) -> Iterator[Any]:
        held: tuple[Any, ...] = self.__ask(tuple)
        return iter(held)

    def __len__(self) -> Any:
        return self.__ask(len)

    def __bool__(self) -> Any:
        return self.__ask(bool)


class _IsPassing(dict[type, bool]):
    """Whether a value of each class is of no use later: an iterator can be gone through only once."""

    def __missing__(self, cls: type) -> bool:
        return self.setdefault(cls, issubclass(cls, Iterator | _Watched))


_IS_PASSING = _IsPassing()


def _is_a_value(value: Any) -> bool:
    """Such as a node of the IR."""
    return attrs.has(cls := value.__class__) and cls.__eq__ is not object.__eq__


def _call_with(function: Callable[..., Any], named: tuple[tuple[str, Any], ...], *args: Any) -> Any:
    return function(*args, **dict(named))

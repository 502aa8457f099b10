"""One seat's view of a position, and the words for what it sees there."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from rulewright.compiler.api.english import Renderer, Voice
from rulewright.compiler.api.files import LIBRARY
from rulewright.compiler.api.rules import Evaluator, Reading, Tag, Type, bare, ir
from rulewright.runtime import State, english
from rulewright.runtime.reasons import Trail
from rulewright.runtime.tracing import Entry, Line, Point, traced
from rulewright.runtime.wording import describe

from .rulebook import Rulebook, rulebook_of

HIDDEN = "something hidden"
_MOST_LISTED = 4


class Viewpoint:
    """`you` has the things that are spoken to."""

    def __init__(self, state: State, seat: int | None) -> None:
        self.state, self.schema, self.seat = traced(state), state.schema, seat
        self.trail = Trail(state, seat)
        self.you: set[int] = set()

    @property
    def book(self) -> Rulebook:
        return rulebook_of(self.state)

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.book.program, self.state, self.seat)

    def name(self, thing: object) -> str:
        if not isinstance(thing, int):
            return HIDDEN
        if thing in self.you:
            return "you"
        return describe(self.schema, "told", thing)

    def shown(self, value: Any, of: Type) -> str:
        if of.tag is Tag.LIST and of.item:
            counts = Counter(self.shown(each, of.item) for each in value)
            names = [name if count == 1 else f"{count} × {name}" for name, count in counts.items()]
            names = [self.shown(each, of.item) for each in value] if of.item.tag is not Tag.THING else names
            more = [f"{len(names) - _MOST_LISTED} more"] * (len(names) > _MOST_LISTED + 1)
            return english.listed(names[:_MOST_LISTED] + more if more else names) or "empty"
        if of.tag is Tag.TEXT:
            return f"“{value}”"
        return self.name(value) if of.tag is Tag.THING else describe(self.schema, of.shape, value)

    def renderer(self, reading: Reading, names: Mapping[str, Any]) -> Renderer:
        """For a reading whose names stand for these values. Any other keeps the rule's own word."""
        called = {"actor": "you", "this": "it"}
        for word, local in _names_in(reading):
            value = names.get(local.name)
            if value is not None and _is_nameable(value, local.type):
                called[word] = self.shown(value, local.type)
        actor = names.get("acting") or names.get("actor")
        voice = Voice(this=called.pop("this"), actor=self.name(actor) if actor else called["actor"])
        del called["actor"]
        return Renderer(self.book.readings, voice).naming(called)

    def author(self, point: Point | None, thing: object = 0, is_brief: bool = False) -> str:
        """The rule or card to which a line belongs, as a player knows it; or nothing."""
        if point is None:
            return ""
        owner = self.name(thing) if thing else point.owner if point.owner in self.schema.keys else ""
        if not point.rule or point.rule == point.owner or point.is_internal:
            return owner if owner == "you" else _as_a_title(owner)
        if not is_brief:
            return f"the rule “{point.rule}”{f' of {owner}' if owner and owner != 'you' else ''}"
        return _as_a_title(point.rule)

    def author_of(self, entry: Entry) -> str:
        """For a clause or an effect that a player would know."""
        is_known = entry.sort in ("clause", "effect") and not is_in_library(entry.point)
        is_known &= entry.point is not None and not entry.point.is_internal
        return self.author(entry.point, entry.thing) if is_known and not self.is_backdrop(entry) else ""

    def is_backdrop(self, entry: Entry) -> bool:
        """The game's or the scenario's own `play` or `setup`, inside which everything happens."""
        is_game = not entry.thing or self.schema.things[entry.thing].kind == "Game"
        return entry.sort == "effect" and (is_game or entry.thing in self.schema.scenarios.values())


def own_lines(lines: Iterable[Line | None]) -> tuple[Line, ...]:
    """Each once, and none of the library's."""
    return tuple(dict.fromkeys(line for line in lines if line and not is_in_library(line)))


def is_in_library(place: Line | Point | None) -> bool:
    return place is not None and place.file.startswith(f"{LIBRARY}/")


def parts_under(reading: Reading) -> Iterator[Reading]:
    yield reading
    for part in (*reading.parts, *(reading.pattern.parts if reading.pattern else ())):
        yield from parts_under(part)


def local_in(reading: Reading) -> ir.Local | None:
    """If the reading is just a name of the block."""
    value = bare(reading.value)
    while isinstance(value, ir.Prim) and len(value.args) == 1 and not reading.parts:
        value = bare(value.args[0])
    return value if isinstance(value, ir.Local) and not reading.parts and len(reading.run) == 1 else None


def _names_in(reading: Reading) -> Iterator[tuple[str, ir.Local]]:
    for part in parts_under(reading):
        if local := local_in(part):
            yield part.run[0].text, local


def _is_nameable(value: Any, of: Type) -> bool:
    return value != 0 if of.tag is Tag.THING else of.tag in (Tag.NUMBER, Tag.TEXT)


def _as_a_title(name: str) -> str:
    """In quotes, if it would read as part of the sentence."""
    return name if all(not word[:1].islower() for word in name.split()) else f"“{name}”"

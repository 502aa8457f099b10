"""Draws a scenario's boards as its setup leaves them, and lists what their marks mean."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from attrs import evolve

from rulewright.compiler.api.english import Renderer, statements
from rulewright.compiler.api.rules import ThingDef
from rulewright.dsl.source import comment_above
from rulewright.dsl.tree import Line, split, symbol_of
from rulewright.runtime import State
from rulewright.runtime.english import capital
from rulewright.runtime.lattice import ANCHOR, WALL, Point

from ...session.scene import REGIONS, Json, boards_in
from ...text.looks import css_colour
from .blocks import Legend
from .drawing import BLANK, Drawing, Spot, Standee, Stroke, cell_of
from .entries import Entries, title_of

_T = TypeVar("_T")
_SHORT_FORMS = (r"Put (?:a spare )?(.+) on this space\.", r"This space is now (.+)\.")
_ORIGIN = (0.0, 0.0)
_ACROSS = ((-0.45, 0.0), (0.45, 0.0))


class Boards:
    """What is the same in all of `states` is taken to be no matter of chance."""

    def __init__(self, things: Entries, scenario: ThingDef, states: list[State]) -> None:
        self._things, self._scenario, self._schema = things, scenario, states[0].schema
        self._numbers = {key: number for number, key in enumerate(self._schema.keys)}
        self._views = [state.view(0) for state in states]
        self._meanings = meanings_in(things, scenario)
        self._link_kinds: list[str] = []
        self._samples: dict[str, Drawing] = {}
        self._others: dict[str, Drawing] = {}
        drawings = (self._drawing(name, board) for name, board in boards_in(self._views[0]).items())
        self.drawings = tuple(each for each in drawings if each.spots)

    def legend(self) -> Legend:
        marks = [
            (self._samples[mark], said) for mark, said in self._meanings.items() if mark in self._samples
        ]
        return (*marks, *((sample, said) for said, sample in self._others.items()))

    def _drawing(self, name: str, board: Json) -> Drawing:
        shape, typed = board["shape"], self._typed(name)
        boards = [boards_in(view)[name] for view in self._views]
        has_lengths = any(each["fields"].get("length", 1) != 1 for each in board["edges"].values())
        spots, corners, strokes, standees = [], [], [], []
        for part in ("spaces", "edges", "corners"):
            for key in board[part]:
                alike = [each[part].get(key) for each in boards]
                if not all(alike):
                    continue
                marks = (
                    typed.get(cell_of(shape, (alike[0]["x"], alike[0]["y"])), [])
                    if typed and part != "corners"
                    else []
                )
                standees += [*self._stone(alike, marks), *self._standees(alike, marks, board)]
                if part == "spaces":
                    spots.append(self._spot(key, alike, marks, name, shape))
                elif part == "corners":
                    corners.append(self._spot(key, alike, marks, name, shape))
                elif stroke := self._stroke(key, alike, marks, has_lengths):
                    strokes.append(stroke)
        drawing = Drawing(shape, tuple(spots), tuple(strokes), tuple(standees), name, tuple(corners))
        if len({spot.region for spot in spots}) > 1:
            halves = Spot(_ORIGIN, region="1"), Spot((1.0, 0.0), region="2")
            noun = next(each for each in REGIONS if self._things.declared.kind("Space").field(each))
            self._others[f"The edge of a {noun}"] = Drawing("squares", halves)
        return drawing

    def _typed(self, name: str) -> dict[Point, list[str]]:
        """The symbols of a board's maps, by the cell of the space or the edge."""
        things, atlas = self._things, self._things.declared.atlas
        number = self._numbers[name] if name else 0
        owner = things.declared.thing_def_of(number) if name else self._scenario
        found: dict[Point, list[str]] = defaultdict(list)
        field = owner.kind.field("map corner")
        if corner := field and things.starts.of(field, number or owner.number):
            board = next(each for each in atlas.boards_in(self._scenario.number) if each.thing == number)
            left, top = next(
                point for point, space in atlas.cells(board, with_holes=True).items() if space == corner
            )
            for diagram in (layer.diagram for layer in things.value(owner, "map")):
                typed = [*(diagram.symbols[each] for each in diagram.spaces), *(diagram.edges or {}).values()]
                for symbol in (each for each in dict.fromkeys(typed) if each not in (BLANK, WALL, ANCHOR)):
                    spaces, edges = diagram.offsets(symbol, 0)
                    for x, y in [*((2 * x, 2 * y) for x, y in spaces), *edges]:
                        found[2 * left + x, 2 * top + y].append(symbol)
        return found

    def _spot(self, key: str, alike: list[Json], marks: list[str], board: str, shape: str) -> Spot:
        symbol, colour = (_field(alike, name) or "" for name in ("symbol", "colour"))
        if symbol and symbol not in marks:
            marks.insert(0, symbol)
        marks.sort(key=lambda mark: mark != symbol)
        regions = [_field(alike, name) for name in REGIONS]
        spot = Spot(_ORIGIN, colour=css_colour(colour), image=_field(alike, "image") or "")
        for mark in marks:
            sample = evolve(spot, marks=(mark,)) if mark == symbol else Spot(_ORIGIN, marks=(mark,))
            self._samples.setdefault(mark, Drawing(shape, (sample,)))
        is_declared = self._things.declared.is_declared(self._numbers[key])
        return evolve(
            spot,
            at=(alike[0]["x"], alike[0]["y"]),
            name=key if is_declared else key.removeprefix(f"{board} "),
            marks=tuple(marks),
            region=str(regions),
            note=self._figures(alike),
        )

    def _figures(self, alike: list[Json]) -> str:
        """The `shown` numbers of a space or a link."""
        fields = self._things.declared.kind(alike[0]["kind"]).all_fields()
        names = [each.name for each in fields if "shown" in each.flags and each.name != "length"]
        values = (_field(alike, name) for name in names)
        return " ".join(str(value) for value in values if value and type(value) is int)

    def _stroke(self, key: str, alike: list[Json], marks: list[str], has_lengths: bool) -> Stroke | None:
        edge, is_link = alike[0], self._things.declared.is_declared(self._numbers[key])
        symbol, colour, length = (_field(alike, name) for name in ("symbol", "colour", "length"))
        marks = [symbol] if symbol else marks
        words = [*marks, str(length or "") * has_lengths, self._figures(alike)]
        stroke = Stroke(
            tuple(map(tuple, edge["line"])),
            (edge["x"], edge["y"]),
            " ".join(filter(None, words)),
            bool(_field(alike, "blocked")),
            edge["one_way"],
            colour=css_colour(colour or ""),
        )
        sample = evolve(stroke, line=_ACROSS, at=_ORIGIN, label="", one_way=False)
        if is_link:
            self._link_kinds += [edge["kind"]] * (edge["kind"] not in self._link_kinds)
            style = self._link_kinds.index(edge["kind"])
            said = "Link" if edge["kind"] == "Edge" else title_of(self._things.declared.kind(edge["kind"]))
            self._others.setdefault(said, Drawing("graph", (), (evolve(sample, style=style),)))
            return evolve(stroke, style=style)
        for mark in marks:
            self._samples.setdefault(mark, Drawing("squares", (), (evolve(sample, label=mark),)))
        if stroke.blocked and not marks:
            self._others.setdefault("Wall", Drawing("squares", (), (sample,)))
        return stroke if stroke.blocked or stroke.label or stroke.colour else None

    def _stone(self, alike: list[Json], marks: list[str]) -> Iterator[Standee]:
        """Of a player who starts in control of the space."""
        if holder := _field(alike, "controller"):
            symbol, colour = self._things.looks_of_seat(
                self._things.declared.thing_def_of(self._numbers[holder])
            )
            marks[:] = [each for each in marks if holder not in self._meanings.get(each, "")]
            stone = Standee(_ORIGIN, symbol, colour=colour)
            self._others.setdefault(holder, Drawing("squares", (), (), (stone,)))
            yield evolve(stone, at=(alike[0]["x"], alike[0]["y"]))

    def _standees(self, alike: list[Json], marks: list[str], board: Json) -> list[Standee]:
        """Takes the symbols that stand for them out of `marks`."""
        first, *others = (
            [(key, view["things"][key]) for key in space["things"] if key in view["things"]]
            for view, space in zip(self._views, alike, strict=True)
        )
        found = []
        for key, thing in first:
            name, meanings = thing["name"], self._meanings
            # The map may show this piece by another letter than its own.
            typed = next((each for each in marks if name in meanings.get(each, "")), None)
            same = [next((each for _, each in other if each["name"] == name), None) for other in others]
            # Players choose where their own pieces start.
            if not all(same) or (thing["fields"].get("controller") and typed is None):
                continue
            symbol = typed or thing["fields"].get("symbol") or name[:1]
            if typed:
                marks.remove(typed)
            elif name not in meanings.get(symbol, ""):
                meanings[symbol] = "; ".join(filter(None, [meanings.get(symbol), name]))
            stances = [each for each in (thing, *same) if each]
            covered = (
                board["spaces"][each] for each in _agreed(stances, lambda each: each.get("covers")) or ()
            )
            colour = self._things.paint(self._things.declared.thing_def_of(self._numbers[key]))
            standee = Standee(_ORIGIN, symbol, colour=colour)
            self._samples.setdefault(symbol, Drawing("squares", (), (), (standee,)))
            found.append(
                evolve(
                    standee,
                    at=(alike[0]["x"], alike[0]["y"]),
                    facing=_agreed(stances, lambda each: each.get("facing")),
                    covers=tuple((each["x"], each["y"]) for each in covered),
                )
            )
        return found


def _field(alike: list[Json], name: str) -> Any:
    return _agreed(alike, lambda each: each["fields"].get(name))


def _agreed(alike: list[Json], read: Callable[[Json], _T]) -> _T | None:
    first, *others = map(read, alike)
    return first if all(other == first for other in others) else None


def meanings_in(things: Entries, scenario: ThingDef | None) -> dict[str, str]:
    """By symbol. A scenario's own legend goes over the game's."""
    return {
        symbol_of(part[0]): meaning_of(things, line)
        for block in (*things.declared.shared_legend(), *(scenario.legend if scenario else ()))
        for line in block.line.block
        for part in split(line.run)
    }


def meaning_of(things: Entries, line: Line) -> str:
    """Its comment, or else what it does. How the screen draws the space is of no use on paper."""
    if comment := comment_above(line.span):
        return comment.removesuffix(".")
    lines = tuple(
        each
        for each in line.block
        if not each.starts("set here . symbol") and not each.starts("set here . colour")
    )
    said = []
    for text in statements(Renderer(things.readings).naming({"here": "this space"}), lines):
        short = next(filter(None, (re.fullmatch(form, text.words) for form in _SHORT_FORMS)), None)
        said.append(capital(short[1]) if short else text.words.removesuffix("."))
    return "; ".join(said).replace(":; ", ": ") or "A marked space"

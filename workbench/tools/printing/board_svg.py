"""Draws a board as SVG, for the web page, the PDF and the export alike. A space is 100 across."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import atan2, degrees
from zlib import crc32

from attrs import evolve
from markupsafe import Markup, escape

from rulewright.dsl.printing import width_of
from rulewright.runtime.atlas import GRAPH, RING
from rulewright.runtime.geometry import OUTLINES, Position

from .colours import INK, PAPER, WHITE, ink_on, mixed
from .drawing import Drawing, Spot, Standee, Stroke, cell_of, middle_of

# The left, top, right and bottom of the part that is shown.
Window = tuple[float, float, float, float]

_FONT = "'Libertinus Serif', Georgia, serif"
_RULE, _STONE, _DOOR, _PIECE = "#b5ab96", "#6d6a64", "#c98f3b", "#e9dfc4"
_SOLID, _WATER = "#", "~"
_TINTS = ("#b08a4e", "#7f9a6a", "#9a7fa8", "#c07f62", "#6a9a9a")
# Kinds of link differ by more than colour.
_DASHES = ("none", "22 14", "1 17", "30 14 1 14")
_NOT_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")


def svg_of(
    drawing: Drawing,
    images: Mapping[str, str] | None = None,
    to_play_on: bool = False,
    window: Window | None = None,
) -> Markup:
    """`images` are data URLs by name. A board `to_play_on` has only a hint of where the pieces start."""
    left, top, right, bottom = window or drawing.bounds
    width, height = right - left, bottom - top
    if window and drawing.is_grid:
        # Or each piece of a large board would hold all of it.
        def is_near(part: Spot | Stroke) -> bool:
            return left - 2 < part.at[0] < right + 2 and top - 2 < part.at[1] < bottom + 2

        drawing = evolve(
            drawing,
            spots=(*filter(is_near, drawing.spots),),
            strokes=(*filter(is_near, drawing.strokes),),
            corners=(*filter(is_near, drawing.corners),),
        )
    stacks: dict[Position, list[Standee]] = defaultdict(list)
    for standee in drawing.standees:
        stacks[standee.at].append(standee)
    middles = {spot.at for spot in drawing.spots}
    parts = [
        *_track(drawing),
        *(() if drawing.is_grid else map(_link, drawing.strokes)),
        *(_spot(drawing, spot, spot.at in stacks, images or {}) for spot in drawing.spots),
        *_borders(drawing),
        *(_body(each, to_play_on) for each in drawing.standees if each.covers),
        *(map(_wall, drawing.strokes) if drawing.is_grid else ()),
        *map(_corner, drawing.corners),
        *(_badge(stroke) for stroke in drawing.strokes if stroke.label),
        *(
            _standee(each, stack, to_play_on, each.at in middles or not middles)
            for stack in stacks.values()
            for each in stack
        ),
    ]
    return _tag(
        "svg",
        parts,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        aria_label=drawing.name or "Map",
        viewBox=" ".join(_number(100 * each) for each in (left, top, width, height)),
        font_family=_FONT,
        text_anchor="middle",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _spot(drawing: Drawing, spot: Spot, is_taken: bool, images: Mapping[str, str]) -> Markup:
    first, *others = spot.marks or ("",)
    fill = _STONE if first == _SOLID and not spot.colour else mixed(_tint(spot, first), PAPER, 0.45)
    is_place, ink = drawing.shape == GRAPH, ink_on(fill)
    edge, width = (_RULE, 1.5) if drawing.is_grid else (INK, 3)
    parts = [
        _tag("polygon", points=_points(OUTLINES[drawing.shape]), fill=fill, stroke=edge, stroke_width=width)
    ]
    if url := images.get(spot.image):
        parts.append(_tag("image", href=url, x=-35, y=-35, width=70, height=70))
    elif is_taken:
        others = list(spot.marks)
    elif first:
        parts.append(_text(first, 0, 2, 46, 84, ink, font_weight="bold"))
    if below := " ".join(filter(None, [*others, spot.note])):
        parts.append(_text(below, 0, 38, 17, 56 if drawing.is_grid else 80, ink, font_weight="bold"))
    if is_place and spot.name:
        parts.append(
            _text(spot.name, 0, 66, 24, 210, WHITE, font_weight="bold", stroke=WHITE, stroke_width=7)
        )
        parts.append(_text(spot.name, 0, 66, 24, 210, INK, font_weight="bold"))
    elif drawing.is_grid and spot.name:
        x = -34 if drawing.shape == "squares" else 0
        parts.append(_text(spot.name, x, -39, 15, 30, mixed(ink, fill, 0.6)))
    elif spot.name:
        y, size = (-38, 19) if first or is_taken else (0, 40 if len(spot.name) < 4 else 24)
        parts.append(_text(spot.name, 0, y, size, 88, ink, font_weight="bold"))
    return _tag("g", parts, class_="space", transform=_moved(spot.at))


def _tint(spot: Spot, mark: str) -> str:
    if spot.colour or not mark or mark.isdigit():
        return spot.colour or PAPER
    return "#3669b8" if mark == _WATER else mixed(_TINTS[crc32(mark.encode()) % len(_TINTS)], PAPER, 0.6)


def _borders(drawing: Drawing) -> Iterator[Markup]:
    """Round a grid, and between its tiles or rooms."""
    corners = OUTLINES[drawing.shape] if drawing.is_grid else []
    by_side: dict[tuple[int, int], list[tuple[Spot, list[Position]]]] = defaultdict(list)
    for spot in drawing.spots:
        for side in pairwise([*corners, *corners[:1]]):
            ends = [(spot.at[0] + x, spot.at[1] + y) for x, y in side]
            by_side[cell_of(drawing.shape, middle_of(*ends))].append((spot, ends))
    rim = [found[0][1] for found in by_side.values() if len(found) == 1]
    seams = [
        found[0][1]
        for found in by_side.values()
        if len({spot.region for spot, _ in found}) > 1 and all(_SOLID not in spot.marks for spot, _ in found)
    ]
    if rim:
        yield _path(rim, INK, 3.5, class_="rim")
    if seams:
        yield _path(seams, INK, 5, class_="seam", stroke_dasharray="10 10")


def _corner(corner: Spot) -> Markup:
    words, fill = " ".join(filter(None, [*corner.marks, corner.note])), corner.colour or WHITE
    dot = _tag("circle", r=16 if words else 7, fill=fill, stroke=INK, stroke_width=2)
    label = [_text(words, 0, 0, 22, 28, ink_on(fill), font_weight="bold")] * bool(words)
    return _tag("g", [dot, *label], class_="corner", transform=_moved(corner.at))


def _wall(stroke: Stroke) -> Markup:
    if not stroke.label and not stroke.colour:
        return _path([stroke.line], INK, 11, class_="wall")
    dashes = "none" if stroke.blocked else "1 14"
    parts = [
        _path([stroke.line], INK, 12, stroke_dasharray=dashes),
        _path([stroke.line], stroke.colour or _DOOR, 8, stroke_dasharray=dashes),
    ]
    return _tag("g", parts, class_="door")


def _link(stroke: Stroke) -> Markup:
    colour = stroke.colour or "#7d7563"
    parts = [_path([stroke.line], colour, 9, stroke_dasharray=_DASHES[stroke.style % len(_DASHES)])]
    if stroke.one_way:
        parts.append(_arrowhead(stroke.line, 0.64, colour, 1))
    if stroke.blocked:
        cross = "M-20-20l40 40M20-20l-40 40"
        parts.append(_tag("path", d=cross, stroke=INK, stroke_width=6, transform=_moved(stroke.at)))
    return _tag("g", parts, class_="link")


def _badge(stroke: Stroke) -> Markup:
    width = min(90, max(28, 12 + 12 * width_of(stroke.label)))
    box = _tag(
        "rect", x=-width / 2, y=-14, width=width, height=28, rx=9, fill=WHITE, stroke=INK, stroke_width=2
    )
    words = _text(stroke.label, 0, 0, 22, width - 4, INK, font_weight="bold")
    return _tag("g", [box, words], transform=_moved(stroke.at))


def _track(drawing: Drawing) -> Iterator[Markup]:
    if not drawing.is_grid and drawing.shape != GRAPH:
        stops = [spot.at for spot in (*drawing.spots, *drawing.spots[: drawing.shape == RING])]
        for step in pairwise(stops):
            yield _tag("g", [_path([step], _RULE, 6), _arrowhead(step, 0.5, INK, 0.7)], class_="step")


def _arrowhead(line: Sequence[Position], part: float, colour: str, scale: float) -> Markup:
    at, rest = divmod(part * (len(line) - 1), 1)
    (x, y), (u, v) = line[int(at) : int(at) + 2]
    turn = f"rotate({_number(degrees(atan2(v - y, u - x)))}) scale({scale})"
    place = _moved((x + (u - x) * rest, y + (v - y) * rest))
    return _tag("path", class_="arrow", d="M-9-17L11 0L-9 17z", fill=colour, transform=f"{place} {turn}")


def _standee(standee: Standee, stack: list[Standee], is_faint: bool, is_whole: bool) -> Markup:
    fill = mixed(standee.colour or _PIECE, WHITE, 0.3 if is_faint else 1)
    edge, ink = ("#8b8475",) * 2 if is_faint else (INK, ink_on(fill))
    parts = [_tag("circle", r=33, fill=fill, stroke=edge, stroke_width=2.5)]
    if standee.facing is not None:
        turned = f"rotate({standee.facing})"
        parts.append(_tag("path", class_="facing", d="M-13-31L0-49L13-31z", fill=edge, transform=turned))
    parts.append(_text(standee.symbol, 0, 0, 38, 58, ink, font_weight="bold"))
    # One on an edge or a corner is smaller, and several in one place stand side by side.
    scale = min(1 if is_whole else 0.6, 1.3 / len(stack))
    aside = 0.7 * scale * (stack.index(standee) - (len(stack) - 1) / 2)
    place = f"{_moved((standee.at[0] + aside, standee.at[1]))} scale({_number(scale)})"
    return _tag("g", parts, class_="piece", transform=place)


def _body(figure: Standee, is_faint: bool) -> Markup:
    joints = [[a, b] for a in figure.covers for b in figure.covers if a <= b and _touch(a, b)]
    return _path(joints, figure.colour or _STONE, 78, class_="body", opacity=0.12 if is_faint else 0.45)


def _touch(one: Position, other: Position) -> bool:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 < 2.1


def _text(words: str, x: float, y: float, size: float, room: float, fill: str, **more: object) -> Markup:
    """Centred on the point. A long label is set smaller."""
    size = min(size, 1.7 * room / max(1, width_of(words)))
    content = escape(_NOT_XML.sub(" ", words))
    return _tag("text", [content], x=x, y=y + 0.32 * size, font_size=size, fill=fill, **more)


def _path(lines: Iterable[Sequence[Position]], colour: str, width: float, **more: object) -> Markup:
    steps = "".join(f"M{_points(line)}" for line in lines)
    return _tag("path", d=steps, fill="none", stroke=colour, stroke_width=width, **more)


def _points(points: Iterable[Position]) -> str:
    return " ".join(f"{_number(100 * x)},{_number(100 * y)}" for x, y in points)


def _moved(to: Position) -> str:
    return f"translate({_points([to])})"


def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def _tag(name: str, children: Iterable[Markup] = (), /, **attributes: object) -> Markup:
    said = {
        key.rstrip("_").replace("_", "-"): _number(value) if isinstance(value, float) else str(value)
        for key, value in attributes.items()
    }
    listed = "".join(f' {key}="{escape(_NOT_XML.sub(" ", value))}"' for key, value in said.items())
    return Markup(f"<{name}{listed}>{''.join(children)}</{name}>")

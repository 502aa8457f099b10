"""The board, pieces and piles as JSON. All of it comes from one seat's view, so it holds no secret."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.runtime import State
from rulewright.runtime.schema import HIDDEN

from ..session.errors import Refused
from ..session.scene import Json, seats_in, with_places
from ..text.looks import css_colour

# A line is drawn between spaces that differ in a field with one of these names.
_REGIONS = ("region", "room", "tile")
_PLUMBING = ("symbol", "colour", "image", "text", "owner", "controller")


def table_json(state: State, seat: int, also: Iterable[str] = ()) -> Json:
    """`also` names things to describe although they may not be on the table."""
    view = with_places(state.view(seat))
    things, board = view["things"], view["board"]
    spaces = board["spaces"] if board else {}
    in_play = [key for key, thing in things.items() if thing["in_play"]]
    wanted = set(also)
    piles = [
        _pile(pile, about.sight == HIDDEN)
        for pile, about in zip(view["piles"], state.schema.piles, strict=True)
        if pile["shown"] and (pile["owner"] is None or pile["owner"] in spaces or pile["owner"] in in_play)
    ]
    wanted.update(in_play, seats_in(view), (key for pile in piles for key in pile["things"] if key))
    holders = [view, *spaces.values(), *(things[key] for key in wanted if key in things)]
    wanted.update(name for holder in holders for name in _named_by(holder))
    return {
        "scenario": view["scenario"],
        "variants": view["variants"],
        "seats": seats_in(view),
        "figures": _figures(view, view["shown"]),
        "things": [_thing(key, thing) for key, thing in things.items() if key in wanted],
        "piles": piles,
        "board": board and _board(board),
    }


def close_up(state: State, seat: int, key: str) -> Json:
    """One thing or space, with the fields and piles that the table leaves out."""
    view = state.view(seat)
    things = view["things"]
    found = things.get(key) or (view["board"] or {"spaces": {}})["spaces"].get(key)
    if found is None:
        raise Refused(f"{key} is not in sight.")
    piles = [_pile(pile, False) for pile in view["piles"] if pile["owner"] == key and pile["things"]]
    others = [name for name, value in found["fields"].items() if value and name not in _PLUMBING]
    inside = [each for holder in (found, *piles) for each in holder.get("things", ()) if each]
    return {
        "thing": _thing(key, found),
        "more": _figures(found, [name for name in others if name not in found["shown"]]),
        "here": found.get("things", []),
        "piles": piles,
        "things": [_thing(each, things[each]) for each in (*inside, *_named_by(found)) if each in things],
    }


def _thing(key: str, data: Json) -> Json:
    fields = data["fields"]
    return {
        "key": key,
        "name": data.get("name", key),
        "kind": data.get("kind", "Space"),
        "text": data.get("text", ""),
        "place": data.get("place"),
        "inPlay": data.get("in_play", True),
        "controller": fields.get("controller"),
        "figures": _figures(data, data["shown"]),
        "symbol": fields.get("symbol", "").strip(),
        "colour": css_colour(fields.get("colour", "")),
        "image": fields.get("image", ""),
    }


def _figures(data: Json, names: list[str]) -> list[Json]:
    return [{"name": name, "value": data["fields"][name]} for name in names]


def _named_by(holder: Json) -> Iterator[str]:
    return _strings([holder["fields"][name] for name in holder["shown"]])


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)


def _pile(pile: Json, is_face_down: bool) -> Json:
    key = f"{pile['owner']}'s {pile['name']}" if pile["owner"] else pile["name"]
    return {"key": key, "faceDown": is_face_down} | {part: pile[part] for part in ("name", "owner", "things")}


def _board(board: Json) -> Json:
    spaces = board["spaces"]
    grounds = _ground_names(list(spaces.values()))
    squares = [
        _thing(key, space)
        | {part: space[part] for part in ("column", "row", "things")}
        | {"ground": grounds[space["fields"].get("symbol", "")]}
        | {"region": str([space["fields"].get(name) for name in _REGIONS])}
        for key, space in spaces.items()
    ]
    return {"columns": board["columns"], "rows": board["rows"], "squares": squares}


def _ground_names(spaces: list[Json]) -> dict[str, str]:
    """A symbol has no name, so what holds wherever it appears, and not on plain ground, stands for one."""
    alike: dict[str, list[Json]] = defaultdict(list)
    for space in spaces:
        alike[space["fields"].get("symbol", "")].append(space["fields"])
    plain = alike.get("", [])
    names = {}
    for symbol, group in alike.items():
        traits = [
            value if isinstance(value, str) else name
            for name, value in group[0].items()
            if value and name not in _PLUMBING and all(other.get(name) == value for other in group)
            if all(other.get(name) != value for other in plain)
            if isinstance(value, bool | str) or not any(other.get(name) for other in plain)
        ]
        names[symbol] = ", ".join(traits) if symbol else ""
    return names

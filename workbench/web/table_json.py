"""The board, pieces and piles as JSON. All of it comes from one seat's view, so it holds no secret."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.runtime import State
from rulewright.runtime.schema import HIDDEN

from ..session.errors import Refused
from ..session.scene import NOTHING_THERE, REGIONS, Json, boards_in, seats_in, spaces_in, with_places
from ..text.looks import css_colour
from .status_json import status_json

_PLUMBING = ("symbol", "colour", "image", "text", "owner", "controller", "laid")


def table_json(state: State, seat: int, also: Iterable[str] = ()) -> Json:
    """`also` names things to describe although they may not be on the table."""
    view = with_places(state.view(seat))
    things, spaces = view["things"], spaces_in(view)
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
        "status": status_json(state, seat, view),
        "boards": [_board(name, board) for name, board in boards_in(view).items()],
    }


def close_up(state: State, seat: int, key: str) -> Json:
    """One thing or space, with the fields and piles that the table leaves out."""
    view = state.view(seat)
    things = view["things"]
    found = things.get(key) or spaces_in(view).get(key)
    if found is None and any(key in board["open"] for board in boards_in(view).values()):
        found = NOTHING_THERE | {"kind": "Open place"}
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
        "owner": fields.get("owner"),
        "figures": _figures(data, data["shown"]),
        "symbol": fields.get("symbol", "").strip(),
        "colour": css_colour(fields.get("colour", "")),
        "image": fields.get("image", ""),
    } | {part: data[part] for part in ("facing", "covers", "number") if part in data}


def _figures(data: Json, names: list[str]) -> list[Json]:
    labels, limits = data.get("labels", {}), data.get("limits", {})
    return [
        {"name": name, "label": labels.get(name, name), "value": data["fields"][name]}
        | ({"outOf": limits[name]} if name in limits else {})
        for name in names
    ]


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
    own = {"key": key, "faceDown": is_face_down, "name": pile.get("label", pile["name"])}
    return own | {part: pile[part] for part in ("owner", "things")}


def _board(name: str, board: Json) -> Json:
    spaces, edges, corners = board["spaces"], board["edges"], board["corners"]
    grounds, edge_names, corner_names = (_ground_names([*each.values()]) for each in (spaces, edges, corners))
    return {
        "name": name,
        **{part: board[part] for part in ("shape", "bounds", "outline")},
        "spaces": [
            _square(key, space, ("column", "row"), grounds)
            | {"region": str([space["fields"].get(each) for each in REGIONS])}
            for key, space in spaces.items()
        ],
        "open": [
            _square(key, place | NOTHING_THERE, ("column", "row"), {"": "open"})
            for key, place in board["open"].items()
        ],
        "edges": [
            _square(key, edge, ("ends", "line"), edge_names)
            | {"oneWay": edge["one_way"], "isBlocked": edge["fields"].get("blocked", False)}
            | {"length": edge["fields"].get("length", 1)}
            for key, edge in edges.items()
        ],
        "corners": [
            _square(key, corner, (), corner_names) | {"isCorner": True} for key, corner in corners.items()
        ],
    }


def _square(key: str, space: Json, parts: tuple[str, ...], grounds: dict[str, str]) -> Json:
    ground = grounds[space["fields"].get("symbol", "")]
    return (
        _thing(key, space) | {part: space[part] for part in ("x", "y", "things", *parts)} | {"ground": ground}
    )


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
        # "Door, closed door" is a closed door.
        said = list({each.casefold(): each for each in traits}.items())
        kept = [each for plain_word, each in said if sum(plain_word in other for other, _ in said) == 1]
        names[symbol] = ", ".join(kept) if symbol else ""
    return names

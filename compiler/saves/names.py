"""Serialises a state in the author's names, free of all that the compiler numbers or arranges."""

from collections import Counter
from typing import Any

from rulewright.runtime import State, limits
from rulewright.runtime.schema import Stored
from rulewright.runtime.state import GameSetup
from rulewright.runtime.wording import parts_of

from .record import digest_of

GAME = ""
# What a space holds is listed under this, which can't be the name of a field.
ON_SPACE = ""

# By owner and name.
Named = dict[tuple[str, str], Any]

_DIGEST_LENGTH = 12


class Unknown(Exception):
    """These rules have nothing that the value could mean."""


class Names:
    def __init__(self, setup: GameSetup) -> None:
        self.schema = schema = setup.schema
        self._blank = setup.blank(0)
        self.things = {key: thing for thing, key in enumerate(schema.keys) if thing}
        self.piles = {
            (self.owner(pile.owner), pile.name): place for place, pile in enumerate(schema.piles, schema.size)
        }
        self._places = {space: (schema.keys[space], ON_SPACE) for space in range(1, schema.size)}
        self._places |= {place: name for name, place in self.piles.items()}
        layers: Counter[str] = Counter()
        self._maps = []
        for name in schema.map_names:
            layers[name] += 1
            self._maps.append([name, layers[name]])

    def owner(self, thing: int) -> str:
        return self.schema.keys[thing] if thing else GAME

    def state(self, state: State, with_internal: bool = False) -> Named:
        """Where things lie, and the fields that differ from their starting values.

        So it is the same whether or not the compiler stores a field that never changes.
        """
        named: Named = {}
        for place, things in enumerate(state.contents):
            if things:
                keys = [self.schema.keys[thing] for thing in things]
                named[self._places[place]] = keys if place >= self.schema.size else sorted(keys)
        for field in self.schema.stored:
            now, start = getattr(state, field.attribute), getattr(self._blank, field.attribute)
            if now == start or field.of_rule or (field.internal and not with_internal):
                continue
            if field.owners is None:
                named[GAME, field.name] = self.name(field.shape, now)
            for owner in field.owners or ():
                if now[owner] != start[owner]:
                    named[self.owner(owner), field.name] = self.name(field.shape, now[owner])
        return named

    def digest(self, state: State) -> str:
        return digest_of(sorted(self.state(state).items()))[:_DIGEST_LENGTH]

    def name(self, shape: str, value: Any, parts: tuple[str, ...] = ()) -> Any:
        if shape.startswith("*"):
            return [self.name(shape[1:], item, parts) for item in value]
        if shape.startswith("("):
            items = [self.name(part, item) for part, item in zip(parts_of(shape), value, strict=True)]
            return dict(zip(parts, items, strict=True)) if parts else items
        if shape == "thing":
            return self.schema.keys[value] if value else None
        if shape == "pile":
            return list(self._places[value]) if value else None
        if shape == "map":
            return self._maps[value] if self._maps else None
        return bool(value) if shape == "truth" else value

    def value(self, field: Stored, named: Any) -> Any:
        """The reverse of `name`, for a value that may be anything at all."""
        return self._value(field.shape, named, field.kinds, field.parts)

    def thing(self, key: Any, kind: range | None = None) -> int:
        thing = self.things.get(key, 0) if isinstance(key, str) else 0
        if not thing or (kind is not None and thing not in kind):
            raise Unknown
        return thing

    def _value(self, shape: str, named: Any, kinds: tuple[range | None, ...], parts: tuple[str, ...]) -> Any:
        match shape, named:
            case _, list() if shape.startswith("*") and len(named) <= limits.LIST:
                return [self._value(shape[1:], item, kinds, parts) for item in named]
            case _, dict() if shape.startswith("(") and parts and named.keys() >= set(parts):
                return self._value(shape, [named[part] for part in parts], kinds, ())
            case _, list() if shape.startswith("(") and len(named) == len(parts_of(shape)):
                items = enumerate(zip(parts_of(shape), named, strict=True))
                return tuple(self._value(part, item, kinds[at:], ()) for at, (part, item) in items)
            case "thing" | "pile" | "map", None:
                return 0
            case "thing", _:
                return self.thing(named, kinds[0] if kinds else None)
            case "pile", [str(owner), str(name)] if (owner, name) in self.piles:
                return self.piles[owner, name]
            case "map", _ if named in self._maps:
                return self._maps.index(named)
            case "number", _ if type(named) is int and abs(named) <= limits.NUMBER:
                return named
            case ("truth", bool()) | ("text", str()):
                return named
        raise Unknown


def spoken(owner: str, name: str) -> str:
    if name == ON_SPACE:
        return f"what is on {owner}"
    return f"{owner}'s {name}" if owner else f"the {name}"

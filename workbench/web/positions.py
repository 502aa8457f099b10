"""Writes a position, and what has changed since, as the lines of an example."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from rulewright.dsl.parser import as_name, quoted
from rulewright.runtime import State
from rulewright.runtime.schema import Field, Schema

# These say which game is being played, which an example says in its own way.
_NOT_POSITION = ("scenario", "campaign", "verdict", "ways on")
_SIMPLE = ("number", "truth", "text", "thing")


@frozen
class Position:
    """By name, so that it outlives an edit of the rules. A field of the game has the owner ""."""

    contents: dict[str, list[str]]
    nowhere: set[str]
    fields: dict[tuple[str, str], Any]


def position_of(state: State) -> Position:
    schema = state.schema
    contents = {
        schema.place_name(place): [schema.keys[thing] for thing in things]
        for place, things in enumerate(state.contents)
        if place
    }
    fields = {
        _name_of(schema, field, owner): _named(schema, field.shape, state.stored(field, owner))
        for field, owner in _changing(state)
    }
    nowhere = {key for key, place in zip(schema.keys, state.place, strict=True) if not place}
    return Position(contents, nowhere, fields)


def arrange(state: State, position: Position) -> list[str]:
    """Changes the state into the position, and gives statements that do the same.

    Whatever these rules have no name for is left out, and whatever is new to them stays as it was set up.
    """
    schema = state.schema
    numbers = {key: thing for thing, key in enumerate(schema.keys)}
    lines = list(_move_things(state, position, numbers)) if schema.moves_things else []
    for field, owner in _changing(state):
        name = _name_of(schema, field, owner)
        try:
            value = _numbered(numbers, field.shape, position.fields[name])
        except (KeyError, TypeError):
            continue
        if value != state.stored(field, owner):
            set_field(state, field, owner, value)
            lines.append(f"set {_field(schema, field.name, owner)} to {_written(schema, field.shape, value)}")
    return lines


def set_field(state: State, field: Field, owner: int, value: Any) -> None:
    if field.owners is None:
        setattr(state, field.attribute, value)
    else:
        state.set_field(field.attribute, state.schema.first_copy[owner] if field.shared else owner, value)


def changes(before: State, after: State, skipped_piles: frozenset[str]) -> Iterator[str]:
    """Conditions for all that is different: where things stand, what each pile holds, and every field.

    The two may be states of different builds of the same rules.
    """
    schema, old, new = after.schema, position_of(before), position_of(after)
    for thing in range(1, schema.first_space):
        if before.space[thing] != after.space[thing]:
            yield f"{_thing(schema, thing)}.space is {_thing(schema, after.space[thing])}"
    for place in range(schema.size, len(schema.sight)):
        name, pile, things = schema.place_name(place), _place(schema, place), after.contents[place]
        if (
            new.contents[name] == old.contents.get(name)
            or schema.piles[place - schema.size].name in skipped_piles
        ):
            continue
        yield f"number of {pile} is {len(things)}"
        if things:
            yield f"the top {len(things)} of {pile} is {_written(schema, '*thing', things)}"
    was_read = {_name_of(before.schema, *each): _as_read(before, *each) for each in _changing(before)}
    for field, owner in _changing(after):
        key = _name_of(schema, field, owner)
        # An example reads a field through the rules that change it.
        if new.fields[key] != old.fields.get(key) or _as_read(after, field, owner) != was_read.get(key):
            value = _written(schema, field.shape, field.read(after, owner))
            yield f"{_field(schema, field.name, owner)} is {value}"


def _move_things(state: State, position: Position, numbers: dict[str, int]) -> Iterator[str]:
    schema = state.schema
    gone = [thing for thing, key in enumerate(schema.keys) if state.place[thing] and key in position.nowhere]
    if gone:
        state.put_all(gone, 0, False)
        yield f"remove {_one_or_more(schema, gone)} from play"
    for place in (*state.topology.places(), *range(schema.size, len(schema.sight))):
        named = position.contents.get(schema.place_name(place), [])
        wanted = [numbers[key] for key in named if numbers.get(key, -1) in schema.holds[place]]
        staying = [thing for thing in state.contents[place] if thing in wanted]
        coming = [thing for thing in wanted if thing not in staying]
        moving = coming if place < schema.size or coming + staying == wanted else wanted
        if moving:
            state.put_all(moving, place, True)
            yield f"put {_one_or_more(schema, moving)} on {_place(schema, place)}"


def _changing(state: State) -> Iterator[tuple[Field, int]]:
    schema, on_boards = state.schema, {*state.topology.places()}
    for field in schema.fields:
        is_plain = (
            field.shape.lstrip("*") in _SIMPLE and field.name and field.attribute and not field.internal
        )
        if is_plain and not (field.owners is None and field.name in _NOT_POSITION):
            for owner in field.owners if field.owners is not None else (0,):
                is_there = owner < schema.first_space or owner in on_boards
                if is_there and not (field.shared and schema.first_copy[owner] != owner):
                    yield field, owner


def _name_of(schema: Schema, field: Field, owner: int) -> tuple[str, str]:
    return schema.keys[owner] if owner else "", field.name


def _as_read(state: State, field: Field, owner: int) -> Any:
    return _named(state.schema, field.shape, field.read(state, owner))


def _named(schema: Schema, shape: str, value: Any) -> Any:
    if shape.startswith("*"):
        return [_named(schema, shape[1:], item) for item in value]
    return schema.keys[value] if shape == "thing" else value


def _numbered(numbers: dict[str, int], shape: str, value: Any) -> Any:
    if isinstance(value, list) != shape.startswith("*"):
        raise TypeError(shape)
    if shape.startswith("*"):
        return [_numbered(numbers, shape[1:], item) for item in value]
    return numbers[value] if shape == "thing" else value


def _written(schema: Schema, shape: str, value: Any) -> str:
    if shape.startswith("*"):
        return f"[{', '.join(_written(schema, shape[1:], item) for item in value)}]"
    if shape == "thing":
        return _thing(schema, value)
    return (
        quoted(value) if shape == "text" else ("yes" if value else "no") if shape == "truth" else str(value)
    )


def _one_or_more(schema: Schema, things: list[int]) -> str:
    return _written(schema, "*thing", things) if things[1:] else _thing(schema, things[0])


def _thing(schema: Schema, thing: int) -> str:
    key = schema.keys[thing] if schema.things[thing].copies > 1 else schema.things[thing].name
    if not thing or thing >= schema.first_space:
        return as_name(key)
    if schema.things[thing].kind == "Player":
        return f"(player {thing - schema.first_seat + 1})"
    return quoted(
        f"{key} 1" if schema.first_copy[thing] == thing and schema.things[thing].copies > 1 else key
    )


def _field(schema: Schema, name: str, owner: int) -> str:
    return f"{_thing(schema, owner)}.{name}" if owner else name


def _place(schema: Schema, place: int) -> str:
    if place < schema.size:
        return as_name(schema.keys[place])
    pile = schema.piles[place - schema.size]
    return _field(schema, pile.name, pile.owner)

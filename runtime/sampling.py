"""Deals afresh all that one seat can't know.

Everything is sorted before it is shuffled, so the result depends on the seed and on what the seat
knows, and never on the truth.
"""

from typing import TYPE_CHECKING, Any

from .decision import DECLINED
from .schema import THING_SHAPES, Field
from .view import is_concealed
from .wording import parts_of, shapes_in, things_in

if TYPE_CHECKING:
    from .state import State


def deal_afresh(state: "State", seat: int) -> None:
    if state.schema.has_secrets:
        _swap_unknown_things(state, seat)
    for field in state.schema.fields:
        if field.hidden:
            _swap_hidden_values(state, field)


def _swap_unknown_things(state: "State", seat: int) -> None:
    offered = named_to(state, seat)
    groups: dict[tuple[int, int], list[int]] = {}
    for thing in range(1, state.schema.first_space):
        if not state.knows(seat, thing):
            # A seat that is choosing among hidden things knows which pile they are in, but not the order.
            key = (-1, state.place[thing]) if thing in offered else (state.mix[thing], 0)
            groups.setdefault(key, []).append(thing)
    swaps: dict[int, int] = {}
    for key in sorted(groups):
        things = groups[key]
        by_position = sorted(things, key=lambda thing: _position(state, thing))
        swaps.update(zip(by_position, _fitting_deal(state, things, by_position), strict=True))
    for name in ("place", "known", "mix"):
        before = getattr(state, name).copy()
        for old, new in swaps.items():
            getattr(state, name)[new] = before[old]
    state.contents = [[swaps.get(thing, thing) for thing in things] for things in state.contents]
    _rename_everywhere(state, {old: new for old, new in swaps.items() if old not in offered})


def _position(state: "State", thing: int) -> tuple[int, int]:
    place = state.place[thing]
    return (place, state.contents[place].index(thing) if place else state.known[thing])


def _fitting_deal(state: "State", things: list[int], by_position: list[int]) -> list[int]:
    """Fills the fussiest piles first, so that each gets things of the kind it holds."""
    holds = [state.schema.holds[state.place[thing]] for thing in by_position]
    stock = state.shuffled(things)
    dealt = [0] * len(things)
    for slot in sorted(range(len(things)), key=lambda slot: len(holds[slot])):
        dealt[slot] = next(thing for thing in stock if thing in holds[slot])
        stock.remove(dealt[slot])
    return dealt


def named_to(state: "State", seat: int) -> set[int]:
    decision = state.decision
    if decision is None or decision.player != seat or decision.options.choice.by_name:
        return set()
    choice = decision.options.choice
    shown: list[tuple[str, Any]] = []
    for value in decision.options.values:
        if choice.labels:
            shown += zip(shapes_in(choice.labels[value[0]]), value[1:], strict=False)
        elif value != DECLINED:
            shown.append((choice.shape, value))
    return {thing for shape, value in shown for thing in things_in(shape, value)}


def _rename_everywhere(state: "State", swaps: dict[int, int]) -> None:
    """Whatever pointed at a hidden thing now points at the one that took its place."""
    frame_shapes = state.schema.frame_shapes

    def renamed(shape: str, value: Any) -> Any:
        if shape.startswith("*"):
            return [renamed(shape[1:], item) for item in value]
        if shape.startswith("("):
            return (*each(parts_of(shape), value), *value[len(parts_of(shape)) :])
        if shape == "effect" and value[0]:
            return (value[0], each(frame_shapes[value[0]][1:], value[1]))
        return swaps.get(value, value) if shape in THING_SHAPES else value

    def each(shapes: Any, values: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(renamed(shape, value) for shape, value in zip(shapes, values, strict=False))

    state.frames = [(name, each(frame_shapes[name], values), cleans) for name, values, cleans in state.frames]
    for field in state.schema.fields:
        if field.attribute:
            shape = field.shape if field.owners is None else f"*{field.shape}"
            setattr(state, field.attribute, renamed(shape, getattr(state, field.attribute)))
    decision = state.decision
    if decision is not None:
        choice, values = decision.options.choice, decision.options.values
        if choice.labels:
            about = (zip(choice.carries[value[0]], value[1:], strict=True) for value in values)
            is_secret = any(thing in swaps for pairs in about for pair in pairs for thing in things_in(*pair))
            values = [(value[0], *each(choice.carries[value[0]], value[1:])) for value in values]
            # The order of the true options would give them away.
            values = sorted(values) if is_secret else values
        elif choice.shape in THING_SHAPES and not choice.by_name and any(value in swaps for value in values):
            values = sorted(renamed("*thing", values))
        details = each(shapes_in(choice.prompt), decision.details)
        state.decision = decision.offering(values, details)


def _swap_hidden_values(state: "State", field: Field) -> None:
    """Hidden values change places among the copies of one design, or else among the things of one kind."""
    schema = state.schema
    values = getattr(state, field.attribute)
    groups: dict[tuple[str, int], list[int]] = {}
    for owner in field.owners or ():
        if is_concealed(state, field, owner):
            thing = schema.things[owner]
            groups.setdefault((thing.kind, schema.design[owner] if thing.copies > 1 else 0), []).append(owner)
    for owners in groups.values():
        stock = sorted(values[owner] for owner in owners)
        for owner, drawn in zip(owners, state.shuffled(list(range(len(owners)))), strict=True):
            values[owner] = stock[drawn]

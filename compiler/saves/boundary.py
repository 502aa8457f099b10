"""Saves and restores a campaign between two scenarios: `lasting` state, who knows what, the generator."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulewright.runtime import State
from rulewright.runtime.pieces import EVERYONE

from .names import GAME, Names, Unknown, spoken
from .record import Boundary, Damaged

_WORD = range(2**32)


def boundary_of(state: State, names: Names, scenario: int) -> Boundary:
    schema, chance = state.schema, state.chance
    generator = None if chance is None else [chance.a, chance.b, chance.c, chance.counter]
    saved = Boundary(schema.keys[scenario], generator)
    for field in (each for each in schema.stored if each.lasting):
        value = getattr(state, field.attribute)
        if field.of_rule:
            saved.rules.update({field.name: names.name(field.shape, value, field.parts)} if value else {})
            continue
        for owner in [0] if field.owners is None else field.owners:
            named = names.name(field.shape, value[owner] if owner else value)
            saved.fields.setdefault(names.owner(owner), {})[field.name] = named
    holders = _lasting_places(state)
    for place, pile in enumerate(schema.piles, schema.size):
        if pile.lasting:
            if things := names.name("*thing", state.contents[place]):
                saved.piles.setdefault(names.owner(pile.owner), {})[pile.name] = things
            saved.removed.extend(schema.keys[each] for each in pile.stock if state.place[each] not in holders)
    groups: dict[int, dict[str, list[int]]] = {}
    for thing, mask in enumerate(state.known):
        if mask != EVERYONE:
            seats = [seat for seat in range(len(schema.seats)) if mask >> seat & 1]
            groups.setdefault(state.mix[thing], {})[schema.keys[thing]] = seats
    saved.unseen.extend(groups[mix] for mix in sorted(groups))
    return saved


class Restoring:
    """Lays a boundary out on a cleared table.

    `lost` names what these rules can't hold, and `unused` the fields that they don't keep.
    """

    def __init__(self, state: State, names: Names, saved: Boundary) -> None:
        self._state = state
        self._names = names
        self.lost: list[str] = []
        self.unused: list[str] = []
        self._fields(saved)
        self._piles(saved)
        self._knowledge(saved)
        state.chance = None
        if saved.generator is not None:
            if len(saved.generator) != 4 or any(word not in _WORD for word in saved.generator):
                raise Damaged("This save is not well formed: its generator is not four words of 32 bits.")
            chance = state.generator()
            chance.a, chance.b, chance.c, chance.counter = saved.generator

    def _fields(self, saved: Boundary) -> None:
        state, names = self._state, self._names
        lasting = [field for field in state.schema.stored if field.lasting]
        for owner, values in saved.fields.items():
            thing = names.things.get(owner, 0)
            own = {
                field.name: field
                for field in lasting
                if not field.of_rule and (owner == GAME if field.owners is None else thing in field.owners)
            }
            for name, named in values.items():
                if name not in own:
                    self.unused.append(spoken(owner, name))
                    continue
                with self._or_lost(spoken(owner, name)):
                    value = names.value(own[name], named)
                    if thing:
                        state.set_field(own[name].attribute, thing, value)
                    else:
                        setattr(state, own[name].attribute, value)
        rules = {field.name: field for field in lasting if field.of_rule}
        for name, named in saved.rules.items():
            if name in rules:
                with self._or_lost(f"`{name}`"):
                    setattr(state, rules[name].attribute, names.value(rules[name], named))
            elif isinstance(named, list):
                self.lost.append(f"`{name}`")

    def _piles(self, saved: Boundary) -> None:
        """What newer rules add to a pile's starting contents stays there, at the bottom."""
        state, names, schema = self._state, self._names, self._state.schema
        # Moving things would end the `while in play` references that were just restored.
        kept = {field.attribute: _copied(getattr(state, field.attribute)) for field in schema.relations}
        for key in saved.removed:
            if names.things.get(key, 0) in schema.holds[0][1:]:
                state.put(names.things[key], 0, False)
        holders = _lasting_places(state)
        for owner, piles in saved.piles.items():
            for name, keys in piles.items():
                place = names.piles.get((owner, name), 0)
                for key in reversed(keys):
                    with self._or_lost(f"{key} in {spoken(owner, name)}"):
                        holds = schema.holds[place] if place in holders else range(0)
                        state.put(names.thing(key, holds), place, True)
        state.clear_table()
        for field in schema.stored:
            if field.lasting and field.attribute in kept:
                setattr(state, field.attribute, kept[field.attribute])

    def _knowledge(self, saved: Boundary) -> None:
        state = self._state
        if not state.schema.has_secrets:
            return
        state.own_knowledge()
        state.known = [EVERYONE] * len(state.known)
        for group in saved.unseen:
            state.mixes += 1
            for key, seats in group.items():
                thing = self._names.things.get(key, 0)
                if 0 < thing < state.schema.first_space:
                    state.known[thing] = sum(
                        1 << seat for seat in range(len(state.schema.seats)) if seat in seats
                    )
                    state.mix[thing] = state.mixes

    @contextmanager
    def _or_lost(self, what: str) -> Iterator[None]:
        try:
            yield
        except Unknown:
            self.lost.append(what)


def _lasting_places(state: State) -> set[int]:
    return {place for place, pile in enumerate(state.schema.piles, state.schema.size) if pile.lasting}


def _copied(value: object) -> object:
    return value.copy() if isinstance(value, list) else value

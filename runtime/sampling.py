"""Determinisation: deals afresh the cards and hidden values that one seat can't know.

Everything is sorted before it is shuffled, so the result depends on the seed and on what the seat
knows, and never on the truth.
"""

from typing import Any

from .decision import DECLINED, Decision
from .ops import without
from .pieces import NO_ENTRIES, Pieces
from .schema import SECRET, THING_SHAPES, Choice, Field, Schema
from .wording import parts_of, shapes_in, things_in, things_named


def deal_afresh(state: Pieces, seat: int, players: int) -> None:
    if state.schema.has_secrets:
        deal_cards(state, seat)
    if state.schema.hidden_fields:
        deal_values(state, seat, players)


def deal_cards(
    state: Pieces, seat: int, piles: dict[int, list[int]] | None = None, keeps_picks: bool = True
) -> list[int]:
    """Gives, for each thing, the one that now lies in its place. `piles` may say what to deal where."""
    if not state.schema.has_secrets:
        return state.schema.every_number
    offered = named_to(state, seat)
    state.picks = NO_ENTRIES
    if keeps_picks:
        _sort_hands(state, seat)
    place, mix = state.place, state.mix
    groups: dict[int, list[int]] = {}
    unknown = unknown_by_position(state, seat)
    if piles and [place[each] for each in unknown] == [at for at in piles for _ in piles[at]]:
        dealt = [thing for things in piles.values() for thing in things]
        if sorted(dealt) == sorted(unknown):
            successor = state.schema.every_number.copy()
            for old, new in zip(unknown, dealt, strict=True):
                successor[old] = new
            _replace(state, successor, unknown, offered)
            return successor
    for thing in unknown:
        # A seat that is choosing among hidden things knows which pile they are in, but not the order.
        key = -1 - place[thing] if thing in offered else mix[thing]
        if key in groups:
            groups[key].append(thing)
        else:
            groups[key] = [thing]
    successor = state.schema.every_number.copy()
    for key in sorted(groups):
        by_position = groups[key]
        for old, new in zip(by_position, _fitting_deal(state, by_position, place), strict=True):
            successor[old] = new
    _replace(state, successor, [thing for things in groups.values() for thing in things], offered)
    return successor


def relabel(state: Pieces, seat: int, later: list[int]) -> None:
    """Makes an earlier position agree with the cards that `deal_cards` gave a later one."""
    if state.schema.has_secrets:
        unknown, state.picks = unknown_by_position(state, seat), NO_ENTRIES
        _replace(state, only_among(set(unknown), later), unknown, set())


def only_among(cards: set[int], successor: list[int]) -> list[int]:
    """Much the same exchange of places, but one that leaves all other things alone."""
    narrowed = list(range(len(successor)))
    for card in cards:
        narrowed[card] = successor[card]
        while narrowed[card] not in cards:
            narrowed[card] = successor[narrowed[card]]
    return narrowed


def _replace(state: Pieces, successor: list[int], unknown: list[int], offered: set[int]) -> None:
    # A sample starts as a copy, so the lists that it shares stay as they were.
    place, known, mix = state.place.copy(), state.known, state.mix
    state.own_knowledge()
    for old in unknown:
        new = successor[old]
        state.place[new], state.known[new], state.mix[new] = place[old], known[old], mix[old]
    for pile in state.schema.unseen_piles:
        if state.contents[pile]:
            state.contents[pile] = [successor[thing] for thing in state.contents[pile]]
    Renaming(state.schema, successor, set(unknown) - offered).apply_to(state)


def _sort_hands(state: Pieces, seat: int) -> None:
    """Where a chosen card lies in a hand would tell which it is, so the cards in mind come first."""
    schema, ranks = state.schema, None
    for pile in schema.secret_piles:
        hand = state.contents[pile]
        unknown = [thing for thing in hand if not state.knows(seat, thing)]
        if len(unknown) > 1:
            ranks = _pointed_at(state) if ranks is None else ranks
            keyed = [(ranks.get(each, len(ranks)), state.known[each], at) for at, each in enumerate(unknown)]
            in_order = iter([unknown[key[2]] for key in sorted(keyed)])
            state.contents[pile] = [thing if state.knows(seat, thing) else next(in_order) for thing in hand]


def _pointed_at(state: Pieces) -> dict[int, int]:
    """A rank for each thing that a field or a frame holds. Those in shorter lists come first."""
    held: list[list[int]] = []
    for field in state.schema.pointing_at_hideable:
        value = getattr(state, field.attribute)
        held += [things_in(field.shape, each) for each in (value if field.owners else [value]) if each]
    for name, values, _ in state.frames:
        parts = zip(state.schema.frame_shapes[name], values, strict=False)
        held += [things_in(shape, value) for shape, value in parts if shape and value]
    in_order = dict.fromkeys([thing for things in sorted(held, key=len) for thing in things])
    return {thing: rank for rank, thing in enumerate(in_order)}


def unknown_by_position(state: Pieces, seat: int) -> list[int]:
    schema, known, place, bit = state.schema, state.known, state.place, 1 << seat
    unknown = [thing for thing in schema.hideable if not known[thing] & bit and not place[thing]]
    unknown.sort(key=known.__getitem__)
    for pile in schema.unseen_piles:
        if schema.sight[pile] != SECRET or not state.onlookers(pile) & bit:
            unknown += [thing for thing in state.contents[pile] if not known[thing] & bit]
    return unknown


def _fitting_deal(state: Pieces, by_position: list[int], place: list[int]) -> list[int]:
    """Fills the fussiest piles first, so that each gets things of the kind it holds."""
    holds, things = state.schema.holds, sorted(by_position)
    stock = state.generator().shuffled(things)
    kinds = [holds[each] for each in {place[thing] for thing in things}]
    if all(things[0] in kind and things[-1] in kind for kind in kinds):
        return stock
    fits = [holds[place[thing]] for thing in by_position]
    dealt = [0] * len(things)
    for _, slot in sorted([(len(fits[slot]), slot) for slot in range(len(things))]):
        dealt[slot] = next(thing for thing in stock if thing in fits[slot])
        stock.remove(dealt[slot])
    return dealt


def named_to(state: Pieces, seat: int) -> set[int]:
    decision = state.decision
    if decision is None or decision.player != seat or decision.options.choice.by_name:
        return set()
    choice, values = decision.options.choice, decision.options.values
    return {thing for value in values if value != DECLINED for thing in things_named(choice, value)}


class Renaming:
    """Whatever pointed at a hidden thing now points at the one that took its place."""

    def __init__(self, schema: Schema, successor: list[int], unknown: set[int]) -> None:
        self.schema = schema
        self.successor = successor
        self.unknown = unknown

    def apply_to(self, state: Pieces) -> None:
        shapes = self.schema.frame_shapes
        state.frames = [
            (name, self._each(shapes[name], values), cleans) for name, values, cleans in state.frames
        ]
        for field in self.schema.pointing_at_hideable:
            value = getattr(state, field.attribute)
            if value:
                shape = field.shape if field.owners is None else f"*{field.shape}"
                setattr(state, field.attribute, self.renamed(shape, value))
        if state.decision is not None:
            state.decision = self._decision(state.decision)

    def answer(self, choice: Choice, value: Any) -> Any:
        if choice.labels:
            return (value[0], *self._each(choice.carries[value[0]], value[1:]))
        return self.renamed(choice.shape, value)

    def _decision(self, decision: Decision) -> Decision:
        choice, values = decision.options.choice, decision.options.values
        if choice.labels:
            if any(self._is_secret(choice.carries[value[0]], value[1:]) for value in values):
                # The order of the true options would give them away.
                values = sorted([self.answer(choice, value) for value in values])
        elif choice.shape in THING_SHAPES and not choice.by_name and not self.unknown.isdisjoint(values):
            values = sorted([self.renamed("thing", value) for value in values])
        return decision.offering(values, self._each(shapes_in(choice.prompt), decision.details))

    def _is_secret(self, shapes: tuple[str, ...], values: tuple[Any, ...]) -> bool:
        for shape, value in zip(shapes, values, strict=True):
            if not self.unknown.isdisjoint(things_in(shape, value)):
                return True
        return False

    def _each(self, shapes: tuple[str, ...], values: tuple[Any, ...]) -> tuple[Any, ...]:
        renamed = list(values)
        for at in range(min(len(shapes), len(values))):
            if shapes[at] and renamed[at]:
                renamed[at] = self.renamed(shapes[at], renamed[at])
        return tuple(renamed)

    def renamed(self, shape: str, value: Any) -> Any:
        if shape in THING_SHAPES:
            return self.successor[value] if value in self.unknown else value
        if shape == "*thing" and self.unknown.isdisjoint(value):
            return value
        if shape.startswith("*"):
            return [self.renamed(shape[1:], item) if item else item for item in value]
        if shape.startswith("("):
            return self._each(parts_of(shape), value)
        if shape == "effect" and value[0]:
            return (value[0], self._each(self.schema.frame_shapes[value[0]][1:], value[1]))
        return value


def deal_values(state: Pieces, seat: int, players: int) -> None:
    """The hidden fields that can be drawn without replaying the past."""
    for field in state.schema.hidden_fields:
        if field.pools:
            _deal_from_pools(state, seat, field)
        elif field not in state.schema.drawn_fields:
            swap_values(state, seat, field, players)


def swap_values(state: Pieces, seat: int, field: Field, players: int) -> None:
    """For values that the rules state outright, which makes them a known set."""
    for group in state.schema.alike(field, players):
        unseen = [each for each in group if state.hides(seat, field, each)]
        for keepers in (
            sorted({state.keepers(each) for each in unseen}) if _has_sides(state, field) else [None]
        ):
            owners = [each for each in unseen if keepers in (None, state.keepers(each))]
            _hand_out(state, field, owners, sorted([state.stored(field, each) for each in owners]))


def _has_sides(state: Pieces, field: Field) -> bool:
    """Each seat's pieces keep that seat's set of values."""
    return field.secret and field.owners is not None and state.schema.first_seat not in field.owners


def _deal_from_pools(state: Pieces, seat: int, field: Field) -> None:
    values, pools = getattr(state, field.attribute), getattr(state, field.pools)
    deals: dict[int, list[int]] = {}
    for owner in field.owners or ():
        if pools[owner]:
            deals.setdefault(id(pools[owner]), []).append(owner)
    for group in deals.values():
        pool, owners = pools[group[0]], [each for each in group if state.hides(seat, field, each)]
        # The rules may deal one number twice.
        stock = without(pool, [values[each] for each in group if each not in owners])
        _hand_out(state, field, owners, stock if len(stock) >= len(owners) else pool * len(owners))


def _hand_out(state: Pieces, field: Field, owners: list[int], stock: list[Any]) -> None:
    if owners and stock[0] != stock[-1]:
        values = getattr(state, field.attribute).copy()
        for owner, drawn in zip(owners, state.generator().shuffled(list(range(len(stock)))), strict=False):
            values[owner] = stock[drawn]
        setattr(state, field.attribute, values)

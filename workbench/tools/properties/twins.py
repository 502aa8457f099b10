"""Two games that part at one answer or roll, and go on with the same picks.

Whether a seat can tell them apart is judged from what the rules declare to be open, and never from what the
runtime thinks that the seat knows. So the two can be used to test that.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import Any

from rulewright.runtime import RuleFault, State
from rulewright.runtime.chance import Chance
from rulewright.runtime.schema import OPEN, SECRET, Field
from rulewright.runtime.wording import things_in

_STEPS = 10
_STEPS_FROM_THE_START = 30


class _Nudged(Chance):
    """The same dice, but for the one throw numbered `nudged`."""

    throws = 0
    nudged = -1

    def below(self, count: int) -> int:
        self.throws += 1
        return (super().below(count) + (self.throws == self.nudged)) % count


class Twin(State):
    """Notes what one seat could watch being done since the last decision."""

    # No field of a game starts with an underscore.
    _watcher: int
    _watched: list[object]
    _left_to_chance: set[int]
    # The hidden values as they stood at each line of the story.
    _hidden: list[str]

    def put(self, thing: int, place: int, on_top: bool) -> None:
        sight, source = self.schema.sight, self.place[thing]
        is_seen = sight[place] == OPEN or (sight[source] == OPEN and thing not in self._left_to_chance)
        self._watched.append((is_seen and thing, source, place, on_top))
        super().put(thing, place, on_top)

    def reveal(self, things: list[int], seats: int) -> None:
        if seats >> self._watcher & 1:
            self._watched.append(tuple(things))
        super().reveal(things, seats)

    def shuffled(self, items: list[int], numbers: bool = False) -> list[int]:
        self._left_to_chance.update(() if numbers else (each for each in items if isinstance(each, int)))
        return super().shuffled(items, numbers)

    def random_item(self, items: list[int], numbers: bool = False) -> int:
        self._left_to_chance.update(() if numbers else (each for each in items if isinstance(each, int)))
        return super().random_item(items, numbers)

    def note(self, sort: str, template: str, *values: Any) -> None:
        super().note(sort, template, *values)
        if sort == "told":
            self._hidden.append(hidden_values(self))

    def hidden_around(self, line: int) -> tuple[str, str]:
        """The hidden values at a line of the story, and at the next."""
        return self._hidden[line], [*self._hidden, hidden_values(self)][line + 1]

    def advance(self, index: int | None) -> None:
        """With no index, it starts the game."""
        self.log, self.history = [], None
        self._watched, self._left_to_chance, self._hidden = [], set(), []
        if index is None:
            self.resume([("start", (self.setup.first,), False)])
        else:
            self.choose(index)

    def open_table(self, hides_picks: bool) -> object:
        schema = self.schema
        unseen = {place for place in (0, *schema.unseen_piles) if not self._looks_into(place)}
        hands = {pile for pile in unseen if hides_picks and schema.sight[pile] == SECRET}
        piles = [len(things) if place in unseen else things for place, things in enumerate(self.contents)]
        fields = [self._open_value(field, hands) for field in schema.fields if field.attribute and field.name]
        return self._watched, piles, fields, self.outcome

    def _looks_into(self, place: int) -> bool:
        if self.schema.sight[place] != SECRET:
            return False
        owner = self.schema.piles[place - self.schema.size].owner
        return self.controller[owner] == self.setup.seats[self._watcher]

    def _open_value(self, field: Field, hands: set[int]) -> object:
        value = getattr(self, field.attribute)
        if field.hidden:
            return [
                field.unless and field.unless(self, each) and [value[each]] for each in field.owners or ()
            ]
        if not field.may_hide:
            return value
        held = things_in(field.shape if field.owners is None else f"*{field.shape}", value)
        return [-self.place[thing] if self.place[thing] in hands else thing for thing in held]


def hidden_values(state: State) -> str:
    return repr([getattr(state, field.attribute) for field in state.schema.hidden_fields])


def twins(state: State, seat: int, variation: int, from_the_start: bool) -> Iterator[tuple[Twin, Twin]]:
    """The pair at each decision, for as long as their open tables are the same."""
    random = Random(variation)
    origin = state.setup.blank(state.seed) if from_the_start else state
    decision = origin.decision
    if decision is None and not from_the_start:
        return
    one, other = _twin_of(origin, seat), _twin_of(origin, seat)
    count = len(decision.options) if decision else 0
    index = other_index = random.randrange(count) if decision else None
    hides_picks = True
    try:
        one.advance(index)
        assert isinstance(one.chance, _Nudged) and isinstance(other.chance, _Nudged)
        is_rivals = decision is not None and decision.player != seat and count > 1 and not decision.for_team
        if one.chance.throws and not (is_rivals and variation % 2):
            other.chance.nudged = random.randint(1, one.chance.throws)
        elif is_rivals and decision is not None and index is not None:
            other_index = (index + random.randrange(1, count)) % count
            hides_picks = not decision.options.choice.by_name
        else:
            return
        other.advance(other_index)
        for _ in range(_STEPS_FROM_THE_START if from_the_start else _STEPS):
            if one.open_table(hides_picks) != other.open_table(hides_picks):
                return
            yield one, other
            if one.decision is None or other.decision is None:
                return
            options, others = one.decision.options, other.decision.options
            index = random.randrange(len(options))
            keys = [option.key for option in others]
            other_index = keys.index(options[index].key) if options[index].key in keys else index % len(keys)
            one.advance(index)
            other.advance(other_index)
    except RuleFault:
        # That is another property's business.
        return


def _twin_of(state: State, seat: int) -> Twin:
    twin: Twin = _watching(state.schema.new_state)()
    twin.take(state)
    twin._watcher = seat
    dice, chance = twin.generator(), _Nudged(0, 0)
    chance.a, chance.b, chance.c, chance.counter = dice.a, dice.b, dice.c, dice.counter
    twin.chance = chance
    return twin


@lru_cache(maxsize=8)
def _watching(position: type[State]) -> type[Twin]:
    return type("Watched", (Twin, position), {})

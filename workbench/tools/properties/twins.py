"""Generates twin games, which diverge at one answer or roll and go on with the same picks.

Whether a seat can tell them apart is judged from what the rules declare to be open, and never from what the
runtime thinks that the seat knows. So the two can be used to test that.
"""

from collections.abc import Iterator
from random import Random
from typing import Any

from rulewright.runtime import RuleFault, State
from rulewright.runtime.chance import Chance
from rulewright.runtime.decision import Options
from rulewright.runtime.hooks import ChanceSource, Observer
from rulewright.runtime.schema import OPEN, SECRET, Field
from rulewright.runtime.wording import Note, things_in

_STEPS = 10
_STEPS_FROM_THE_START = 30


class _Nudged(Chance):
    """The same dice, but for the one throw numbered `nudged`."""

    throws = 0
    nudged = -1

    def below(self, count: int) -> int:
        self.throws += 1
        return (super().below(count) + (self.throws == self.nudged)) % count


class Twin(Observer, ChanceSource):
    """A copy of a game, and what one seat could watch being done in it since the last decision."""

    def __init__(self, origin: State, seat: int) -> None:
        self.state, self._seat = origin.copy(), seat
        dice, self.dice = self.state.generator(), _Nudged(0, 0)
        self.dice.a, self.dice.b, self.dice.c, self.dice.counter = dice.a, dice.b, dice.c, dice.counter
        self.state.chance, self.state.observer, self.state.chance_source = self.dice, self, self
        self._watched: list[object] = []
        self._left_to_chance: set[int] = set()
        # The hidden values as they stood at each line of the story.
        self._hidden: list[str] = []

    def on_move(self, thing: int, place: int, on_top: bool) -> None:
        sight, source = self.state.schema.sight, self.state.place[thing]
        is_seen = sight[place] == OPEN or (sight[source] == OPEN and thing not in self._left_to_chance)
        if self._may_stand_unseen(thing):
            source, place = (
                each if each >= self.state.schema.size else bool(each) for each in (source, place)
            )
        self._watched.append((is_seen and thing, source, place, on_top))

    def on_reveal(self, things: list[int], seats: int) -> None:
        if seats >> self._seat & 1:
            self._watched.append(tuple(things))

    def outcome(self, drawn: Any, possible: range | list[int], numbers: bool) -> Any:
        self._left_to_chance.update(() if numbers else (each for each in possible if isinstance(each, int)))
        return drawn

    def on_note(self, note: Note) -> None:
        if note.sort == "told":
            self._hidden.append(hidden_values(self.state))

    def hidden_around(self, line: int) -> tuple[str, str]:
        """The hidden values at a line of the story, and at the next."""
        return self._hidden[line], [*self._hidden, hidden_values(self.state)][line + 1]

    def advance(self, index: int | None) -> None:
        """With no index, it starts the game."""
        self.state.log, self.state.history = [], None
        self._watched, self._left_to_chance, self._hidden = [], set(), []
        if index is None:
            self.state.resume([("start", (self.state.setup.first,), False)])
        else:
            self.state.choose(index)

    def open_table(self, hides_picks: bool) -> object:
        state, schema = self.state, self.state.schema
        unseen = {place for place in (0, *schema.unseen_piles) if not self._looks_into(place)}
        hands = {pile for pile in unseen if hides_picks and schema.sight[pile] == SECRET}
        seen = [[each for each in things if not self._may_stand_unseen(each)] for things in state.contents]
        piles = [len(things) if place in unseen else things for place, things in enumerate(seen)]
        fields = [
            _open_value(state, self._seat, each, hands)
            for each in schema.fields
            if each.attribute and (each.name or each.position)
        ]
        return self._watched, piles, fields, state.outcome

    def _may_stand_unseen(self, thing: int) -> bool:
        return any(thing in (field.owners or ()) for field in self.state.schema.positions)

    def _looks_into(self, place: int) -> bool:
        state, schema = self.state, self.state.schema
        if schema.sight[place] != SECRET:
            return False
        return state.controller[schema.piles[place - schema.size].owner] == state.setup.seats[self._seat]


def _open_value(state: State, seat: int, field: Field, hands: set[int]) -> object:
    value = getattr(state, field.attribute)
    if field.hidden:
        owners = [0] if field.owners is None else field.owners
        return [_is_in_sight(state, seat, field, each) and [state.stored(field, each)] for each in owners]
    if not field.may_hide:
        return value
    held = things_in(field.shape if field.owners is None else f"*{field.shape}", value)
    return [-state.place[thing] if state.place[thing] in hands else thing for thing in held]


def _is_in_sight(state: State, seat: int, field: Field, owner: int) -> bool:
    player = state.setup.seats[seat]
    if field.facing:
        positions = (each for each in state.schema.positions if owner in (each.owners or ()))
        return all(_is_in_sight(state, seat, each, owner) for each in positions)
    is_shown = field.audience is not None and player in field.audience(state, owner)
    is_turned_up = field.unless is not None and field.unless(state, owner)
    return is_shown or is_turned_up or (field.secret and state.is_privy(owner, player))


def hidden_values(state: State) -> str:
    return repr([getattr(state, field.attribute) for field in state.schema.hidden_fields])


def same_option(options: Options, index: int, others: Options) -> int:
    """By its key, or failing that by position: with another hand, a seat may have more options or fewer."""
    keys = [option.key for option in others]
    return keys.index(options[index].key) if options[index].key in keys else index % len(keys)


def twins(state: State, seat: int, variation: int, from_the_start: bool) -> Iterator[tuple[Twin, Twin]]:
    """The pair at each decision, for as long as their open tables are the same."""
    random = Random(variation)
    origin = state.setup.blank(state.seed) if from_the_start else state
    decision = origin.decision
    if decision is None and not from_the_start:
        return
    one, other = Twin(origin, seat), Twin(origin, seat)
    count = len(decision.options) if decision else 0
    index = other_index = random.randrange(count) if decision else None
    hides_picks = True
    try:
        one.advance(index)
        is_rivals = decision is not None and decision.player != seat and count > 1 and not decision.for_team
        if one.dice.throws and not (is_rivals and variation % 2):
            other.dice.nudged = random.randint(1, one.dice.throws)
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
            if one.state.decision is None or other.state.decision is None:
                return
            options, others = one.state.decision.options, other.state.decision.options
            index = random.randrange(len(options))
            other_index = same_option(options, index, others)
            one.advance(index)
            other.advance(other_index)
    except RuleFault:
        # That is another property's business.
        return

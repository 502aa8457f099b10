"""Answers tried on a sample of the game. What comes of them tells a seat nothing that it may not know."""

from typing import Any

from attrs import evolve, frozen

from rulewright.runtime import Decision, RuleFault, State
from rulewright.runtime.decision import DECLINED
from rulewright.runtime.hooks import ChanceSource, Observer
from rulewright.runtime.schema import Field
from rulewright.runtime.wording import Note, shapes_in, tell, things_in

from ..decision_json import things_named


@frozen(eq=False)
class Trial:
    """A sample after some answers. Once it is `unsure`, the real game may have gone another way."""

    state: State
    seat: int
    # Whether the first question was the team's. A gesture doesn't run on from a seat's own moves to those.
    for_team: bool = False
    keys: tuple[str, ...] = ()
    # What was told while that was still sure.
    notes: tuple[Note, ...] = ()
    unsure: bool = False
    # The position just before it became unsure.
    last_sure: object = None

    @staticmethod
    def of(state: State, seat: int) -> "Trial":
        trial = Trial(state.sample(seat, 0), seat)
        return evolve(trial, for_team=trial._is_teams)

    @property
    def decision(self) -> Decision:
        assert self.state.decision is not None
        return self.state.decision

    @property
    def goes_on(self) -> bool:
        """Whether the seat can tell that it is asked next, and what."""
        decision = self.state.decision
        is_asked = decision is not None and not self.unsure and decision.player == self.seat
        return is_asked and self._is_teams == self.for_team

    @property
    def _is_teams(self) -> bool:
        """A move of a player's own piece doesn't count, whoever the rules ask."""
        is_own = self.state.controller[self.subject] and self.is_on_map(self.subject)
        return self.decision.for_team and not is_own

    @property
    def options(self) -> range:
        return range(len(self.decision.options))

    @property
    def declining(self) -> int | None:
        values = self.decision.options.values
        return values.index(DECLINED) if DECLINED in values else None

    @property
    def subject(self) -> int:
        """The first thing in the prompt, or 0."""
        gaps = zip(shapes_in(self.decision.options.choice.prompt), self.decision.details, strict=False)
        return next((thing for shape, value in gaps for thing in things_in(shape, value)), 0)

    @property
    def numbers(self) -> list[int]:
        """Those in the prompt."""
        gaps = zip(shapes_in(self.decision.options.choice.prompt), self.decision.details, strict=False)
        return [value for shape, value in gaps if shape == "number"]

    def named_by(self, index: int) -> list[int]:
        return things_named(self.state, self.decision, self.decision.options.values[index])

    def is_in_pile(self, thing: int) -> bool:
        return self.state.place[thing] >= self.state.schema.size

    def is_on_map(self, thing: int) -> bool:
        return thing < self.state.schema.first_space and 0 < self.state.place[thing] < self.state.schema.size

    def copies_of(self, card: int) -> set[int]:
        """Those in the same pile, one of which an option may name in its stead."""
        state = self.state
        name = state.schema.things[card].name
        return {each for each in state.contents[state.place[card]] if state.schema.things[each].name == name}

    def asks_as(self, other: "Trial") -> bool:
        """Whether the question has the same wording, whatever fills its gaps."""
        return self.goes_on and self.decision.options.choice.prompt == other.decision.options.choice.prompt

    def lines(self, notes: tuple[Note, ...]) -> list[str]:
        return [tell(self.state.schema, note, self.seat) for note in notes]

    def after(self, index: int) -> "Trial | None":
        """None if a rule fails."""
        state = self.state.copy()
        state.log, state.history = [], None
        state.observer = state.chance_source = watch = _Watch(state, self.seat)
        watched = [field for field in state.schema.hidden_fields if field.owners and field.attribute]
        for field in watched:
            setattr(state, field.attribute, _Watched(state, field, watch))
        try:
            state.choose(index)
        except RuleFault:
            return None
        state.observer = state.chance_source = None
        for field in watched:
            setattr(state, field.attribute, getattr(state, field.attribute)[:])
        keys = (*self.keys, self.decision.options[index].key)
        notes = (*self.notes, *watch.notes)
        return Trial(state, self.seat, self.for_team, keys, notes, watch.unsure, watch.last_sure)


def is_guesswork(state: State) -> bool:
    """Whether a sample may have secrets that a rule can look at with no trial noticing."""
    schema = state.schema
    beyond = schema.secrets is not None and schema.secrets.beyond_fields
    return beyond or any(field.owners is None or field.position for field in schema.hidden_fields)


def position_of(state: State) -> object:
    """Equal for two states whose things lie alike and whose fields are the same."""
    kept = (getattr(state, field.attribute) for field in state.schema.fields if field.attribute)
    return repr((state.place, state.contents[state.schema.size :], *kept))


class _Watch(Observer, ChanceSource):
    """Notices the first roll, shuffle or look at something unknown."""

    def __init__(self, state: State, seat: int) -> None:
        self._state, self._seat = state, seat
        self.notes: list[Note] = []
        self.unsure = False
        self.last_sure: object = None
        self._is_looking = False

    def on_read(self, field: Field, owner: int) -> None:
        # Whether a field is hidden may depend on the field.
        if not self._is_looking:
            self._is_looking = True
            if self._state.hides(self._seat, field, owner):
                self._doubt()
            self._is_looking = False

    def _doubt(self) -> None:
        if not self.unsure:
            self.unsure, self.last_sure = True, position_of(self._state)

    def outcome(self, drawn: Any, possible: range | list[int], numbers: bool) -> Any:
        self._doubt()
        return drawn

    def on_note(self, note: Note) -> None:
        if note.sort == "told" and not self.unsure:
            self.notes.append(note)

    def on_move(self, thing: int, place: int, on_top: bool) -> None:
        self.on_reveal([thing], 0)

    def on_reveal(self, things: list[int], seats: int) -> None:
        if not all(self._state.knows(self._seat, thing) for thing in things):
            self._doubt()


class _Watched(list[Any]):
    """A hidden field's values, which tells of each read."""

    def __init__(self, state: State, field: Field, watch: _Watch) -> None:
        super().__init__(getattr(state, field.attribute))
        self._field, self._watch = field, watch

    def __getitem__(self, owner: Any) -> Any:
        if isinstance(owner, int):
            self._watch.on_read(self._field, owner)
        return super().__getitem__(owner)

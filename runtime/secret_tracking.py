"""Tracks secret values in play: which seats know each, and the rolls and answers that made them."""

from collections.abc import Callable, Collection
from typing import Any, Final, Self

from .chance import Chance
from .ops import EMPTY
from .pieces import EVERYONE, NO_ENTRIES, Frame
from .schema import Field
from .state import GameSetup, State

# Keys of `knowers`. The compiler numbers the names that may carry a secret from 1.
ASKED: Final = 0
HIDDEN_VALUES: Final = -1
HANDS: Final = -2
CHANCE: Final = -3
_NONE_TOLD: Final[frozenset[tuple[str, int]]] = frozenset()


class Segment:
    """Play from one decision, or from an `entry` into the rules, to the next."""

    def __init__(self, before: "SecretTracker", entry: list[Frame] | None, answer: Any) -> None:
        self.before = before
        self.entry = entry
        self.answer = answer
        # Whether `before` is a campaign's table between two scenarios; and whether a save laid that out.
        self.is_from_boundary = False
        self.is_resumed = False
        # The seats that saw each, and how it came out.
        self.rolls: list[tuple[int, Any]] = []
        # What it made public: a field's attribute and owner, or "" and a name's key; and the value.
        self.told: list[tuple[str, int, Any]] = []
        self.stories: dict[int, list[str]] = {}
        # By seat and strand, a resampled `before`.
        self.strands: dict[tuple[int, int], SecretTracker] = {}

    def going_on(self) -> "Segment":
        twin = Segment(self.before, self.entry, self.answer)
        twin.rolls, twin.told = self.rolls.copy(), self.told.copy()
        twin.is_from_boundary, twin.is_resumed = self.is_from_boundary, self.is_resumed
        return twin


class Rerun:
    """Gives a segment again the rolls that any of the `seats` saw, or with `EVERYONE` all of them."""

    def __init__(self, segment: Segment, successor: list[int], chance: Chance, seats: int) -> None:
        # mypyc 2.5 fails on `reversed` here.
        self.rolls = [drawn for seen_by, drawn in segment.rolls[::-1] if seats == EVERYONE or seen_by & seats]
        self.told = segment.told.copy()
        self.successor = successor
        self.chance = chance
        self.seats = seats
        self.boundary: SecretTracker | None = None
        self.has_rolled = False
        self.was_corrected = False

    def outcome(self, drawn: Any, possible: Any, numbers: bool, seen_by: int) -> Any:
        if self.rolls and (self.seats == EVERYONE or seen_by & self.seats):
            true = self.rolls.pop()
            for each in (true if numbers else self._renamed(true), true):
                if isinstance(each, list) == isinstance(drawn, list):
                    if sorted(each) == sorted(possible) if isinstance(each, list) else each in possible:
                        return each
        self.has_rolled = True
        return drawn

    def as_told(self, attribute: str, key: int, value: Any) -> Any:
        for at, told in enumerate(self.told):
            if told[0] == attribute and told[1] == key:
                self.was_corrected = self.was_corrected or told[2] != value
                return self.told.pop(at)[2]
        return value

    def tell_field(self, state: "SecretTracker", attribute: str, owner: int) -> None:
        field = next(each for each in state.schema.drawn_fields if each.attribute == attribute)
        value = self.as_told(attribute, owner, state.stored(field, owner))
        correct_field(state, field, owner, value, self.chance)

    def _renamed(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._renamed(each) for each in value]
        return self.successor[value] if type(value) is int and 0 < value < len(self.successor) else value


class SecretTracker(State):
    __slots__ = ("has_sealed", "knowers", "past", "rerun", "roll_seen_by", "rounds", "told")

    # By key, a bit for each seat that knows the value. Copies share it.
    knowers: dict[int, int]
    # The hidden values made public since the last secret was made, by attribute and owner. None before any.
    told: frozenset[tuple[str, int]] | None
    # The latest segment of play. They lead back to a decision at which nothing but cards was secret.
    past: Segment | None
    rerun: Rerun | None
    roll_seen_by: int
    # How many `at once` loops have started, and whether the latest holds an answer that it has yet to use.
    rounds: int
    has_sealed: bool

    def begin(self, setup: GameSetup, seed: int) -> None:
        self.knowers = NO_ENTRIES
        self.told = self.past = self.rerun = None
        self.roll_seen_by, self.rounds, self.has_sealed = EVERYONE, 0, False
        super().begin(setup, seed)

    def take_table(self, other: Any) -> None:
        super().take_table(other)
        self.knowers, self.told, self.past = other.knowers, other.told, other.past
        self.rerun, self.roll_seen_by = None, EVERYONE
        self.rounds, self.has_sealed = other.rounds, other.has_sealed

    def unnarrated(self) -> Self:
        """A copy that is cheap to keep."""
        log, self.log = self.log, None
        twin = self.copy()
        self.log = log
        twin.history = None
        return twin

    def resume(self, waiting: list[Frame], done: int = 0) -> None:
        if not done and self.schema.secrets is not None:
            self.past = self._new_segment(waiting, None)
        super().resume(waiting, done)

    def choose(self, index: Any) -> None:
        decision = self.decision
        if self.schema.secrets is not None and decision is not None:
            values = decision.options.values
            if index in range(len(values)):
                if len(values) == 1 and not self.asks_forced_choices and self.past is not None:
                    # Only the replay behind a save stops here.
                    self.past = self.past.going_on()
                else:
                    self.past = self._new_segment(None, values[index])
                if decision.options.choice.sealed:
                    self.has_sealed = True
                elif decision.options.choice.secret:
                    self.conceal()
        super().choose(index)

    def sealing(self, starts: bool) -> None:
        self.rounds, self.has_sealed = self.rounds + starts, False

    def forget_past(self, scenario: int) -> None:
        """The past starts here if it can, as it does for a game that is resumed from a save."""
        rerun, log, past = self.rerun, self.log, self.past
        if rerun is not None and rerun.boundary is not None:
            # Entering the campaign again has reset all that is counted per campaign.
            self.take(rerun.boundary)
            self.log, self.past, self.rerun, self.chance = log, past, rerun, rerun.chance
            self.loaded_dice, rerun.boundary = EMPTY, None
        elif past is not None:
            entry: list[Frame] = [("reenter_campaign", (self.setup.first, scenario), False)]
            is_resumed = past.entry == entry and not past.is_from_boundary
            if is_resumed or self.is_open():
                if is_resumed:
                    self.conceal()
                self.past = Segment(self.unnarrated(), entry, None)
                self.past.before.past = None
                self.past.is_from_boundary, self.past.is_resumed = True, is_resumed

    def knows_who_is_asked(self, seat: int) -> bool:
        decision = self.decision
        if decision is None or decision.player == seat or not decision.options.choice.veiled:
            return True
        return bool(self.knowing([ASKED]) >> seat & 1)

    def owners_of(self, field: Field) -> list[int]:
        """Without the empty seats."""
        empty = self.schema.seats[self.players :]
        return [0] if field.owners is None else [owner for owner in field.owners if owner not in empty]

    def knowing(self, keys: list[int]) -> int:
        """The seats that know all of these."""
        seats = EVERYONE
        for key in keys:
            if key == HANDS:
                for pile in self.schema.secret_piles:
                    for thing in self.contents[pile]:
                        seats &= self.seen_by(thing)
            elif key == CHANCE or (key == HIDDEN_VALUES and self._conceals_a_value()):
                return 0
            else:
                seats &= self.knowers.get(key, EVERYONE)
        return seats

    def learn(self, key: int, sources: list[int]) -> None:
        self._set_knowers(key, self.knowing(sources))

    def learn_answer(self, key: int, chooser: int) -> None:
        self._set_knowers(key, self.seat_of(chooser) if self.controller[chooser] else EVERYONE)

    def veil(self, gap: int, sources: list[int], knower: int) -> None:
        """Keeps a gap of the latest note from those who don't know its sources, but for `knower`."""
        if self.log:
            seats = self.knowing(sources) | (self.seat_of(knower) if knower else 0)
            if seats != EVERYONE:
                self.log[-1].veiled[gap] = seats

    def conceal(self) -> None:
        self.told = _NONE_TOLD

    def in_secret(self, roll: Callable[[], Any], keeper: int) -> Any:
        """With a `keeper`, the roll goes straight into a secret field of that thing's."""
        outer, self.roll_seen_by = self.roll_seen_by, self.keepers(keeper)
        drawn = roll()
        self.roll_seen_by = outer
        self.conceal()
        return drawn

    def tell_name(self, key: int, value: Any) -> Any:
        """Gives the value of a name that is about to be made public."""
        self._set_knowers(key, EVERYONE)
        if self.rerun is not None:
            value = self.rerun.as_told("", key, value)
        if self.past is not None:
            self.past.told.append(("", key, value))
        return value

    def tell_field(self, at: int, owner: int) -> None:
        """The value of one of `Secrets.drawn` is about to be made public."""
        assert self.schema.secrets is not None
        attribute = self.schema.secrets.drawn[at]
        if self.rerun is not None:
            self.rerun.tell_field(self, attribute, owner)
        if self.told is not None:
            self.told = self.told | {(attribute, owner)}
        if self.past is not None:
            value = getattr(self, attribute)
            self.past.told.append((attribute, owner, value[owner] if owner else value))

    def shuffled(self, items: list[int], numbers: bool = False) -> list[int]:
        drawn: list[int] = self._outcome(super().shuffled(items, numbers), items, numbers)
        return drawn

    def random_number(self, lowest: int, highest: int) -> int:
        drawn: int = self._outcome(super().random_number(lowest, highest), range(lowest, highest + 1), True)
        return drawn

    def random_item(self, items: list[int], numbers: bool = False) -> int:
        drawn: int = self._outcome(super().random_item(items, numbers), items, numbers)
        return drawn

    def _outcome(self, drawn: Any, possible: Any, numbers: bool) -> Any:
        if self.rerun is not None:
            drawn = self.rerun.outcome(drawn, possible, numbers, self.roll_seen_by)
        if self.past is not None:
            self.past.rolls.append((self.roll_seen_by, drawn))
        return drawn

    def _set_knowers(self, key: int, seats: int) -> None:
        if self.knowers.get(key, EVERYONE) != seats:
            self.knowers = self.knowers.copy()
            self.knowers[key] = seats

    def _new_segment(self, entry: list[Frame] | None, answer: Any) -> Segment:
        before = self.unnarrated()
        if self.is_open():
            before.past = None
        return Segment(before, entry, answer)

    def is_open(self) -> bool:
        """Whether nothing is secret but where cards lie."""
        secrets, decision = self.schema.secrets, self.decision
        assert secrets is not None
        if secrets.in_names or self.has_sealed or self._conceals_a_value():
            return False
        return decision is None or not decision.options.choice.veiled or self.knowing([ASKED]) == EVERYONE

    def _conceals_a_value(self) -> bool:
        told = self.told
        if told is None:
            return False
        for field in self.schema.drawn_fields:
            for owner in self.owners_of(field):
                if (field.attribute, owner) not in told and self.conceals(field, owner):
                    return True
        return False


def correct_field(
    state: SecretTracker,
    field: Field,
    owner: int,
    value: Any,
    chance: Chance,
    settled: Collection[int] = (),
) -> None:
    """Gives a hidden field the value that was made public. In a known set, another takes the old one."""
    values, told, secrets = getattr(state, field.attribute), state.told or frozenset(), state.schema.secrets
    if state.stored(field, owner) == value:
        return
    if owner and secrets is not None and field.attribute in secrets.sets:
        others = [
            each
            for each in state.owners_of(field)
            if values[each] == value and bool(state.place[each]) == bool(state.place[owner])
            if (field.attribute, each) not in told and each not in settled and state.conceals(field, each)
        ]
        first_copy = state.schema.first_copy
        others = [each for each in others if first_copy[each] == first_copy[owner]] or others
        if others:
            state.set_field(field.attribute, others[chance.below(len(others))], values[owner])
    state.store(field, owner, value)

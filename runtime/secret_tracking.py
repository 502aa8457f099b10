"""Tracks secret values in play: which seats know each, and the rolls and answers that made them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from copy import copy
from typing import Any, Final, NamedTuple, Protocol, Self

from .chance import Chance
from .ops import EMPTY
from .pieces import EVERYONE, NO_ENTRIES, Frame
from .schema import Choice, Field
from .state import GameSetup, State

# Keys of `knowers`. The compiler numbers the names that may carry a secret from 1.
ASKED: Final = 0
HIDDEN_VALUES: Final = -1
HANDS: Final = -2
CHANCE: Final = -3
_NONE_TOLD: Final[frozenset[tuple[str, int]]] = frozenset()
# What is remembered of the cards goes back no further than this.
_MOST_SEGMENTS: Final = 600


class Answer(NamedTuple):
    """`round` is the number of `at once` loops that had started."""

    choice: Choice
    seat: int
    round: int
    value: Any
    is_secret: bool


class Segment:
    """Play from one decision, or from an `entry` into the rules, to the next.

    All the answers of one `at once` loop are in one segment, since how many a rival gave is a secret too.
    """

    def __init__(self, before: "SecretTracker", entry: list[Frame] | None) -> None:
        self.before = before
        self.entry = entry
        self.depth: int = 0 if before.past is None else before.past.depth + 1
        # With those to choices of one option, which might have had more.
        self.answers: list[Answer] = []
        # The seats that saw each, and how it came out.
        self.rolls: list[tuple[int, Any]] = []
        # What it made public: a field's attribute and owner, or "" and a name's key; and the value.
        self.told: list[tuple[str, int, Any]] = []
        # Whether it read a secret value, or made one; and whether no earlier one is still secret.
        self.reads_secrets = self.makes_secrets = False
        self.starts_afresh = before.past is None
        # Whether `before` is a campaign's table between two scenarios; and whether a save laid that out.
        self.is_from_boundary = False
        self.is_resumed = False
        # Whether it belongs to a sample's made-up past. The last of those has the seat and game sampled.
        self.is_imagined = False
        self.source: tuple[int, SecretTracker] | None = None
        # What samples have worked out about play up to its end. Dropping any of it changes no sample.
        self.cache: dict[object, Any] = {}

    @property
    def can_go_on(self) -> bool:
        """Not if the cards were dealt afresh at its end."""
        return self.source is None or not self.before.schema.has_secrets and bool(self.answers or self.entry)

    def going_on(self) -> "Segment":
        twin = Segment(self.before, self.entry)
        twin.depth, twin.starts_afresh = self.depth, self.starts_afresh
        twin.reads_secrets, twin.makes_secrets = self.reads_secrets, self.makes_secrets
        twin.is_from_boundary, twin.is_resumed = self.is_from_boundary, self.is_resumed
        twin.is_imagined = self.is_imagined
        twin.answers, twin.rolls, twin.told = self.answers.copy(), self.rolls.copy(), self.told.copy()
        return twin


class Step(NamedTuple):
    segment: Segment
    after: "SecretTracker"


def steps_back(state: "SecretTracker") -> Iterator[Step]:
    while state.past is not None:
        yield Step(state.past, state)
        state = state.past.before


class Script(Protocol):
    """What gives the answers and rolls while a segment is played again."""

    chance: Chance
    # The table to go back to when the segment enters its campaign.
    boundary: "SecretTracker | None"

    def answer(self, state: "SecretTracker", choice: Choice, seat: int, values: list[Any]) -> Any: ...

    def outcome(self, drawn: Any, possible: Sequence[int], numbers: bool, seen_by: int) -> Any: ...

    def as_told(self, attribute: str, key: int, value: Any) -> Any: ...


class SecretTracker(State):
    __slots__ = ("has_read", "has_sealed", "knowers", "past", "rerun", "roll_seen_by", "rounds", "told")

    # By key, a bit for each seat that knows the value. Copies share it.
    knowers: dict[int, int]
    # The hidden values made public since the last secret was made, by attribute and owner. None before any.
    told: frozenset[tuple[str, int]] | None
    # The latest segment of play. They lead back to the last decision at which nothing but cards was secret,
    # or further if the game `remembers_cards`.
    past: Segment | None
    rerun: Script | None
    roll_seen_by: int
    # How many `at once` loops have started, and whether the latest holds an answer that it has yet to use.
    rounds: int
    has_sealed: bool
    # Whether a hidden field has been read since the last decision.
    has_read: bool

    def begin(self, setup: GameSetup, seed: int) -> None:
        self.knowers = NO_ENTRIES
        self.told = self.past = self.rerun = None
        self.roll_seen_by, self.rounds, self.has_sealed, self.has_read = EVERYONE, 0, False, False
        super().begin(setup, seed)

    def take_table(self, other: Any) -> None:
        super().take_table(other)
        self.knowers, self.told, self.past = other.knowers, other.told, other.past
        self.rerun, self.roll_seen_by, self.has_read = None, EVERYONE, False
        self.rounds, self.has_sealed = other.rounds, other.has_sealed

    def take_secrets(self, other: "SecretTracker") -> None:
        for field in self.schema.drawn_fields:
            setattr(self, field.attribute, copy(getattr(other, field.attribute)))
            for owner in self.owners_of(field) if field.position else ():
                self.store(field, owner, self.stored(field, owner))

    def unnarrated(self) -> Self:
        """A copy that is cheap to keep."""
        log, self.log = self.log, None
        twin = self.copy()
        self.log = log
        twin.history = None
        return twin

    def resume(self, waiting: list[Frame], done: int = 0) -> None:
        if not done and self.schema.secrets is not None:
            self.past = self._new_segment(waiting)
        super().resume(waiting, done)
        self._note_reads()

    def choose(self, index: Any) -> None:
        decision, past = self.decision, self.past
        if self.schema.secrets is not None and decision is not None:
            choice, values = decision.options.choice, decision.options.values
            if decision.for_team and decision.player != self.team - self.schema.first_seat:
                # A table may put the team's choice to another seat, which a rerun would not.
                self.decision = decision = decision.offering(values, decision.details)
                decision.player = self.team - self.schema.first_seat
            if hasattr(index, "__index__") and index in range(len(values)):
                first = past.answers[0] if past is not None and past.entry is None and past.answers else None
                is_in_round = (
                    choice.sealed and first is not None and first.choice.sealed and first.round == self.rounds
                )
                # Only the replay behind a save stops at a choice that would answer itself.
                is_forced = len(values) == 1 and not self.asks_forced_choices
                if past is not None and past.can_go_on and (is_in_round or is_forced):
                    self.past = past.going_on()
                    self.has_read = False
                else:
                    self.past = self._new_segment(None)
                self._note_answer(choice, decision.player, values[index], values)
        super().choose(index)
        self._note_reads()

    def ask(
        self, choice: Choice, chooser: int, values: list[Any], details: tuple[Any, ...], frame: Frame
    ) -> bool:
        if len(values) > 1 or self.past is None or self.unasked or self.asks_forced_choices:
            return super().ask(choice, chooser, values, details, frame)
        seat = (self.controller[chooser] or self.team) - self.schema.first_seat
        value = values[0] if self.rerun is None else self.rerun.answer(self, choice, seat, values)
        # A rerun stops where the true game did, even if there is nothing to choose.
        self.asks_forced_choices = value is None
        pauses = super().ask(choice, chooser, values, details, frame)
        self.asks_forced_choices = False
        if not pauses:
            self.answer = value
            self._note_answer(choice, seat, value, values)
        return pauses

    def consulted(self, value: Any) -> Any:
        """Gives the value of a hidden field."""
        self.has_read = True
        return value

    def clear_table(self) -> None:
        super().clear_table()
        if self.past is not None:
            self.past.makes_secrets = True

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
                before = self.unnarrated()
                before.past = None
                self.past = Segment(before, entry)
                self.past.is_imagined = rerun is not None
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

    def veil_near(self, gap: int, things: list[int]) -> None:
        """The gap may tell where these things stand."""
        for field in self.schema.positions if self.log else ():
            for thing in (each for each in things if each in (field.owners or ())):
                assert self.log is not None
                veiled = self.log[-1].veiled
                veiled[gap] = veiled.get(gap, EVERYONE) & (self.keepers(thing) if field.secret else 0)

    def conceal(self) -> None:
        past = self.past
        if past is not None and not past.makes_secrets:
            # All that was secret may have been revealed since the last decision.
            past.starts_afresh |= self._keeps_no_value(past.before) and not past.before.veils_chooser()
            past.makes_secrets = True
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
            field = next(each for each in self.schema.drawn_fields if each.attribute == attribute)
            true = self.rerun.as_told(attribute, owner, self.stored(field, owner))
            correct_field(self, field, owner, true, self.rerun.chance)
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

    def _new_segment(self, entry: list[Frame] | None) -> Segment:
        secrets, past, before, is_open = self.schema.secrets, self.past, self.unnarrated(), self.is_open()
        assert secrets is not None
        if is_open and (past is None or past.depth >= _MOST_SEGMENTS or not secrets.remembers_cards):
            before.past = None
        segment = Segment(before, entry)
        segment.starts_afresh, segment.makes_secrets = segment.starts_afresh or is_open, self.has_sealed
        segment.is_imagined, self.has_read = self.rerun is not None, False
        return segment

    def _note_answer(self, choice: Choice, seat: int, value: Any, values: list[Any]) -> None:
        past, secrets = self.past, self.schema.secrets
        assert past is not None and secrets is not None
        is_secret = choice.secret or (choice.veiled and self.knowing([ASKED]) != EVERYONE)
        past.answers.append(Answer(choice, seat, self.rounds, value, is_secret))
        if choice.sealed:
            past.makes_secrets = True
            self.has_sealed = self.has_sealed or len(values) > 1 or secrets.sifts_hands
        elif is_secret and len(values) > 1:
            self.conceal()

    def _note_reads(self) -> None:
        if self.has_read and self.past is not None:
            self.past.reads_secrets = True

    def is_open(self) -> bool:
        """Whether nothing is secret but where cards lie."""
        return self._keeps_no_value(self) and not self.veils_chooser()

    def lead_up(self, seat: int) -> Iterator[Step]:
        """If a rival is asked, and its hand had a say in the options: the steps since it began to pick."""
        secrets, asked = self.schema.secrets, self.decision
        if secrets is not None and secrets.sifts_hands and asked is not None and asked.player != seat:
            for step in steps_back(self):
                yield step
                last, prompt = step.segment.before.decision, asked.options.choice.prompt
                if last is None or last.options.choice.sealed:
                    return
                if (last.player, last.options.choice.prompt) != (asked.player, prompt):
                    return

    def veils_chooser(self) -> bool:
        decision = self.decision
        return decision is not None and decision.options.choice.veiled and self.knowing([ASKED]) != EVERYONE

    def _keeps_no_value(self, paused: "SecretTracker") -> bool:
        """Its frames are those of `paused`, since a running routine has none."""
        secrets = self.schema.secrets
        assert secrets is not None
        is_held = secrets.outlasts_names or any([frame[0] in secrets.holders for frame in paused.frames])
        return not (is_held or self.has_sealed or self._conceals_a_value())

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

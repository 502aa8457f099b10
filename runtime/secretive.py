"""The state of a game that keeps values secret. It remembers how they came about, and who knows each."""

from collections.abc import Callable
from typing import Any, Final, Self, cast

from .imagining import Rerun, Stretch, imagined
from .ops import EMPTY
from .pieces import EVERYONE, NO_ENTRIES
from .schema import Field
from .state import Frame, GameSetup, State

# Keys of `knowers`. The compiler numbers the names that may carry a secret from 1.
ASKED: Final = 0
HIDDEN_VALUES: Final = -1
HANDS: Final = -2
CHANCE: Final = -3
_NONE_TOLD: Final[frozenset[tuple[str, int]]] = frozenset()


class SecretiveState(State):
    __slots__ = ("is_rolling_in_secret", "knowers", "past", "rerun", "told")

    # By key, a bit for each seat that knows the value. Copies share it.
    knowers: dict[int, int]
    # The hidden values made public since the last secret was made, by attribute and owner. None before any.
    told: frozenset[tuple[str, int]] | None
    # The latest stretch of play. They lead back to a decision at which nothing but cards was secret.
    past: Stretch | None
    rerun: Rerun | None
    is_rolling_in_secret: bool

    def begin(self, setup: GameSetup, seed: int) -> None:
        self.knowers = NO_ENTRIES
        self.told = self.past = self.rerun = None
        self.is_rolling_in_secret = False
        super().begin(setup, seed)

    def take_table(self, other: Any) -> None:
        super().take_table(other)
        self.knowers, self.told, self.past = other.knowers, other.told, other.past
        self.rerun = None
        self.is_rolling_in_secret = False

    def unnarrated(self) -> Self:
        """A copy that is cheap to keep."""
        log, self.log = self.log, None
        twin = self.copy()
        self.log = log
        twin.history = None
        return twin

    def resume(self, waiting: list[Frame], done: int = 0) -> None:
        if not done and self.schema.secrets is not None:
            self.past = self._new_stretch(waiting, None)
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
                    self.past = self._new_stretch(None, values[index])
                if decision.options.choice.secret:
                    self.conceal()
        super().choose(index)

    def mark_boundary(self, scenario: int) -> None:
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
            if is_resumed or self._is_open():
                if is_resumed:
                    self.conceal()
                self.past = Stretch(self.unnarrated(), entry, None)
                self.past.before.past = None
                self.past.number, self.past.is_from_boundary, self.past.is_resumed = 0, True, is_resumed
        super().mark_boundary(scenario)

    def sample(self, player: int, seed: int) -> Self:
        secrets, seat, decision = self.schema.secrets, self._seat(player), self.decision
        if secrets is None or self.past is None:
            return super().sample(seat, seed)
        is_rivals = secrets.sifts_hands and decision is not None and decision.player != seat
        if not is_rivals and self._is_open():
            return super().sample(seat, seed)
        twin = cast(Self, imagined(self, seat, seed, secrets.with_cards or is_rivals))
        twin.seed, twin.loaded_dice = seed, EMPTY
        twin.history = (twin.copy(),)
        return twin

    def knows_who_is_asked(self, seat: int) -> bool:
        decision = self.decision
        if decision is None or decision.player == seat or not decision.options.choice.veiled:
            return True
        return bool(self.knowing([ASKED]) >> seat & 1)

    def owners_of(self, field: Field) -> list[int]:
        """Without the empty seats."""
        empty = self.schema.seats[self.players :]
        return [owner for owner in field.owners or () if owner not in empty]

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

    def in_secret(self, roll: Callable[[], Any]) -> Any:
        was_secret, self.is_rolling_in_secret = self.is_rolling_in_secret, True
        drawn = roll()
        self.is_rolling_in_secret = was_secret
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
            self.past.told.append((attribute, owner, getattr(self, attribute)[owner]))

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
            drawn = self.rerun.outcome(drawn, possible, numbers, self.is_rolling_in_secret)
        if self.past is not None:
            self.past.rolls.append((self.is_rolling_in_secret, drawn))
        return drawn

    def _set_knowers(self, key: int, seats: int) -> None:
        if self.knowers.get(key, EVERYONE) != seats:
            self.knowers = self.knowers.copy()
            self.knowers[key] = seats

    def _new_stretch(self, entry: list[Frame] | None, answer: Any) -> Stretch:
        before = self.unnarrated()
        if self._is_open():
            before.past = None
        return Stretch(before, entry, answer)

    def _is_open(self) -> bool:
        """Whether nothing is secret but where cards lie."""
        secrets, decision = self.schema.secrets, self.decision
        assert secrets is not None
        if secrets.in_names or self._conceals_a_value():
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

"""What a traced build records as it plays: counts always, and while it narrates, a trail of causes."""

from collections.abc import Callable
from contextlib import suppress
from string import Formatter
from typing import Any, ClassVar, Final, NamedTuple, Self

from .errors import RuleFault, UsageError
from .game import Game
from .notes import note_of
from .pieces import EVERYONE, Frame
from .schema import Choice
from .secret_tracking import ASKED
from .secretive import SecretiveState
from .state import GameSetup, State
from .wording import Note, things_in

# Entries of these sorts start at a line of their caller; the others stand at their own line.
_CALLED: Final = ("action", "phase", "effect", "block")


class Point(NamedTuple):
    """A place in the rules that can fire. `order` says why a clause runs where it does."""

    sort: str
    title: str
    rule: str
    owner: str
    origin: str
    provenance: str
    order: str
    file: str
    line: int
    source: str
    # Its rule is bookkeeping.
    is_internal: bool = False

    @property
    def place(self) -> "Line":
        return Line(self.file, self.line, self.source)


class Line(NamedTuple):
    file: str
    line: int
    source: str


class Slot(NamedTuple):
    """Where the state keeps a field. One that play never changes has no `attribute`."""

    attribute: str
    shape: str
    has_owners: bool


class Change(NamedTuple):
    """A number or other value that a line changed. A part of an action has no `slot`."""

    slot: int | None
    owner: int
    before: Any
    after: Any = None
    # Whether the new value was worked out from the old one.
    is_relative: bool = True


class Asked(NamedTuple):
    """A choice, and the index of its answer."""

    choice: Choice
    values: list[Any]
    details: tuple[Any, ...]
    seat: int
    for_team: bool
    # The other seats that can tell who was asked.
    witnesses: int
    answer: int = 0


class Entry(NamedTuple):
    """One thing that happened, inside the entry numbered `cause`. Only `seats` could tell that it would."""

    sort: str
    cause: int
    seats: int
    point: Point | None = None
    line: Line | None = None
    note: Note | None = None
    # Says who knows the thing whose rule this is, if not everybody does.
    holder: Note | None = None
    asked: Asked | None = None
    change: Change | None = None
    # What the names in its condition, or an action's `actor`, stood for. Each name precedes its gap.
    names: Note | None = None
    # The thing whose rule or effect this is.
    thing: int = 0


class Withheld(NamedTuple):
    """An entry that a menu left out: the `action` with that key was refused, or else a condition failed.

    `names` has the action's actor and parts, or what the condition at `line` is about.
    """

    label: Note
    line: Line | None
    seats: int
    action: str
    names: Note


_ROOT: Final = Entry("root", 0, EVERYONE)


class TracedState(SecretiveState):
    """`fired` and `tried` count by point; `acted` and `handled` by thing.

    `witnesses` has a bit for each seat that knows all that the present line of rules has looked at.
    """

    __slots__ = (
        *("fired", "tried", "acted", "handled", "trail", "withheld", "asked", "watcher"),
        *("cause", "line", "witnesses", "line_witnesses", "pending"),
    )

    points: ClassVar[list[Point]]
    lines: ClassVar[list[Line | None]]
    # For each of the compiler's fields, in its order.
    slots: ClassVar[list[Slot]]
    # For each action, the routine that tries its costs, if it has one.
    trials: ClassVar[list[str]]
    secret_choices: ClassVar[list[int]]

    fired: list[int]
    tried: list[int]
    acted: list[int]
    handled: list[int]
    trail: list[Entry]
    withheld: tuple[Withheld, ...]
    asked: Entry | None
    cause: int
    line: int
    witnesses: int
    line_witnesses: int
    pending: Change
    # It is told the point of each action or phase that starts. A copy of the game has none.
    watcher: Callable[[int], None] | None

    def begin(self, setup: GameSetup, seed: int) -> None:
        self.fired, self.tried = [0] * len(self.points), [0] * len(self.points)
        self.acted, self.handled = [0] * setup.schema.size, [0] * setup.schema.size
        self.trail, self.withheld, self.asked = [_ROOT], (), None
        self.cause = self.line = 0
        self.watcher = None
        self.witnesses = self.line_witnesses = EVERYONE
        super().begin(setup, seed)

    def take_table(self, other: Any) -> None:
        super().take_table(other)
        self.fired, self.tried = other.fired.copy(), other.tried.copy()
        self.acted, self.handled = other.acted.copy(), other.handled.copy()
        self.trail, self.withheld, self.asked = other.trail.copy(), other.withheld, other.asked
        self.cause, self.line, self.watcher = other.cause, other.line, getattr(self, "watcher", None)
        self.witnesses, self.line_witnesses = other.witnesses, other.line_witnesses

    def unnarrated(self) -> Self:
        trail, self.trail = self.trail, [_ROOT]
        twin = super().unnarrated()
        self.trail = trail
        return twin

    @property
    def keeps_secrets(self) -> bool:
        """If so, the parts of an action that is not told may be among them."""
        schema = self.schema
        return bool(schema.secret_piles or schema.hidden_fields or schema.secrets)

    def at(self, cause: int, line: int, is_new: bool) -> None:
        if is_new:
            self.witnesses = EVERYONE
        self.cause, self.line, self.line_witnesses = cause, line, self.witnesses

    def reach(self, point: int, cause: int, holder: int) -> int:
        """Counts a block as it starts, and gives the cause of all that happens in it."""
        self.fired[point] += 1
        self.acted[holder] += 1
        return self.attempt(point, cause, holder)

    def attempt(self, point: int, cause: int, holder: int) -> int:
        if self.log is None:
            return 0
        about = self.points[point]
        line, seats = None, self.witnesses
        if about.sort in _CALLED:
            line, seats = self.lines[self.line], self.line_witnesses
        self.trail.append(
            Entry(about.sort, cause, seats, about, line, holder=self._who_knows(holder), thing=holder)
        )
        self.witnesses = EVERYONE
        return len(self.trail) - 1

    def perform(self, point: int, *parts: list[int]) -> None:
        if self.watcher:
            self.watcher(point)
        self.fired[point] += 1
        for things in parts:
            for thing in things:
                self.handled[thing] += 1

    def apply(self, point: int, holder: int, template: str = "", *values: Any) -> None:
        """A refusal, an exception to one, or a modifier; the last two values are then before and after."""
        if values and values[-2] == values[-1]:
            self.tried[point] += 1
            return
        self.fired[point] += 1
        self.acted[holder] += 1
        if self.log is not None:
            about, note = self.points[point], note_of(self, "", template, values) if values else None
            line, known = self.lines[self.line], self._who_knows(holder)
            change = Change(None, 0, *values[-2:]) if values else None
            self.trail.append(
                Entry(
                    about.sort,
                    self.cause,
                    self.witnesses,
                    about,
                    line,
                    note,
                    known,
                    change=change,
                    thing=holder,
                )
            )

    def ranked(self, line: int, word: str, shape: str, items: list[Any], rank: Callable[[Any], int]) -> Any:
        """`with the lowest` or `with the highest`."""
        if len(items) < 2:
            return items
        ranks = [rank(each) for each in items]
        best = min(ranks) if word == "lowest" else max(ranks)
        kept = [each for each, score in zip(items, ranks, strict=True) if score == best]
        if self.log is not None:
            scores = ", ".join([f"{{{shape}}} has {{number}}"] * len(items))
            verdict = "tie for" if len(kept) > 1 else "has"
            values = (*(part for pair in zip(items, ranks, strict=True) for part in pair), kept)
            note = note_of(self, "", f"{scores}: {{*{shape}}} {verdict} the {word}", values)
            self.trail.append(Entry("ranking", self.cause, self.witnesses, None, self.lines[line], note))
        return kept

    def looked_at(self, things: Any) -> Any:
        """A thing or a list of them, on which what happens next may depend."""
        if self.log is not None:
            for thing in things if isinstance(things, list) else [things]:
                if 0 < thing < len(self.known):
                    self.witnesses &= self.seen_by(thing)
        return things

    def peeked(self, value: Any, is_revealed: bool) -> Any:
        if not is_revealed:
            self.witnesses = 0
        return value

    def start_menu(self) -> None:
        self.withheld = ()

    def withhold(
        self, line: int, label: str, values: Callable[[], tuple[Any, ...]], action: str, *names: Any
    ) -> None:
        """`names` is a template and its values."""
        kept = self.tried, self.steps, self.depth
        self.tried = self.tried.copy()
        # The label of something that can't be done may have no meaning.
        with suppress(RuleFault):
            worded, named = note_of(self, "", label, values()), note_of(self, "", names[0], names[1:])
            self.withheld += (Withheld(worded, self.lines[line], self.witnesses, action, named),)
        self.tried, self.steps, self.depth = kept

    def remember_names(self, entry: int, template: str, *things: int) -> None:
        names = note_of(self, "holder", template, things)
        if names.known and self.log is not None:
            self.log.append(names._replace(template=""))
        self.trail[entry] = self.trail[entry]._replace(names=names)

    def value_in(self, slot: int, owner: int) -> Any:
        about = self.slots[slot]
        whole = getattr(self, about.attribute)
        return whole[owner] if about.has_owners else whole

    def will_store(self, slot: int, owner: int, is_relative: bool) -> None:
        self.pending = Change(slot, owner, self.value_in(slot, owner), None, is_relative)

    def has_stored(self) -> None:
        assert self.pending.slot is not None
        self.has_adjusted(self.value_in(self.pending.slot, self.pending.owner))

    def will_adjust(self, before: int) -> None:
        self.pending = Change(None, 0, before)

    def has_adjusted(self, after: Any) -> None:
        change = self.pending._replace(after=after)
        if after != change.before or not change.is_relative:
            sort, holder = "adjust" if change.slot is None else "store", self._who_knows(change.owner)
            line = self.lines[self.line]
            self.trail.append(Entry(sort, self.cause, self.witnesses, None, line, None, holder, None, change))

    def has_reset(self, slot: int) -> None:
        self.trail.append(Entry("reset", 0, EVERYONE, change=Change(slot, 0, None)))

    def mark_boundary(self, scenario: int) -> None:
        if self.log is not None:
            self.trail.append(Entry("boundary", 0, EVERYONE))
        super().mark_boundary(scenario)

    def note(self, sort: str, template: str, *values: Any) -> None:
        super().note(sort, template, *values)
        if self.log and sort in ("told", "event"):
            line = self.lines[self.line]
            self.trail.append(Entry(sort, self.cause, self.line_witnesses, None, line, self.log[-1]))

    def ask(
        self, choice: Choice, chooser: int, values: list[Any], details: tuple[Any, ...], frame: Frame
    ) -> bool:
        if self.log is None:
            return super().ask(choice, chooser, values, details, frame)
        for_team = not self.controller[chooser]
        seat = (self.controller[chooser] or self.team) - self.schema.first_seat
        is_secret = choice.secret or choice.veiled or self.line in self.secret_choices
        seats = 1 << seat if is_secret and not for_team else EVERYONE
        if choice.labels or choice.decline:
            self.witnesses &= seats
        offered = note_of(self, "", *_everything_in(choice, values, details))
        for knowing in offered.known.values():
            seats &= knowing
        asked = Asked(
            choice, values, details, seat, for_team, self.knowing([ASKED]) if choice.veiled else EVERYONE
        )
        # A replay stops even at a choice that answers itself.
        is_forced = len(values) == 1 and not self.asks_forced_choices
        sort, seats = ("forced", seats & self.witnesses) if is_forced else ("choice", seats)
        self.asked = Entry(sort, self.cause, seats, None, self.lines[self.line], asked=asked)
        pauses = super().ask(choice, chooser, values, details, frame)
        if not pauses:
            self.trail.append(self.asked)
        return pauses

    def choose(self, index: int) -> None:
        entry = self.asked
        if self.decision and self.log is not None and entry and entry.asked:
            if isinstance(index, int) and 0 <= index < len(entry.asked.values):
                self.trail.append(entry._replace(asked=entry.asked._replace(answer=index)))
        super().choose(index)

    def _who_knows(self, holder: int) -> Note | None:
        """It goes in the log, where the thing's next move may yet show it to more seats."""
        note = note_of(self, "holder", "{name}", (holder,))._replace(template="")
        if not note.known or self.log is None:
            return None
        self.log.append(note)
        return note


def traced(state: State) -> TracedState:
    if not isinstance(state, TracedState):
        raise UsageError("This game was not loaded with tracing.")
    return state


def named_in(names: Note, seat: int | None) -> dict[str, Any]:
    """By name, each value of `Entry.names` or `Withheld.names` that the seat can make out."""
    unseen = {thing for thing, seats in names.known.items() if seat is not None and not seats >> seat & 1}
    gaps = [(name, shape) for name, shape, _, _ in Formatter().parse(names.template) if shape]
    return {
        name: value
        for (name, shape), value in zip(gaps, names.values, strict=True)
        if unseen.isdisjoint(things_in(shape, value))
    }


def points_of(game: Game) -> list[Point]:
    return traced(game.schema.new_state()).points


def _everything_in(
    choice: Choice, values: list[Any], details: tuple[Any, ...]
) -> tuple[str, tuple[Any, ...]]:
    """A template and values that name all that a choice shows."""
    if not choice.labels:
        return f"{choice.prompt}{{*{choice.shape}}}", (*details, values[: len(values) - bool(choice.decline)])
    gaps = "".join(f"{{{shape}}}" for value in values for shape in choice.carries[value[0]])
    return choice.prompt + gaps, (*details, *(part for value in values for part in value[1:]))

"""A game in progress: runs compiled routines from one decision to the next."""

from collections.abc import Callable
from typing import Any, Final, Self, TypeVar

from . import limits
from .chance import Chance
from .decision import Decision, Options, Outcome
from .errors import Ending, RuleFault, Runaway, UsageError
from .faults import SourceMap, located
from .ops import EMPTY, Effect
from .pieces import EVERYONE, Pieces
from .sampling import deal_afresh
from .schema import Choice, Schema
from .view import view_of
from .wording import Note, shapes_in, tell, things_in

T = TypeVar("T")

# A paused routine: its name, its arguments on re-entry, and whether it cleans up after an `end`.
Frame = tuple[str, tuple[Any, ...], bool]

_STEPS_TO_WATCH_A_LOOP: Final = 2_000
_TEAM_SCORES: Final = {"won": 1, "lost": -1, "draw": 0}


class State(Pieces):
    """Each generated module adds its game's fields in a subclass.

    Public: `decision`, `outcome`, `choose`, `copy`, `view`, `sample` and `story`.
    """

    decision: Decision | None
    outcome: Outcome | None
    source_map: SourceMap
    players: int
    seats: list[int]
    variants: list[int]
    frames: list[Frame]
    answer: Any
    result: Any
    ending: str
    depth: int
    steps: int
    log: list[Note] | None
    asks_forced_choices: bool
    # How to rebuild this game after a fault: a maker of its first position, and the choices since.
    origin: Callable[[], "State"] | None
    history: tuple[Any, ...]
    # Fields of the standard library that the runtime reads.
    team: int
    scenario: int
    verdict: int
    score: list[int]

    def choose(self, index: int) -> None:
        decision = self.decision
        if decision is None:
            raise UsageError("The game is over: there is nothing to choose.")
        values = decision.options.values
        try:
            self.answer = values[index if index >= 0 else len(values)]
        except (IndexError, TypeError):
            raise UsageError(f"Choose an index from 0 to {len(values) - 1}, not {index!r}.") from None
        try:
            self.resume(self.frames)
        except RuleFault:
            self._return_to_last_decision()
            raise
        self.history = (index, self.history)

    def copy(self) -> Self:
        twin: Self = self.schema.new_state()
        twin.take(self)
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def view(self, player: int) -> dict[str, Any]:
        return view_of(self, self._seat(player))

    def sample(self, player: int, seed: int) -> Self:
        twin = self.copy()
        twin.chance = Chance(seed)
        twin.loaded_dice = EMPTY
        twin.log = twin.origin = twin.answer = twin.result = None
        twin.history = ()
        deal_afresh(twin, self._seat(player))
        twin.origin = twin.copy().copy
        return twin

    def story(self, player: int, start: int = 0) -> list[str]:
        """What has happened, as that player saw it. Empty unless started with `narrate=True`."""
        seat = self._seat(player)
        told = [note for note in self.log or () if note.sort == "told"]
        return [tell(self.schema, note, seat) for note in told[start:]]

    def begin(
        self, schema: Schema, source_map: SourceMap, seed: int, players: int, variants: list[int]
    ) -> None:
        self.schema = schema
        self.source_map = source_map
        self.grid = schema.whole_grid
        self.chance = Chance(seed)
        self.players = players
        self.seats = schema.seats[:players]
        self.variants = variants
        self.decision = self.outcome = self.log = self.origin = self.answer = self.result = None
        self.frames = self.loaded_dice = self.known = self.mix = EMPTY
        self.history = ()
        self.ending = ""
        self.depth = self.steps = self.mixes = 0
        self.asks_forced_choices = schema.asks_forced_choices
        self.place = schema.nowhere.copy()
        self.space = schema.own_spaces.copy()
        self.contents = schema.empty_places.copy()
        if schema.has_secrets:
            self.known = [EVERYONE] * schema.size
            self.mix = schema.nowhere.copy()
        self.start_lasting_fields()
        self.start_fields()
        for place, pile in schema.stocked:
            self.put_all(list(pile.stock), place, False)

    def take(self, other: Any) -> None:
        """Becomes an independent copy of `other`. Generated subclasses add their own fields."""
        self.schema = other.schema
        self.source_map = other.source_map
        self.grid = other.grid
        self.chance = other.chance.copy()
        self.players = other.players
        self.seats = other.seats
        self.variants = other.variants
        self.decision = other.decision
        self.outcome = other.outcome
        self.log = None if other.log is None else other.log.copy()
        self.origin = other.origin
        self.answer = self.result = None
        self.frames = other.frames
        self.loaded_dice = other.loaded_dice
        self.known = other.known.copy()
        self.mix = other.mix.copy()
        self.history = other.history
        self.ending = ""
        self.depth = other.depth
        self.steps = 0
        self.mixes = other.mixes
        self.asks_forced_choices = other.asks_forced_choices
        self.place = other.place.copy()
        self.space = other.space.copy()
        self.contents = other.contents.copy()

    def start_fields(self) -> None:
        raise NotImplementedError

    def start_lasting_fields(self) -> None:
        raise NotImplementedError

    def clear_table(self) -> None:
        """Between scenarios: resets all that is not declared `lasting`."""
        schema = self.schema
        for thing, place in enumerate(self.place):
            if place and not (place >= schema.size and schema.piles[place - schema.size].lasting):
                self.put(thing, 0, False)
                self.reveal([thing], EVERYONE)
        self.start_fields()
        for place, pile in schema.stocked:
            if not pile.lasting:
                self.put_all([thing for thing in pile.stock if not self.place[thing]], place, False)

    def resume(self, waiting: list[Frame]) -> None:
        """Runs the frames, innermost first, until one pauses again or the game ends."""
        self.frames = []
        self.steps = 0
        routines = self.schema.routines
        done = 0
        for name, arguments, cleans_up in waiting:
            done += 1
            if self.ending and not cleans_up:
                continue
            try:
                if routines[name](self, *arguments):
                    self.frames += waiting[done:]
                    return
            except Ending as ending:
                self.ending = ending.action
            except (RuleFault, RecursionError) as error:
                raise located(error, self.source_map, self.log) from None
        self._finish()

    def ask(self, choice: Choice, chooser: int, values: list[Any], details: tuple[Any, ...]) -> bool:
        """True if play must pause. A choice with one option answers itself."""
        count = len(values)
        if count == 1 and not self.asks_forced_choices:
            self.answer = values[0]
            return False
        if count > limits.OPTIONS:
            raise RuleFault(f"A choice has at most {limits.OPTIONS:,} options; this one has {count:,}.")
        schema = self.schema
        seat = (self.controller[chooser] or self.team) - schema.first_seat
        if seat >= self.players:
            raise RuleFault(f"Player {seat + 1} is asked to choose, but is not in this game.")
        self.decision = Decision(seat, Options(schema, choice, values), details)
        return True

    def player(self, number: int) -> int:
        if not 0 < number <= self.players:
            raise RuleFault(f"There is no player {number} in a game of {self.players}.")
        return self.seats[number - 1]

    def is_choosing(self, player: int) -> bool:
        return self.decision is not None and self.seats[self.decision.player] == player

    def pause(self, routine: str, arguments: tuple[Any, ...], cleans_up: bool = False) -> bool:
        self.frames.append((routine, arguments, cleans_up))
        return True

    def carry_out(self, effect: Effect, actor: int) -> bool:
        return bool(self.schema.routines[effect[0]](self, actor, *effect[1]))

    def go_on_ending(self) -> None:
        """Passes an `end` from a resumed inner routine to the one that cleans up after it."""
        action = self.ending
        if action:
            self.ending = ""
            raise Ending(action)

    def enter(self) -> None:
        self.depth += 1
        if self.depth > limits.NESTED_EVENTS:
            raise Runaway(f"Events are nested more than {limits.NESTED_EVENTS} deep.")
        self.work(1)

    def work(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.STEPS - _STEPS_TO_WATCH_A_LOOP:
            if self.steps > limits.STEPS:
                raise Runaway(f"More than {limits.STEPS:,} steps passed with no decision.")
            if self.log is None:
                self.log = []

    def counted(self, items: list[T]) -> list[T]:
        self.work(len(items))
        return items

    def numbers(self, lowest: int, highest: int) -> list[int]:
        self.work(max(0, highest - lowest))
        return list(range(lowest, highest + 1))

    def repeated(self, count: int, items: list[T]) -> list[T]:
        self.work(max(0, count) * len(items))
        return items * count

    def note(self, sort: str, template: str, *values: Any) -> None:
        known: dict[int, int] = {}
        if self.schema.has_secrets:
            for shape, value in zip(shapes_in(template), values, strict=True):
                known.update({t: self.known[t] for t in things_in(shape, value) if self.known[t] != EVERYONE})
        if self.log is not None:
            self.log.append(Note(sort, template, values, known))

    def _finish(self) -> None:
        schema = self.schema
        self.decision = None
        self.ending = ""
        self.depth = 0
        result = schema.verdicts.get(self.verdict, "draw")
        if schema.keeps_score:
            scores = tuple(self.score[schema.first_seat : schema.first_seat + self.players])
        else:
            scores = (_TEAM_SCORES[result],) * self.players
        self.outcome = Outcome(result, scores)

    def _return_to_last_decision(self) -> None:
        if self.origin is None:
            return
        choices = []
        link = self.history
        while link:
            choices.append(link[0])
            link = link[1]
        replay = self.origin()
        for index in reversed(choices):
            replay.choose(index)
        replay.origin = self.origin
        self.take(replay)

    def _seat(self, player: int) -> int:
        if player not in range(self.players):
            raise UsageError(f"This game has seats 0 to {self.players - 1}, not {player!r}.")
        return player

"""A game in progress: runs compiled routines from one decision to the next."""

from collections.abc import Callable
from typing import Any, Final, Self, TypeVar, cast

from . import limits
from .decision import Decision, Options
from .errors import Ending, RuleFault, Runaway, UsageError
from .faults import SourceMap, located
from .notes import close_segment, note_of
from .ops import EMPTY, Effect
from .pieces import EVERYONE, NO_ENTRIES, SPECTATOR, Frame, Pieces
from .results import outcome_of
from .sampling import deal_afresh
from .schema import Choice, Schema
from .view import view_of
from .wording import fill, shapes_in, tell, things_in

T = TypeVar("T")

# The last choice with the history before it; down to () for the start of the game, (position,) for a sample,
# or three items, the position first, for a resumed save. For a choice there may be a function of the state.
History = tuple[Any, ...]
# A history, and the state at its end.
Replayed = tuple[History, "State"]

_MOST_OPTIONS: Final = limits.OPTIONS


class GameSetup:
    """The scenario, players and variants of one game. Every copy of its state shares them."""

    def __init__(
        self,
        schema: Schema,
        source_map: SourceMap,
        first: int,
        players: int,
        variants: list[int],
        narrate: bool,
        origin: object,
    ) -> None:
        self.schema = schema
        self.source_map = source_map
        self.first = first
        self.players = players
        self.seats = schema.seats[:players]
        self.after = (
            [0] * schema.first_seat + self.seats[1:] + self.seats[:1] * (len(schema.seats) - players + 1)
        )
        self.variants = variants
        self.narrate = narrate
        self.origin = origin
        # The first position, if no chance went into it: then every seed can start from a copy.
        self.opening: State | None = None

    def blank(self, seed: int) -> "State":
        """A game in which nothing has run yet."""
        state: State = self.schema.new_state()
        state.begin(self, seed)
        return state

    def start(self, seed: int) -> "State":
        if self.opening is not None:
            state: State = self.schema.new_state()
            state.take(self.opening)
            state.seed = seed
            return state
        state = self.blank(seed)
        state.resume([("start", (self.first,), False)])
        state.history = ()
        if state.chance is None:
            self.opening = state.copy()
        return state

    def replayed(self, seed: int, history: History, known: Replayed | None = None) -> "State":
        """A new state at the end of the history. It goes on from `known`, if that is on the way."""
        steps, link = [], history
        while len(link) == 2 and not (known and link is known[0]):
            step, link = link
            steps.append(step)
        first = known[1] if known and link is known[0] else link[0] if link else None
        state = self.start(seed) if first is None else first.copy()
        if len(link) != 2:
            state.history = link
        for step in reversed(steps):
            if callable(step):
                state = step(state)
            else:
                state.choose(step)
        return state


class State(Pieces):
    """Each generated module adds its game's fields in a subclass.

    Public: `decision`, `outcome`, `players`, `waiting`, `choose`, `copy`, `view`, `sample` and `story`.
    """

    __slots__ = ("answer", "asks_forced_choices", "ending", "history", "result", "setup", "unasked")

    setup: GameSetup
    answer: Any
    result: Any
    ending: int
    asks_forced_choices: bool
    # For replay after a fault. None where there is nothing to return to.
    history: History | None
    # In a playout, how many more choices answer themselves.
    unasked: int

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def waiting(self) -> list[int]:
        """The seats that still have to answer: several, while they choose at once."""
        return [] if self.decision is None else [self.decision.player]

    def choose(self, index: Any) -> None:
        decision = self.decision
        if decision is None:
            raise UsageError("The game is over: there is nothing to choose.")
        values = decision.options.values
        try:
            self.answer = values[index if index >= 0 else len(values)]
        except (IndexError, TypeError):
            raise UsageError(f"Choose an index from 0 to {len(values) - 1}, not {index!r}.") from None
        waiting = self.frames
        name, arguments, _ = waiting[0]
        self.steps = 0
        # Most often the routine that asked simply asks again, so that case is spelled out here.
        try:
            paused = self.schema.routines[name](self, arguments)
        except Ending as ending:
            self.ending = ending.args[0]
            paused = False
        except (RuleFault, RecursionError) as error:
            raise self._recovered_from(error, waiting[1:]) from None
        if len(waiting) == 1:
            if not paused:
                self._finish()
        elif not paused:
            self.resume(waiting, 1)
        elif len(waiting) == 2:
            self.frames.append(waiting[1])
        else:
            self.frames += waiting[1:]
        self.history = (index, self.history)

    def play_out(self, seed: int, most: int) -> int:
        """Answers up to `most` decisions at random, under new dice, and gives how many it answered.

        Play doesn't pause at them, which is quicker than `choose`. There is no going back after a fault.
        """
        if self.decision is None or most < 1:
            return 0
        self.seed, self.chance, self.history = seed, None, None
        self.unasked = most - 1
        try:
            self.choose(self.generator().below(len(self.decision.options.values)))
            return most - self.unasked
        finally:
            self.unasked, self.history = 0, None

    def copy(self) -> Self:
        twin: Self = self.schema.new_state()
        twin.take(self)
        return twin

    def plain(self) -> "State":
        """The same position with all its parts in Python, to be read and not changed."""
        return self

    def run_rule(self, routine: str, seat: int) -> Any:
        return self.schema.routines[routine](self, (seat,))

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def view(self, player: int) -> dict[str, Any]:
        setup, schema = self.setup, self.schema
        places, teams = [0] * setup.players, self._listed(schema.teams_in_play_rule, EMPTY)
        if schema.teams_rule is not None and any(field.name == "team" for field in schema.hidden_fields):
            # That a team is out, or has nobody on it, would tell who is on which.
            teams = [thing for thing, about in enumerate(schema.things) if about.kind == "Team"]
        else:
            places = self._listed(schema.places_rule, places)
        self.steps = 0
        playing = self.seats_in_play() + teams
        view = view_of(self, self._seat(player), places, setup.first, setup.variants, playing)
        for thing in self._listed(schema.left_out_rule, EMPTY):
            view["things"].pop(schema.keys[thing], None)
        return view

    def sample(self, player: int, seed: int) -> Self:
        twin = self.copy()
        twin.seed = seed
        twin.chance = twin.log = twin.history = None
        twin.loaded_dice = EMPTY
        deal_afresh(twin, self._seat(player), self.players)
        twin.history = (twin.copy(),)
        return twin

    def story(self, player: int, start: int = 0) -> list[str]:
        """What has happened, as that player saw it. Empty unless started with `narrate=True`."""
        seat = self._seat(player)
        told = [note for note in self.log or () if note.sort == "told"]
        return [tell(self.schema, note, seat) for note in told[start:]]

    def begin(self, setup: GameSetup, seed: int) -> None:
        self.schema = schema = setup.schema
        self.setup = setup
        self.topology = schema.topologies[0]
        self.seed = seed
        self.decision = self.outcome = self.chance = self.history = None
        self.chance_source = self.observer = None
        self.log = [] if setup.narrate else None
        self.frames = self.loaded_dice = self.known = self.mix = EMPTY
        self.jumbles = self.picks = NO_ENTRIES
        self.jumbled_at = None
        self.ending = 0
        self.depth = self.steps = self.mixes = self.unasked = self.owned = 0
        self.asks_forced_choices = schema.asks_forced_choices
        self.place = schema.nowhere.copy()
        self.space = schema.own_spaces.copy()
        self.contents = schema.empty_places.copy()
        if schema.has_secrets:
            self.known = [EVERYONE] * schema.size
            self.mix = schema.nowhere.copy()
            self.shares_knowledge = False
        self.start_lasting_fields()
        self.start_fields()
        for place, pile in schema.stocked:
            self.put_all(list(pile.stock), place, False)

    def take(self, other: Any) -> None:
        """Becomes an independent copy of `other`."""
        raise NotImplementedError

    def take_table(self, other: "State") -> None:
        """The part of `take` that every game shares."""
        self.schema = other.schema
        self.setup = other.setup
        self.topology = other.topology
        self.seed = other.seed
        self.chance = None if other.chance is None else other.chance.copy()
        self.chance_source = self.observer = None
        self.decision = other.decision
        self.outcome = other.outcome
        self.log = None if other.log is None else other.log.copy()
        self.frames = other.frames
        self.loaded_dice = other.loaded_dice
        self.history = other.history
        self.ending = 0
        self.depth = other.depth
        self.steps = self.unasked = 0
        self.mixes = other.mixes
        self.asks_forced_choices = other.asks_forced_choices
        self.known = other.known
        self.mix = other.mix
        self.place = other.place
        self.space = other.space
        self.contents = other.contents
        if self.schema.moves_things:
            self.shares_knowledge = other.shares_knowledge = True
            self.place = self.place.copy()
            self.space = self.space.copy()
            self.contents = self.contents.copy()
            self.jumbles = NO_ENTRIES
            self.picks = other.picks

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
        self.topology = schema.topologies[0]
        self.start_fields()
        for place, pile in schema.stocked:
            if not pile.lasting:
                self.put_all([thing for thing in pile.stock if not self.place[thing]], place, False)

    def mark_boundary(self, scenario: int) -> None:
        """A campaign has cleared the table for this scenario. A save needs nothing from before here."""
        if self.observer is not None:
            self.observer.on_boundary(scenario)
        self.forget_past(scenario)
        self.note("boundary", "{title}", scenario)

    def forget_past(self, scenario: int) -> None:
        """For subclasses that record how secret values came about."""

    def sealing(self, starts: bool) -> None:
        """For the same subclasses: an `at once` loop starts or ends."""

    def resume(self, waiting: list[Frame], done: int = 0) -> None:
        """Runs the frames not yet `done`, innermost first, until one pauses again or the game ends."""
        while done < len(waiting):
            name, arguments, cleans_up = waiting[done]
            done += 1
            if self.ending and not cleans_up:
                continue
            try:
                if self.schema.routines[name](self, arguments):
                    if done < len(waiting):
                        self.frames += waiting[done:]
                    return
            except Ending as ending:
                self.ending = ending.args[0]
            except (RuleFault, RecursionError) as error:
                raise self._recovered_from(error, waiting[done:]) from None
        self._finish()

    def ask(
        self, choice: Choice, chooser: int, values: list[Any], details: tuple[Any, ...], frame: Frame
    ) -> bool:
        """True if play must pause, to go on from `frame`. A choice with one option answers itself."""
        count, is_single_step = len(values), False
        if self.observer is not None and self.observer.single_steps:
            is_single_step = True
            self.observer.on_ask((choice, chooser, values, details, frame))
        elif count == 1 and not self.asks_forced_choices:
            self.answer = values[0]
            return False
        elif count > _MOST_OPTIONS:
            raise RuleFault(f"A choice has at most {limits.OPTIONS:,} options; this has {count:,}.")
        elif self.unasked:
            self.unasked -= 1
            self.steps = 0
            self.answer = values[self.generator().below(count)]
            return False
        schema = self.schema
        # Every decision is made here. A constructor would double its cost.
        options = Options()
        options.schema = schema
        options.choice = choice
        options.values = values
        options.worded = None
        self.decision = decision = Decision()
        decision.options = options
        decision.details = details
        controller = self.controller[chooser]
        decision.for_team = not controller
        decision.player = seat = (controller or self.team) - schema.first_seat
        if seat >= self.setup.players and not is_single_step:
            raise RuleFault(f"Player {seat + 1} is asked to choose, but is not in this game.")
        self.frames = [frame]
        if self.log is not None and not is_single_step:
            close_segment(self, self.log)
        return True

    def player(self, number: int) -> int:
        if not 0 < number <= self.setup.players:
            raise RuleFault(f"There is no player {number} in a game of {self.setup.players}.")
        return self.setup.seats[number - 1]

    def where(self, thing: int) -> int:
        """An `after` rule finds a thing that has just left play where it last stood."""
        recall = self.schema.last_space_rule
        if not self.space[thing] and recall is not None and (space := cast(int, recall(self, (0, thing)))):
            return space
        return super().where(thing)

    def if_possible(self, reading: Callable[[], list[T]]) -> list[T]:
        depth = self.depth
        try:
            return reading()
        except Runaway:
            raise
        except RuleFault:
            self.depth = depth
            return []

    def lay_out(self, contents: list[list[int]]) -> None:
        """Puts every thing back where it lay. What has been seen meanwhile stays known."""
        places = {thing: place for place, things in enumerate(contents) for thing in things}
        for thing in range(1, self.schema.first_space):
            if self.place[thing] != places.get(thing, 0):
                self.put(thing, places.get(thing, 0), False)
        self.contents = contents.copy()

    def seats_in_play(self) -> list[int]:
        return self._listed(self.schema.seats_rule, self.setup.seats)

    def sides(self) -> list[int]:
        """For each seat its team, or with none the seat itself. That may be a secret."""
        return self._listed(self.schema.teams_rule, self.setup.seats)

    def _listed(self, rule: Callable[[Any, Any], object] | None, otherwise: list[int]) -> list[int]:
        return otherwise if rule is None else cast(list[int], rule(self, ()))

    def score_of(self, seat: int) -> int:
        rule = self.schema.score_rule
        return self.score[seat] if rule is None else cast(int, rule(self, (seat,)))

    def is_idle(self) -> bool:
        return self.decision is None

    def is_choosing(self, player: int) -> bool:
        return self.decision is not None and self.setup.seats[self.decision.player] == player

    def pause(self, routine: str, arguments: tuple[Any, ...], cleans_up: bool = False) -> bool:
        self.frames.append((routine, arguments, cleans_up))
        return True

    def carry_out(self, effect: Effect, actor: int) -> bool:
        return bool(self.schema.routines[effect[0]](self, (actor, *effect[1])))

    def go_on_ending(self) -> None:
        """Passes an `end` from a resumed inner routine to the one that cleans up after it."""
        actions = self.ending
        if actions:
            self.ending = 0
            raise Ending(actions)

    def entry(self, table: dict[tuple[Any, ...], T], key: tuple[Any, ...], wanted: str) -> T:
        if key not in table:
            gaps = zip(shapes_in(wanted), key, strict=False)
            named = [
                self.schema.things[each].name
                for shape, value in gaps
                for each in things_in(shape, value)
                if each
            ]
            message = f"The table has no row that gives {fill(self.schema, wanted, key)}."
            raise RuleFault(message, things=tuple(named))
        return table[key]

    def note(self, sort: str, template: str, *values: Any) -> None:
        if self.log is not None:
            note = note_of(self, sort, template, values)
            if self.observer is not None:
                self.observer.on_note(note)
            self.log.append(note)

    def _finish(self) -> None:
        schema, seats = self.schema, self.setup.seats
        self.ending = self.depth = 0
        staying = sides = seats
        ranks = extras = EMPTY
        try:
            if schema.score_rule is None:
                scores = self.score[seats[0] : seats[-1] + 1]
            else:
                scores = [self.score_of(seat) for seat in seats]
            if self.log is not None:
                close_segment(self, self.log)
            self.decision = None
            self.frames = EMPTY
            winners = cast(list[int], schema.winners_rule(self, ()))
            if schema.ranks_rule is not None:
                ranks = self._listed(schema.ranks_rule, EMPTY)
                extras, sides = self._listed(schema.team_scores_rule, EMPTY), self.sides()
            elif len(seats) > 2:
                staying = self.seats_in_play()
        except RuleFault as error:
            raise self._recovered_from(error, []) from None
        self.outcome = outcome_of(schema, self.verdict, scores, winners, staying, ranks, extras, sides)

    def _recovered_from(self, error: RuleFault | RecursionError, waiting: list[Frame]) -> RuleFault:
        """Replays the game up to its last decision, so that play never pays for a copy."""
        fault = located(error, self.setup.source_map, self.log, waiting)
        link = self.history
        while link is not None and len(link) == 2:
            link = link[1]
        if self.history is not None and link is not None:
            self.take(self.setup.replayed(self.seed, self.history))
        return fault

    def _seat(self, player: int) -> int:
        if player not in range(self.setup.players) and player != SPECTATOR:
            raise UsageError(f"This game has seats 0 to {self.setup.players - 1}, not {player!r}.")
        return player

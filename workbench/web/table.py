"""All that the browser table holds: the rules, a session and any sandbox. It needs no server or thread."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from attrs import evolve

from rulewright.compiler.api.files import DISK, Storage
from rulewright.compiler.api.games import (
    SaveError,
    SaveFile,
    dumps,
    game_for,
    record_in,
    resume_exactly,
    rules_of,
    sources_of,
)
from rulewright.dsl.diagnostics import Diagnostic
from rulewright.runtime import Game, RuleFault, State, UsageError
from rulewright.runtime.at_once import EarlyAnswer
from rulewright.runtime.pieces import SPECTATOR

from ..session.autosave import Autosave, keep_original
from ..session.errors import Refused
from ..session.reloading import reloaded
from ..session.session import Session, fresh_seed
from ..session.shared import SharedSession
from ..session.snapshots import Snapshots
from ..tools.check.diagnose import fault_diagnostic
from .gestures.plain import plain_answer
from .live_rules import LiveRules
from .sandbox import Sandbox
from .save_list import SaveList
from .sharing import Sharing
from .visitor import HOST, Visitor


class WebTable:
    """`turn` changes whenever a click could come to mean something else; `revision` grows at any change."""

    def __init__(self, rules: LiveRules, named_save: Path | None = None, storage: Storage = DISK) -> None:
        self.rules, self.named_save, self.storage = rules, named_save, storage
        self.saves = SaveList(named_save, storage)
        self.sharing: Sharing | None = None
        self.session: Session | None = None
        # False for a save that was resumed under its own rules.
        self._follows_edits = True
        # The hint that each visitor is waiting for. A search stops once it is no longer here.
        self.hints: dict[Visitor, object] = {}
        self.sandbox: Sandbox | None = None
        self.autosave = Autosave()
        self.notice = ""
        self.faults: tuple[Diagnostic, ...] = ()
        self.is_compiling = False
        self.on_change: Callable[[], None] = lambda: None
        self.plain_answer: Callable[[State], int | None] = plain_answer
        # The seats that want no plain answers given for them. None stands for all who share one screen.
        self.asking_everything: set[int | None] = set()
        self.revision = 0
        # Random, so that a tab left open from an earlier server never matches.
        self.id = self.turn = self.story_id = secrets.token_hex(8)

    @property
    def game(self) -> Game:
        if self.rules.game is None:
            raise Refused("The rules have mistakes. Mend them, and the table will open.")
        return self.rules.game

    @property
    def playing(self) -> Session:
        """The game that the page shows."""
        session = self.sandbox.session if self.sandbox else self.session
        if session is None:
            raise Refused("No game is being played.")
        return session

    @property
    def arranging(self) -> Sandbox:
        if self.sandbox is None or self.sandbox.session is not None:
            raise Refused("The sandbox is not being arranged.")
        return self.sandbox

    @property
    def shared(self) -> SharedSession | None:
        return self.session if isinstance(self.session, SharedSession) else None

    def seat_of(self, visitor: Visitor) -> int:
        """At a shared table."""
        return self.sharing.seat_of(visitor, self.shared) if self.sharing else SPECTATOR

    def in_sight(self, visitor: Visitor) -> tuple[State, int]:
        """The state on the page, and the seat that is looking at it, which may be `SPECTATOR`."""
        if self.shared and not (self.sandbox and visitor.is_host):
            seat = self.seat_of(visitor)
            return self.shared.shown_to(seat), seat
        if self.sandbox and self.sandbox.session is None:
            return self.sandbox.state, self.sandbox.viewer
        if self.playing.is_hidden:
            raise Refused("The table is hidden.")
        return self.playing.shown, self.playing.onlooker

    def at_decision_of(self, visitor: Visitor) -> tuple[State, int]:
        """As `in_sight`, for a request that only the seat which is asked may make."""
        state, seat = self.in_sight(visitor)
        if state.decision is None or state.decision.player != seat:
            raise Refused("It is not your turn to choose.")
        return state, seat

    def share(self, sharing: Sharing) -> None:
        """Goes on with the game that these links were last used for, unless another save was named."""
        self.sharing, kept = sharing, sharing.kept
        self.asking_everything = {*kept.asking_everything}
        if kept.save and self.named_save is None and self.storage.status(Path(kept.save)).exists:
            try:
                source = SaveFile(Path(kept.save), self.storage)
                self._resume(source, [seat.bot for seat in source.read().seats], migrate=False)
            except (Refused, SaveError, UsageError) as error:
                self.notice = f"The last game can't go on. {error}"
        self.next_turn(is_new_story=True)

    def touch(self) -> None:
        self.revision += 1
        if self.sharing:
            self._update_sharing(self.sharing)
        self.on_change()

    def next_turn(self, is_new_story: bool = False) -> None:
        """A new `story_id` tells the page not to animate the story so far."""
        self.turn = secrets.token_hex(8)
        if is_new_story:
            self.story_id = self.turn
        self.notice = self.autosave.take_news() or self.notice
        self.touch()

    def start(self, scenario: str, seating: list[str], variants: list[str], seed: str) -> None:
        seed = seed.strip()
        if seed and not (seed.isascii() and seed.isdigit() and len(seed) < 16):
            raise Refused("A seed is a whole number of up to 15 digits.")
        self.rules.require_passed()
        number = int(seed) if seed else fresh_seed()
        with showing_faults(self.game):
            state = self.game.start(number, scenario, len(seating), variants=variants, narrate=True)
        self._begin(self.game, state, seating, None, [])
        self.playing.answer_plainly()
        # Otherwise a game is saved from its first answer, so that a false start leaves no file.
        if self.sharing or state.outcome:
            self.playing.save()

    def resume(self, file: str, seating: list[str], migrate: bool) -> None:
        """With `migrate`, a save under other rules moves to the current ones."""
        self._resume(SaveFile(self.saves.path_of(self.game, file), self.storage), seating, migrate)

    def delete_save(self, file: str) -> None:
        """If it is the game on the table, that goes too."""
        path = self.saves.delete(self.game, file)
        if self.autosave.file is not None and self.autosave.file.path == path:
            self._put_on_table(None, Autosave())
            self.next_turn(is_new_story=True)

    def _resume(self, source: SaveFile, seating: list[str], migrate: bool) -> None:
        record, game, notice = source.read(), self.game, ""
        early = record.early
        if record.rules == rules_of(game.origin):
            state = resume_exactly(record, game, narrate=True).state
        elif migrate:
            self.rules.require_passed()
            found = reloaded(record, game)
            early = early if found.is_same_table else []
            state, notice = found.state, f"{found.account} The save as it was is {keep_original(source)}."
        else:
            game = game_for(record.rules, traced=True)
            state = resume_exactly(record, game, narrate=True).state
            notice = "This game keeps the rules that it was saved with, so edits won't reach it."
        self._begin(game, state, seating, source, early)
        self.notice = notice
        # A shared table restarts from the save; and an older save doesn't say that it is finished.
        if self.sharing or bool(state.outcome) != record.is_over:
            self.playing.save()

    def choose(self, visitor: Visitor, option: int, then: Sequence[str] = ()) -> None:
        if self.sharing is None or self.shared is None or self.sandbox:
            with showing_faults(self.playing.game):
                return self.playing.choose(option, then)
        self.sharing.require_no_proposal()
        try:
            with showing_faults(self.shared.game):
                self.shared.choose_as(self.seat_of(visitor), option, then)
        except Refused as refusal:
            if refusal.problems:
                self._note_faults(refusal.problems)
                self.touch()
            raise Refused(str(refusal)) from None

    def asks_everything(self, visitor: Visitor) -> bool:
        return (self.seat_of(visitor) if self.sharing else None) in self.asking_everything

    def ask_everything(self, visitor: Visitor, on: bool) -> None:
        seat = self.seat_of(visitor) if self.sharing else None
        if seat == SPECTATOR:
            raise Refused("Only a player is asked anything.")
        (self.asking_everything.add if on else self.asking_everything.discard)(seat)

    def undo(self, visitor: Visitor) -> None:
        if self.sandbox and self.sandbox.session is None:
            self.sandbox.undo()
        elif self.sharing and self.shared and not self.sandbox:
            self.sharing.propose(self.shared, self.shared.undoing(self.seat_of(visitor)))
        else:
            is_everybody_looking = self.playing.onlooker == SPECTATOR
            self.playing.undo()
            if is_everybody_looking:
                self.playing.hand_over()

    def reconsider(self, visitor: Visitor) -> None:
        if self.sharing and self.shared and not self.sandbox:
            self.sharing.propose(self.shared, self.shared.reconsidering(self.seat_of(visitor)))
        else:
            self.playing.reconsider()

    def bot_move(self) -> Callable[[], int] | None:
        """The game waits while the sandbox is open, or an undo awaits consent."""
        is_paused = self.sandbox or (self.sharing and self.sharing.proposal)
        return self.session.bot_move() if self.session and not is_paused else None

    def finish_bot_move(self, turn: str, answer: Callable[[], int]) -> None:
        """`answer` gives or raises the result of the `bot_move` that was begun on that turn."""
        if turn == self.turn:
            try:
                with showing_faults(self.playing.game):
                    self.playing.choose_for_bot(answer())
            except Refused as refusal:
                self.playing.stop_bots()
                self._note_faults(refusal.problems)
            self.next_turn()

    def open_sandbox(self) -> None:
        """From the game on the table; or from the sandbox's own game, back to its arranged position."""
        if self.sandbox is None:
            state, seat = self.in_sight(HOST)
            if self.sharing:
                self.sharing.require_no_proposal()
                # An example names its seed, from which the host could work out the others' secrets.
                state = state.copy()
                state.seed = fresh_seed()
            self.sandbox = Sandbox(self.playing.game, state, seat)
        self.sandbox.session = None

    def close_sandbox(self) -> None:
        self.sandbox = None

    def reload(self, game: Game) -> None:
        """Moves to edited rules. A game that can't follow them goes on under its own."""
        old, self.rules.game = self.rules.game, game
        self.notice, self.faults = "The rules were reloaded.", ()
        try:
            if self.session is not None and self._follows_edits:
                self._move(self.session, game)
            elif self.session is not None:
                self.notice = "A new game gets the edited rules. This one keeps those that it was saved with."
            if self.sandbox is not None and self.sandbox.game is old:
                self.sandbox.move_to(game)
        except SaveError as error:
            self.notice = f"{error} So this game keeps the rules that it had. A new game gets the new ones."
        except Refused as refusal:
            self.notice, self.faults = str(refusal), refusal.problems
        self.next_turn(is_new_story=True)

    def _begin(
        self, game: Game, state: State, seating: list[str], file: SaveFile | None, early: list[EarlyAnswer]
    ) -> None:
        autosave = Autosave(file, self.storage, at_once=True)
        sort = SharedSession if self.sharing else Session
        session = sort(game, state, seating, autosave, Snapshots(), early=early)
        session.plain_answer = self._plain_answer
        self._put_on_table(session, autosave)
        self._follows_edits = game is self.game

    def _put_on_table(self, session: Session | None, autosave: Autosave) -> None:
        self.session, self.autosave, self.sandbox = session, autosave, None
        if self.sharing:
            self.sharing.proposal = None

    def _update_sharing(self, sharing: Sharing) -> None:
        if self.notice:
            sharing.feeds[HOST].tell(self.notice)
            self.notice = ""
        if self.rules.game is not None:
            sharing.kept.save = str(self.autosave.file.path) if self.autosave.file else ""
        sharing.kept.asking_everything = sorted(seat for seat in self.asking_everything if seat is not None)
        sharing.write()

    def _note_faults(self, faults: tuple[Diagnostic, ...]) -> None:
        if self.sharing and self.playing.game.schema.hides_anything:
            message = (
                "This line failed. How is not told while the table is shared, since that may be a secret."
            )
            faults = tuple(evolve(each, message=message, related=()) for each in faults)
        self.faults = faults

    def _plain_answer(self, state: State) -> int | None:
        is_wanted = state.decision and self.asking_everything.isdisjoint({None, state.decision.player})
        return self.plain_answer(state) if is_wanted else None

    def _move(self, session: Session, game: Game) -> None:
        found, file = reloaded(record_in(dumps(session.state)), game, session.game), self.autosave.file
        self.notice = "The rules were reloaded, and the game goes on from the same position."
        if not found.is_same_table:
            self.notice = f"The rules were reloaded. {found.account}"
            if file is not None and self.storage.status(file.path).exists:
                self.notice += " The game as it was is among your saves."
                self.autosave.file = None
        self.session = session.moved_to(game, found.state, found.is_same_table)
        if self.sharing:
            self.sharing.proposal = None
            self.sharing.tell_guests("The host has changed the rules.")
        if self.autosave.file is not None or self.sharing:
            self.session.save()


@contextmanager
def showing_faults(game: Game) -> Iterator[None]:
    try:
        yield
    except RuleFault as fault:
        problem = fault_diagnostic(fault, sources_of(game))
        raise Refused("A rule failed, so the game is as it was.", [problem]) from None

"""All that the browser table holds: the rules, a session and any sandbox. It needs no server or thread."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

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
from rulewright.runtime import Game, RuleFault, State
from rulewright.runtime.at_once import EarlyAnswer

from ..session.autosave import Autosave, keep_original
from ..session.errors import Refused
from ..session.reloading import reloaded
from ..session.session import Session, fresh_seed
from ..session.snapshots import Snapshots
from ..tools.check.diagnose import fault_diagnostic
from .gestures.plain import plain_answer
from .live_rules import LiveRules
from .sandbox import Sandbox
from .save_list import saves_of
from .visitor import HOST, Visitor


class WebTable:
    """`turn` changes whenever a click could come to mean something else; `revision` grows at any change."""

    def __init__(self, rules: LiveRules, named_save: Path | None = None, storage: Storage = DISK) -> None:
        self.rules, self.named_save, self.storage = rules, named_save, storage
        self.session: Session | None = None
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

    def in_sight(self, visitor: Visitor) -> tuple[State, int]:
        """The state on the page, and the seat that is looking at it."""
        if self.sandbox and self.sandbox.session is None:
            return self.sandbox.state, self.sandbox.viewer
        if self.playing.is_hidden:
            raise Refused("The table is hidden.")
        return self.playing.shown, self.playing.viewer

    def touch(self) -> None:
        self.revision += 1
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

    def resume(self, file: str, seating: list[str], migrate: bool) -> None:
        """With `migrate`, a save under other rules moves to the current ones."""
        if all(each["file"] != file for each in saves_of(self.game, self.named_save, self.storage)):
            raise Refused("That save is no longer there.")
        source, game, notice = SaveFile(Path(file), self.storage), self.game, ""
        record = source.read()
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

    def choose(self, option: int, then: Sequence[str] = ()) -> None:
        with showing_faults(self.playing.game):
            self.playing.choose(option, then)

    def ask_everything(self, visitor: Visitor, on: bool) -> None:
        (self.asking_everything.add if on else self.asking_everything.discard)(visitor.seat)

    def undo(self) -> None:
        (self.sandbox if self.sandbox and self.sandbox.session is None else self.playing).undo()

    def bot_move(self) -> Callable[[], int] | None:
        """The game waits while the sandbox is open."""
        return self.session.bot_move() if self.session and not self.sandbox else None

    def finish_bot_move(self, turn: str, answer: Callable[[], int]) -> None:
        """`answer` gives or raises the result of the `bot_move` that was begun on that turn."""
        if turn == self.turn:
            try:
                with showing_faults(self.playing.game):
                    self.playing.choose_for_bot(answer())
            except Refused as refusal:
                self.playing.stop_bots()
                self.faults = refusal.problems
            self.next_turn()

    def open_sandbox(self) -> None:
        """From the game on the table; or from the sandbox's own game, back to its arranged position."""
        if self.sandbox is None:
            self.sandbox = Sandbox(self.playing.game, *self.in_sight(HOST))
        self.sandbox.session = None

    def close_sandbox(self) -> None:
        self.sandbox = None

    def reload(self, game: Game) -> None:
        """Moves to edited rules. A game that can't follow them goes on under its own."""
        old, self.rules.game = self.rules.game, game
        self.notice, self.faults = "The rules were reloaded.", ()
        try:
            if self.session is not None and self.session.game is old:
                self._move(self.session, game)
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
        self.session = Session(game, state, seating, autosave, Snapshots(), early=early)
        self.session.plain_answer = self._plain_answer
        self.autosave, self.sandbox = autosave, None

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
        if self.autosave.file is not None:
            self.session.save()


@contextmanager
def showing_faults(game: Game) -> Iterator[None]:
    try:
        yield
    except RuleFault as fault:
        problem = fault_diagnostic(fault, sources_of(game))
        raise Refused("A rule failed, so the game is as it was.", [problem]) from None

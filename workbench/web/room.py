"""All that one server holds, and the things that can be done to it. Callers hold `lock`."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from rulewright.compiler import SaveError
from rulewright.compiler.saves import dumps, sources_of
from rulewright.compiler.saves.files import SaveFile
from rulewright.compiler.saves.record import record_in
from rulewright.compiler.saves.resuming import exactly
from rulewright.compiler.saves.rules import game_for, rules_of
from rulewright.dsl.diagnostics import Diagnostic
from rulewright.runtime import Game, RuleFault, State

from ..bots import bot_named
from ..session.autosave import keep_in, keep_original, own_file
from ..tools.check.diagnose import fault_diagnostic
from .carrying import carried
from .match import Match
from .refusals import Refused, Stale
from .rulebook import Rulebook
from .sandbox import Sandbox
from .shelf import saves_of

_FRESH_SEEDS = 1_000_000_000


class Room:
    """`turn` changes whenever a click could come to mean something else; `revision` at any change."""

    def __init__(self, rulebook: Rulebook, named_save: Path | None = None) -> None:
        self.lock = RLock()
        self.rulebook, self.named_save = rulebook, named_save
        self.match: Match | None = None
        self.sandbox: Sandbox | None = None
        self.save_file: SaveFile | None = None
        self.save_trouble = ""
        self.notice = ""
        self.faults: tuple[Diagnostic, ...] = ()
        self.is_compiling = False
        # Random, so that a tab left open from an earlier server never matches.
        self.turn = self.revision = self.story_id = secrets.token_hex(8)

    @property
    def game(self) -> Game:
        if self.rulebook.game is None:
            raise Refused("The rules have mistakes. Mend them, and the table will open.")
        return self.rulebook.game

    @property
    def playing(self) -> Match:
        """The game that the page shows."""
        match = self.sandbox.match if self.sandbox else self.match
        if match is None:
            raise Refused("No game is being played.")
        return match

    @property
    def arranging(self) -> Sandbox:
        if self.sandbox is None or self.sandbox.match is not None:
            raise Refused("The sandbox is not being arranged.")
        return self.sandbox

    def in_sight(self) -> tuple[State, int]:
        """The state on the page, and the seat that is looking at it."""
        if self.sandbox and self.sandbox.match is None:
            return self.sandbox.state, self.sandbox.viewer
        if self.playing.is_curtained:
            raise Refused("The table is hidden.")
        return self.playing.shown, self.playing.viewer

    def require_turn(self, turn: str) -> None:
        if turn != self.turn:
            raise Stale

    def touch(self) -> None:
        self.revision = secrets.token_hex(8)

    def move_on(self, is_new_story: bool = False) -> None:
        """A new `story_id` tells the page not to act out the story so far."""
        self.touch()
        self.turn = self.revision
        if is_new_story:
            self.story_id = self.revision

    def start(self, scenario: str, seating: list[str], variants: list[str], seed: int | None) -> None:
        self.rulebook.require_passed()
        seed = secrets.randbelow(_FRESH_SEEDS) if seed is None else seed
        with self.showing_faults(self.game):
            state = self.game.start(seed, scenario, len(seating), variants=variants, narrate=True)
        self._sit_down(self.game, state, seating, None)

    def resume(self, file: str, seating: list[str], to_current_rules: bool) -> None:
        if all(each["file"] != file for each in saves_of(self.game, self.named_save)):
            raise Refused("That save is no longer there.")
        source, game, notice = SaveFile(Path(file)), self.game, ""
        record = source.read()
        if record.rules == rules_of(game.origin):
            state = exactly(record, game, narrate=True).state
        elif to_current_rules:
            self.rulebook.require_passed()
            found = carried(record, game)
            state, notice = (
                found.state,
                f"{found.account} The save as it was is {keep_original(source.path)}.",
            )
        else:
            game = game_for(record.rules, traced=True)
            state = exactly(record, game, narrate=True).state
            notice = "This game keeps the rules that it was saved with, so edits won't reach it."
        self._sit_down(game, state, seating, source)
        self.notice = notice

    def choose(self, index: int) -> None:
        with self.showing_faults(self.playing.game):
            self.playing.choose(index)
        self.keep()

    def undo(self) -> None:
        (self.sandbox if self.sandbox and self.sandbox.match is None else self.playing).undo()
        self.keep()

    def open_sandbox(self) -> None:
        """From the game on the table; or from the sandbox's own game, back to its arranged position."""
        if self.sandbox is None:
            self.sandbox = Sandbox(self.playing.game, *self.in_sight())
        self.sandbox.match = None

    def close_sandbox(self) -> None:
        self.sandbox = None

    def take_up(self, game: Game) -> None:
        """The rules have been edited. A game that can't follow them goes on under its own."""
        old, self.rulebook.game = self.rulebook.game, game
        self.notice, self.faults = "The rules were reloaded.", ()
        try:
            if self.match is not None and self.match.game is old:
                self._carry(self.match, game)
            if self.sandbox is not None and self.sandbox.game is old:
                self.sandbox.move_to(game)
        except SaveError as error:
            self.notice = f"{error} So this game keeps the rules that it had. A new game gets the new ones."
        except Refused as refusal:
            self.notice, self.faults = str(refusal), refusal.problems
        self.move_on(is_new_story=True)

    def keep(self) -> None:
        """A failure never stops the game; the next answer tries again."""
        if self.match is None or self.sandbox is not None:
            return
        try:
            # Not named after the seed, from which the page could work out every secret.
            self.save_file = self.save_file or own_file(self.match.state, time.strftime("%Y-%m-%d-%H%M"))
            self.save_file, news = keep_in(self.save_file, self.match.state)
            self.notice, self.save_trouble = news or self.notice, ""
        except (SaveError, OSError) as error:
            self.save_trouble = str(error)

    @contextmanager
    def showing_faults(self, game: Game) -> Iterator[None]:
        try:
            yield
        except RuleFault as fault:
            problem = fault_diagnostic(fault, sources_of(game))
            raise Refused("A rule failed, so the game is as it was.", [problem]) from None

    def _sit_down(self, game: Game, state: State, seating: list[str], file: SaveFile | None) -> None:
        if len(seating) != state.players:
            raise Refused(f"This game has {state.players} seats.")
        for bot in filter(None, seating):
            bot_named(bot)
        self.match, self.sandbox = Match(game, state, seating), None
        self.save_file, self.save_trouble = file, ""

    def _carry(self, match: Match, game: Game) -> None:
        found = carried(record_in(dumps(match.state)), game, match.game)
        self.notice = "The rules were reloaded, and the game goes on from the same position."
        if not found.is_same_table:
            self.notice = f"The rules were reloaded. {found.account}"
            if self.save_file is not None and self.save_file.path.exists():
                self.notice += " The game as it was is among your saves."
                self.save_file = None
        self.match = Match(game, found.state, match.seating)
        self.match.keep_seat(match)
        if self.save_file is not None:
            self.keep()

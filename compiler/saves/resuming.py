"""Opens a save under its own rules, or under others, and says what became of the game."""

from collections.abc import Sequence
from typing import Literal

from attrs import frozen

from rulewright.runtime import Game, RuleFault, State, UsageError
from rulewright.runtime.state import GameSetup

from .journal import replay_journal
from .migrate import moved
from .record import Journal, Record, SaveError
from .replay import Diverged, Replay
from .rules import game_for, rules_of

_MOST_LISTED = 5


@frozen
class Resumed:
    game: Game
    state: State
    how: Literal["exact", "replayed", "restarted"]
    account: str
    early: Sequence[tuple[int, str]] = ()


def resumed(record: Record, game: Game | None, narrate: bool, own: Game | None = None) -> Resumed:
    """`own` has the save's own rules, and spares compiling them."""
    if game is None:
        return resume_exactly(record, game_for(record.rules), narrate)
    if game.title != record.game:
        raise SaveError(f"This is a save of {record.game}, not of {game.title}.")
    rules, setup, seed = rules_of(game.origin), _setup(record, game, narrate), int(record.seed)
    try:
        if rules == record.rules:
            return resume_exactly(record, game, narrate)
        old = resume_exactly(record, own or game_for(record.rules), narrate=False).state.setup
    except SaveError:
        return _restarted(record, game, setup, "The save no longer plays under its own rules.")
    gone = sorted({pack.name for pack in record.rules.packs} - {pack.name for pack in rules.packs})
    without = f" The current rules are without the pack {_listed(gone)}." if gone else ""
    try:
        replay = moved(old, setup, seed, Journal(record.boundary, record.steps))
        state = replay_journal(setup, seed, replay.journal(), to_play=True).settled()
    except (Diverged, RuleFault) as error:
        return _restarted(record, game, setup, f"Under the current rules, {error}.{without}")
    account = "The game has moved to the current rules. Its choices and dice lead to the same table."
    return Resumed(game, state, "replayed", account + without + _left_behind(replay), record.early)


def resume_exactly(record: Record, game: Game, narrate: bool) -> Resumed:
    """`game` has the save's own rules."""
    setup, journal = _setup(record, game, narrate), Journal(record.boundary, record.steps)
    try:
        replay = replay_journal(setup, int(record.seed), journal, to_play=True, checking=True)
        if replay.names.digest(replay.state) != record.digest:
            raise Diverged("the table is different at the end")
        return Resumed(game, replay.settled(), "exact", "The game goes on where it was saved.", record.early)
    except SaveError:
        raise
    except Exception as error:
        # Not only `Diverged` and faults: the library in a save may break what the runtime relies on.
        raise SaveError(f"This save doesn't replay under its own rules: {error}.") from error


def _restarted(record: Record, game: Game, setup: GameSetup, why: str) -> Resumed:
    replay = Replay(setup, int(record.seed), merges=True, narrate=setup.narrate)
    name = record.boundary.next if record.boundary else record.scenario
    try:
        replay.open(record.boundary)
        state = replay.settled()
    except RuleFault as fault:
        raise SaveError(f'{why} Nor can "{name}" start again: {fault}') from None
    kept = ", with the campaign as it stood before it" if record.boundary else ""
    account = f'{why} So "{name}" starts again under the current rules{kept}.'
    return Resumed(game, state, "restarted", account + _left_behind(replay))


def _setup(record: Record, game: Game, narrate: bool) -> GameSetup:
    try:
        return game.setup(record.scenario, record.players, record.variants, narrate)
    except UsageError as error:
        raise SaveError(f"This save doesn't fit the rules. {error}") from None


def _left_behind(replay: Replay) -> str:
    left = replay.restored.lost + replay.restored.unused if replay.restored else []
    return f" The current rules have no place for {_listed(left)}." if left else ""


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")

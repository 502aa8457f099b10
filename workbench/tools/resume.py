"""Opens a save for `play --resume`: under its own rules, or moved to the current ones."""

from rulewright.compiler.api.files import read_sources
from rulewright.compiler.api.games import (
    Resumed,
    SaveError,
    SaveFile,
    game_for,
    load_sources,
    resume_exactly,
    resume_from,
    rules_in,
)
from rulewright.dsl.diagnostics import RulesError
from rulewright.runtime import UsageError

from .check.cached_check import validated


def open_save(file: SaveFile, game: str | None, packs: list[str], current_rules: bool) -> tuple[Resumed, str]:
    """The game, and a sentence for the players about how it was resumed."""
    if game is None or current_rules:
        current = load_sources(validated(read_sources(game, packs))) if game else None
        found = resume_from(file, current, narrate=True)
        return found, found.account
    path, record = file.path, file.read()
    try:
        sources = read_sources(game, packs)
        current = load_sources(sources)
    except RulesError:
        # A mistake in today's rules must not keep anyone from yesterday's game.
        current = None
    if current is not None and current.title != record.game:
        raise UsageError(f"{path} is a save of {record.game}, not of {current.title}.")
    try:
        if current is not None and rules_in(sources) == record.rules:
            found = resume_exactly(record, current, narrate=True)
            return found, found.account
        found = resume_exactly(record, game_for(record.rules), narrate=True)
    except SaveError as error:
        hint = "With --current-rules, its scenario can start again."
        raise SaveError(f"{path}: {error}\n{hint}") from None
    changed = "The rules or packs have changed since, but it keeps its own; --current-rules would move it."
    return found, f"{found.account} {changed}"

"""Finds what is wrong with a game before anyone plays it."""

from collections.abc import Iterator

from rulewright.compiler.loading import load_sources
from rulewright.compiler.sources import Sources
from rulewright.dsl.diagnostics import Diagnostic, Place, RulesError
from rulewright.runtime import Game, RuleFault

from .examples import broken_checks, set_up

_SEED = 1


def check_game(sources: Sources) -> list[Diagnostic]:
    """Mistakes in the text; if there are none, faults in each setup and `require` checks that fail."""
    try:
        game = load_sources(sources, with_examples=True)
        # A scenario that only examples use need not be fit to play.
        playable = load_sources(sources).scenarios
    except RulesError as error:
        return list(error.diagnostics)
    found: dict[tuple[str, str, Place], dict[tuple[str, str], list[int]]] = {}
    for scenario in playable:
        if game.scenario_number(scenario) in game.schema.campaigns:
            continue
        for players in game.players:
            for code, message, place, detail in _troubles(game, sources, scenario, players):
                found.setdefault((code, message, place), {}).setdefault((scenario, detail), []).append(
                    players
                )
    return [
        Diagnostic(code, message, place, "\n".join(_occasion(*key, counts) for key, counts in cases.items()))
        for (code, message, place), cases in found.items()
    ]


def fault_diagnostic(fault: RuleFault, sources: Sources) -> Diagnostic:
    message = f"In {fault.rule}: {fault.message}" if fault.rule else fault.message
    return Diagnostic("fault", message, _place(sources, fault.file, fault.line, fault.column))


def _troubles(
    game: Game, sources: Sources, scenario: str, players: int
) -> Iterator[tuple[str, str, Place, str]]:
    try:
        for check, detail in broken_checks(set_up(game, scenario, players, _SEED), "require"):
            path = game.source_map.paths.get(check.file, check.file)
            yield "require", check.message, _place(sources, path, check.line, 1), detail
    except RuleFault as fault:
        diagnostic = fault_diagnostic(fault, sources)
        yield diagnostic.code, diagnostic.message, diagnostic.place, ""


def _occasion(scenario: str, detail: str, counts: list[int]) -> str:
    players = f"{', '.join(map(str, counts))} player{'' if counts == [1] else 's'}"
    return f'Setting up "{scenario}" for {players}{f": {detail}" if detail else "."}'


def _place(sources: Sources, path: str, line: int, column: int) -> Place:
    """The rest of that line, or the top of the game for a fault that has no line."""
    source = next((file for file in sources.files() if file.path == path), None)
    if source is None:
        source, line, column = sources.game.rules[0], 1, 1
    text = source.line(line)
    return Place(source.path, line, column, max(1, len(text.rstrip()) - column + 1), text)

"""Finds what is wrong with a game before anyone plays it."""

from collections.abc import Iterator

from rulewright.compiler.reviewing import review
from rulewright.compiler.sources import Sources
from rulewright.dsl.diagnostics import Diagnostic, Place
from rulewright.runtime import Game, RuleFault

from .examples import broken_checks, set_up

_SEED = 1


def check_game(sources: Sources) -> list[Diagnostic]:
    """Mistakes in the text; if there are none, warnings, faults in setups and failed `require` checks."""
    reviewed = review(sources)
    if reviewed.setups is None:
        return reviewed.diagnostics
    game = reviewed.setups.as_game("rulewright_setups", {file.name: file.path for file in sources.files()})
    found: dict[tuple[str, str, Place], dict[tuple[str, str], list[int]]] = {}
    for scenario in game.scenarios:
        if game.scenario_number(scenario) in game.schema.campaigns:
            continue
        for players in game.players:
            for code, message, place, detail in _troubles(game, sources, scenario, players):
                found.setdefault((code, message, place), {}).setdefault((scenario, detail), []).append(
                    players
                )
    return reviewed.diagnostics + [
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

"""Collects the compiler's diagnostics, then sets up every scenario to find faults and failed `require`s."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from attrs import evolve

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import digest
from rulewright.compiler.api.rules import Wired, compiling_again, has_choices, review, try_setups
from rulewright.dsl.diagnostics import Diagnostic, Place, Related
from rulewright.dsl.source import Span
from rulewright.runtime import Game, RuleFault

from .blame import Blame
from .conditions import broken_checks
from .false_starts import false_start
from .setups import set_up, single_scenarios

_SEED = 1
_SUSPECT = "This change may be the cause."
_MOST_OCCASIONS = 3

# For each scenario, the numbers of players with which something goes wrong.
Cases = dict[str, list[int]]


def check_game(sources: Sources) -> list[Diagnostic]:
    """Mistakes in the text; if there are none, warnings, faults in setups and failed `require` checks."""
    with compiling_again(sources, "check"):
        return _check(sources)


def _check(sources: Sources) -> list[Diagnostic]:
    reviewed = review(sources)
    if reviewed.program is None or reviewed.outline is None:
        return reviewed.diagnostics
    trial = partial(_in_setups, reviewed.program, sources, Blame(sources))
    return reviewed.diagnostics + try_setups(
        reviewed.program, reviewed.outline, sources.paths(), trial, checker_digest()
    )


@cache
def checker_digest() -> str:
    """A key in the cache covers the compiler, but part of `check` is in this folder."""
    return digest(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


def _in_setups(program: Wired, sources: Sources, blame: Blame, game: Game) -> list[Diagnostic]:
    declared = {each.name: each.decl.span for each in program.declared.thing_defs if not each.decl.in_library}
    scenarios = single_scenarios(game)
    found: dict[tuple[str, Place], tuple[Diagnostic, Cases]] = {}
    for scenario in scenarios:
        for players in game.players:
            for trouble in _troubles(game, sources, program, declared, blame, scenario, players):
                _, cases = found.setdefault((trouble.message, trouble.place), (trouble, {}))
                cases.setdefault(scenario, []).append(players)
    diagnostics = []
    _join_suspects(found)
    declarations = set(map(Place.of, declared.values())) if found else set()
    for trouble, cases in found.values():
        if trouble.code != "require" or trouble.place not in declarations:
            diagnostics.append(_with_occasions(trouble, cases))
        elif cases == dict.fromkeys(scenarios, list(game.players)):
            diagnostics.append(trouble)
        else:
            # It holds elsewhere, so the scenario is what to mend.
            for name, counts in cases.items():
                diagnostics.append(
                    _with_occasions(evolve(trouble, place=Place.of(declared[name])), {name: counts})
                )
    return diagnostics


def _join_suspects(found: dict[tuple[str, Place], tuple[Diagnostic, Cases]]) -> None:
    """A change that breaks a check in the game's own scenarios is what breaks it in a pack's too."""
    for key, (trouble, cases) in list(found.items()):
        for suspect in (each.place for each in trouble.related if each.message == _SUSPECT):
            if (trouble.message, suspect) in found:
                found[trouble.message, suspect][1].update(cases)
                del found[key]


def fault_diagnostic(fault: RuleFault, sources: Sources) -> Diagnostic:
    message = f"In {fault.rule}: {fault.message}" if fault.rule else fault.message
    related = tuple(
        Related(f"It went wrong in {rule or 'the game'}.", _place(sources, file, line, column))
        for file, line, column, rule in fault.within
    )
    return Diagnostic("fault", message, _place(sources, fault.file, fault.line, fault.column), "", related)


def unmet_requirements(sources: Sources) -> list[Diagnostic]:
    """To show beside a fault, which is often their result. Only `check` looks for them unasked."""
    return [each for each in check_game(sources) if each.code == "require"]


def _troubles(
    game: Game,
    sources: Sources,
    program: Wired,
    declared: dict[str, Span],
    blame: Blame,
    scenario: str,
    players: int,
) -> Iterator[Diagnostic]:
    """A failed `require` points at the change that broke it, the thing that it is about, or the scenario."""
    try:
        state = set_up(game, scenario, players, _SEED, narrate=True)
        breaches = list(broken_checks(state, "require"))
        for breach in breaches:
            check = breach.check
            demand = _place(sources, game.source_map.paths.get(check.file, check.file), check.line, 1)
            name = state.schema.things[breach.subject].name
            name = name if name in declared else scenario
            change, suspect = blame.changes_behind(breach, (name, scenario))
            culprit = change or declared[name]
            related: tuple[Related, ...] = (Related("The game asks for it here.", demand),)
            related += (Related(_SUSPECT, Place.of(suspect)),) if suspect else ()
            yield Diagnostic("require", check.message, Place.of(culprit), f"Found: {breach.found}.", related)
        # A failed `require` is the likelier cause, and says more.
        if not breaches and (found := false_start(state)):
            code = "over-at-once" if has_choices(program) else "no-choices"
            yield _over_at_once(code, *found, sources, Place.of(declared[scenario]))
    except RuleFault as fault:
        yield fault_diagnostic(fault, sources)


def _over_at_once(
    code: str, ending: RuleFault, story: list[str], sources: Sources, scenario: Place
) -> Diagnostic:
    found = fault_diagnostic(ending, sources)
    hint = f"What led to it: {'; '.join(story)}." if story else ""
    if code == "no-choices":
        hint = f'{hint}\nThese rules hold no choice at all. Add one, such as `may "Roll": ...`.'.lstrip()
    return evolve(found, code=code, hint=hint, place=found.place if ending.file else scenario)


def _with_occasions(trouble: Diagnostic, cases: Cases) -> Diagnostic:
    lines = [
        f'Setting up "{scenario}" for {", ".join(map(str, counts))} player{"" if counts == [1] else "s"}.'
        for scenario, counts in list(cases.items())[:_MOST_OCCASIONS]
    ]
    if len(cases) > _MOST_OCCASIONS:
        lines.append(f"And in {len(cases) - _MOST_OCCASIONS} more.")
    return evolve(trouble, hint="\n".join([*filter(None, [trouble.hint]), *lines]), scenarios=tuple(cases))


def _place(sources: Sources, path: str, line: int, column: int) -> Place:
    """The rest of that line, or the top of the game for a fault that has no line."""
    source = next((file for file in sources.files() if file.path == path), None)
    if source is None:
        return Place.rest_of_line(sources.game.rules[0], 1, 1)
    return Place.rest_of_line(source, line, column)

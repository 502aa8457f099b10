"""Turns a violation into a counterexample: a diagnostic, a short story, and an example that fails."""

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve, frozen

from rulewright.compiler.api.files import Sources
from rulewright.dsl.diagnostics import Diagnostic, Place, Related
from rulewright.dsl.parser import quoted, syntax_tree
from rulewright.dsl.printing import block
from rulewright.dsl.source import Source
from rulewright.runtime import Game, RuleFault, State
from rulewright.runtime.schema import Example, Step
from rulewright.runtime.tracing import points_of, traced
from rulewright.runtime.wording import tell

from ..examples import Run, Unmet, index_of
from ..properties.violations import Violation
from .search import Case
from .starts import is_arranged

_STORY_LINES = 14
_MOST_RELATED = 3
_PICKS_IN_A_LINE = 6
_FRAMEWORK = ("loop", "phase")


@frozen
class Counterexample:
    """`diagnostic` is a warning if the game started from a position that an example arranged."""

    diagnostic: Diagnostic
    story: tuple[str, ...]
    example: str


def counterexample_of(
    game: Game, sources: Sources, violation: Violation, case: Case, taken_names: set[str]
) -> Counterexample:
    run = Run(game, case.start)
    labels, before = _replayed(run, case)
    story = _story(run.state, from_the_last_pick=violation.code == "loop")
    involved = list(_lines_involved(game, sources, run.state, before))
    place = _place_of(violation, sources) or (
        involved.pop(0) if involved else Place.rest_of_line(sources.game.rules[0], 1)
    )
    related = [Related("This ran on the way.", each) for each in involved if labels and each != place]
    diagnostic = Diagnostic(
        violation.code, violation.message, place, violation.hint, tuple(related[:_MOST_RELATED])
    )
    if is_arranged(case.start):
        hint = f'This starts from the example "{case.start.name}", which may arrange what no real game could.'
        diagnostic = evolve(diagnostic, severity="warning", hint=f"{violation.hint}\n{hint}".strip())
    name = _unused(f"Found by verify: {violation.code}", taken_names)
    return Counterexample(diagnostic, tuple(story), _example(name, case.start, labels, sources))


def _replayed(run: Run, case: Case) -> tuple[list[str], list[int]]:
    """The labels that an example must pick, and what had fired before the last of them."""
    labels: list[str] = []
    before = [0] * len(points_of(run.game))
    with suppress(RuleFault, Unmet):
        run.follow()
        for index in case.picks:
            *forced, state = run.next_choices()
            assert state.decision is not None
            option = state.decision.options[index]
            label = option.label if index_of(option.label, state) == index else option.key
            # `pick` would take a forced choice with the same label for this one.
            clashes = [each for each in forced if index_of(label, each) is not None]
            before = traced(state).fired.copy()
            for each_label in [label] * (len(clashes) + 1):
                labels.append(each_label)
                run.pick(each_label)
        run.state = run.settled()
    return labels, before


def _story(state: State, from_the_last_pick: bool) -> list[str]:
    notes = [note for note in state.log or () if note.sort in ("told", "pick")]
    start = max(0, len(notes) - _STORY_LINES)
    if from_the_last_pick:
        start = min(start, max((at for at, note in enumerate(notes) if note.sort == "pick"), default=0))
    lines = [tell(state.schema, note, None) for note in notes[start : start + _STORY_LINES]]
    return ["..."] * (start > 0) + lines + ["..."] * (start + _STORY_LINES < len(notes))


def _lines_involved(game: Game, sources: Sources, state: State, before: list[int]) -> Iterator[Place]:
    """The author's lines that have just run, the most unusual first."""
    fired, points = traced(state).fired, points_of(game)
    recent = [at for at, count in enumerate(fired) if count > before[at]]
    files = {file.name: file for file in sources.files()}
    ranked = (
        points[at] for at in sorted(recent, key=lambda at: (points[at].sort in _FRAMEWORK, fired[at], -at))
    )
    lines = ((point.file, point.line) for point in ranked if point.origin in ("game", "pack"))
    return (Place.rest_of_line(files[file], line) for file, line in dict.fromkeys(lines))


def _place_of(violation: Violation, sources: Sources) -> Place | None:
    for file in sources.files():
        if file.path == violation.file:
            return Place.rest_of_line(file, violation.line)
    authors = [file for folder in (sources.game, *sources.packs) for file in folder.rules]
    for file in authors if any(violation.clue) else ():
        for number, line in enumerate(file.text.split("\n"), 1):
            if all(words in line for words in violation.clue) and not line.lstrip().startswith("#"):
                return Place.rest_of_line(file, number)
    return None


def _unused(name: str, taken: set[str]) -> str:
    numbered = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
    name = next(each for each in numbered if each not in taken)
    taken.add(name)
    return name


def _example(name: str, start: Example, labels: list[str], sources: Sources) -> str:
    settings = {
        "scenario": start.scenario and quoted(start.scenario),
        "players": start.players,
        "variants": ", ".join(map(quoted, start.variants)),
        "seed": str(start.seed),
    }
    lines = [f"{key}: {value}" for key, value in settings.items() if value]
    file = next((each for each in sources.files() if each.name == start.file), None)
    lines += [_as_written(step, file) for step in start.steps]
    for at in range(0, len(labels), _PICKS_IN_A_LINE):
        lines.append(f"pick {', '.join(map(quoted, labels[at : at + _PICKS_IN_A_LINE]))}")
    return block(f"example {quoted(name)}", *lines, "then all is well") + "\n"


def _as_written(step: Step, file: Source | None) -> str:
    """The step's line, and those indented under it."""
    if file is None or not step.line:
        return step.source
    tree = syntax_tree(file)
    lines = (line for top in tree.lines for inner in top.block for line in inner.walk())
    return next((tree.excerpt(line) for line in lines if line.span.line == step.line), step.source)

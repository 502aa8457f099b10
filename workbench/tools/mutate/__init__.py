"""Mutation testing (`test --mutate`): changes the rules a little, and sees whether an example fails."""

import re
from random import Random
from types import ModuleType

from attrs import frozen

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import analyse, compile_lowered
from rulewright.dsl.diagnostics import Place
from rulewright.runtime import Game
from rulewright.runtime.schema import Example

from ..examples import Setups, run_example
from .provenance_map import ProvenanceMap
from .schemata import SWITCH, MutantSchema, Site, marked


@frozen
class Mutant:
    """`noticed_by` names an example that fails with the change, if there is one."""

    change: str
    place: Place
    noticed_by: str | None


@frozen
class Mutation:
    """`sites` is how many changes the sample was drawn from."""

    sites: int
    mutants: list[Mutant]


class _Probe:
    """Stands in for the switch, and notes which changes an example passes by."""

    def __init__(self) -> None:
        self.passed: set[object] = set()

    def __eq__(self, number: object) -> bool:
        self.passed.add(number)
        return False


def mutate_game(sources: Sources, size: int, seed: int, printed_only: bool, only: str = "") -> Mutation:
    """Every example must pass beforehand. Only those with `only` in their name are run."""
    program = analyse(sources, with_examples=True, on_reading=marked)
    origins, random = ProvenanceMap(program), Random(seed)
    board = MutantSchema(program.lowered, origins)
    sites = [site for site in board.sites() if not printed_only or origins.provenance(site.span) == "printed"]
    sample = sorted(random.sample(sorted(sites, key=_order), min(size, len(sites))), key=_order)
    changes = {site: (number, _other_number(site, random)) for number, site in enumerate(sample, 1)}
    board.install(changes)
    code = compile_lowered(program.lowered, program.report).code

    def game_with(switch: object) -> Game:
        module = ModuleType("mutants")
        setattr(module, SWITCH, switch)
        for piece in code:
            exec(piece, vars(module))
        return Game(module.SCHEMA)

    probe = _Probe()
    passing = _changes_passed(game_with(probe), probe, only)
    mutants = []
    for site, (number, other) in changes.items():
        game = game_with(number)
        setups: Setups = {}
        # A figure is worked out as the module loads, so any example may depend on it.
        examples = [each for each, passed in passing.items() if site.sort == "figure" or number in passed]
        examples.sort(key=lambda example: -_words_shared(site, example))
        failing = (each.name for each in examples if not run_example(game, each, setups).passed)
        mutants.append(Mutant(_described(site, other), Place.of(site.span), next(failing, None)))
    return Mutation(len(sites), mutants)


def _changes_passed(game: Game, probe: _Probe, only: str) -> dict[Example, set[object]]:
    passing = {}
    for example in game.schema.examples:
        if only.casefold() in example.name.casefold():
            probe.passed = passing[example] = set[object]()
            result = run_example(game, example)
            assert result.passed, f"With every change switched off: {result}"
    return passing


def _order(site: Site) -> tuple[str, int, str]:
    return site.span.source.name, site.span.start, site.sort


def _other_number(site: Site, random: Random) -> int:
    if site.sort not in ("number", "figure"):
        return 0
    number = int(site.span.text)
    return number + (random.choice((-1, 1)) if number else 1)


def _words_shared(site: Site, example: Example) -> int:
    """An example that speaks of the same things is the likeliest to notice, so it runs first."""
    text = " ".join([example.name, *(step.source for step in example.steps)])
    return sum(word in text for word in set(re.findall(r"\w{4,}", site.span.source.line(site.span.line))))


def _described(site: Site, other_number: int) -> str:
    if site.sort == "statement":
        return "without this line"
    return f"with `{site.other_sign if site.sort == 'comparison' else other_number}` for `{site.span.text}`"

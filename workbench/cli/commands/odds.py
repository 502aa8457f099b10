"""`rulewright odds`."""

from fractions import Fraction
from typing import Annotated

import typer

from rulewright.compiler.api.files import read_sources

from ...text.console import report
from ...text.tables import table
from ...tools.check.cached_check import validated
from ...tools.odds import Odds, odds_of
from .common import AsJson, GameName, Packs, Players, Scenario, Variants, report_json, reporting_mistakes

_LONGEST_BAR = 30


def odds(
    game: GameName,
    lines: Annotated[
        list[str],
        typer.Argument(metavar="[STATEMENT]... VALUE", help="In the game's own phrases, each in quotes."),
    ],
    packs: Packs = None,
    scenario: Scenario = None,
    players: Players = None,
    variants: Variants = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact chance of each result of the game's dice."""

    with reporting_mistakes(as_json, "outcomes"):
        sources = validated(read_sources(game, packs or ()), to_play=False)
        found = odds_of(sources, lines, scenario, players, variants or ())
    if as_json:
        outcomes = [
            {"value": value, "chance": float(chance), "fraction": str(chance)}
            for value, chance in found.chances.items()
        ]
        report_json(True, outcomes=outcomes, mean=found.mean, choices=found.choices)
    else:
        report(_as_text(found))


def _as_text(found: Odds) -> str:
    mean, left, likeliest = found.mean, Fraction(1), max(found.chances.values())
    counts = any(isinstance(value, int) for value in found.chances)
    rows = []
    for value, chance in found.chances.items():
        bar = "#" * round(_LONGEST_BAR * chance / likeliest)
        rows.append((str(value), _percent(chance), *[_percent(left)] * counts, str(chance), bar))
        left -= chance
    lines = [table(("Result", "Chance", *["At least"] * counts, "Exactly", ""), rows)]
    lines += [] if mean is None else [f"The mean is {mean:.2f}."]
    lines += [
        f'"{prompt}" was answered with its first option, "{label}".'
        for prompt, label in found.choices.items()
    ]
    lines += ["With so many dice, their order within one roll is taken not to matter."] * found.is_pooled
    return "\n".join(lines)


def _percent(chance: Fraction) -> str:
    return "<0.01%" if chance < Fraction(1, 20_000) else f"{float(chance):.2%}"

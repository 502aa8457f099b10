"""`rulewright odds`."""

from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from rulewright.compiler.project.sources import read_sources

from ...text.console import report
from ...text.tables import table
from ...tools.check.cached_check import validated
from .common import AsJson, GameName, Packs, report_json, reporting_mistakes

if TYPE_CHECKING:
    from ...tools.odds import Odds

_LONGEST_BAR = 30


def odds(
    game: GameName,
    lines: Annotated[
        list[str],
        typer.Argument(metavar="[STATEMENT]... VALUE", help="In the game's own phrases, each in quotes."),
    ],
    packs: Packs = None,
    scenario: Annotated[str | None, typer.Option(metavar="NAME", help="By default the first.")] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="By default the fewest.")] = None,
    variants: Annotated[
        list[str] | None, typer.Option("--variant", metavar="NAME", help="Use a variant; repeatable.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact chance of each result of the game's dice."""
    # Imported late, so that the other commands start sooner.
    from ...tools.odds import odds_of

    with reporting_mistakes(as_json, "outcomes"):
        found = odds_of(
            validated(read_sources(game, packs or ()), to_play=False),
            lines,
            scenario,
            players,
            variants or (),
        )
    if as_json:
        outcomes = [
            {"value": value, "chance": float(chance), "fraction": str(chance)}
            for value, chance in found.chances.items()
        ]
        mean = _mean(found)
        report_json(
            True, outcomes=outcomes, mean=None if mean is None else float(mean), choices=found.choices
        )
    else:
        report(_telling(found))


def _mean(found: "Odds") -> Fraction | None:
    weighed = [value * chance for value, chance in found.chances.items() if isinstance(value, int)]
    return sum(weighed, Fraction()) if len(weighed) == len(found.chances) else None


def _telling(found: "Odds") -> str:
    mean, left, likeliest = _mean(found), Fraction(1), max(found.chances.values())
    counts = any(isinstance(value, int) for value in found.chances)
    rows = []
    for value, chance in found.chances.items():
        bar = "#" * round(_LONGEST_BAR * chance / likeliest)
        rows.append((str(value), _percent(chance), *[_percent(left)] * counts, str(chance), bar))
        left -= chance
    lines = [table(("Result", "Chance", *["At least"] * counts, "Exactly", ""), rows)]
    lines += [] if mean is None else [f"The mean is {float(mean):.2f}."]
    lines += [
        f'"{prompt}" was answered with its first option, "{label}".'
        for prompt, label in found.choices.items()
    ]
    lines += ["With so many dice, their order within one roll is taken not to matter."] * found.is_pooled
    return "\n".join(lines)


def _percent(chance: Fraction) -> str:
    return "<0.01%" if chance < Fraction(1, 20_000) else f"{float(chance):.2%}"

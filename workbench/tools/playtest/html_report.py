"""Writes a playtest's report as one HTML file, which needs no script and fetches nothing."""

from collections import Counter
from itertools import groupby
from pathlib import Path

from attrs import frozen

from rulewright.runtime.geometry import OUTLINES, Position

from ...text.english import percent
from ...text.templating import templates_in
from . import verdict_wording, wording
from .plan import Plan
from .runner import Playtest
from .tally import Board, Spot, Tally

SIGNATURE = (
    '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta name="generator" content="rulewright playtest">\n'
)
_MOST_BARS = 24
_SIDES = {True: "Players' pieces", False: "Other pieces"}


@frozen
class _Histogram:
    unit: str
    shortest: int
    longest: int
    # By its label, the games in each bar.
    bars: dict[str, int]


@frozen
class _HeatMap:
    side: str
    most: int
    board: Board
    outline: list[Position]
    arrivals: dict[Spot, int]


def report_of(plan: Plan, result: Playtest, replay: wording.Replay) -> str:
    tally, findings = result.tally, result.findings
    environment = templates_in(Path(__file__).with_name("templates"))
    names = [rate.name for rate in findings.scenarios]
    return SIGNATURE + environment.get_template("report.html.j2").render(
        title=result.title,
        plan=plan,
        found=findings,
        words=wording,
        percent=percent,
        sentences=verdict_wording,
        was_clear=result.was_clear,
        beside={each.scenario: each for each in result.beside},
        names=result.names,
        replay=replay,
        faults=result.faults,
        curve=[each for each in findings.changes if plan.sweep and each.scenario is None],
        histograms={name: _histogram(tally, name) for name in names},
        heat_maps={name: _heat_maps(tally, name) for name in [*names, *sorted(tally.boards)]},
        cards=[(kind, list(uses)) for kind, uses in groupby(findings.cards, key=lambda use: use.kind)],
        listed=[(plan.deal(number), played) for number, played in sorted(tally.listed.items())],
    )


def _histogram(tally: Tally, scenario: str) -> _Histogram | None:
    """In turns or rounds if the game has them and they vary, since players think in those."""
    spreads: dict[str, dict[int, int]] = {"turns": {}, "rounds": {}, "decisions": {}}
    for (name, unit, length), games in tally.lengths.items():
        if name == scenario:
            spreads[unit][length] = games
    unit = next((unit for unit, spread in spreads.items() if len(spread) > 1), "decisions")
    if not spreads[unit]:
        return None
    shortest, longest = min(spreads[unit]), max(spreads[unit])
    width = (longest - shortest) // _MOST_BARS + 1
    bins: Counter[int] = Counter()
    for length, games in spreads[unit].items():
        bins[length - (length - shortest) % width] += games
    lows = range(shortest, longest + 1, width)
    bars = {f"{low}" if width == 1 else f"{low} to {low + width - 1}": bins[low] for low in lows}
    return _Histogram(unit, shortest, longest, bars)


def _heat_maps(tally: Tally, scenario: str) -> list[_HeatMap]:
    maps = []
    for board in tally.boards[scenario].each if scenario in tally.boards else ():
        for is_players, side in _SIDES.items():
            counts = {spot: tally.arrivals[scenario, is_players, spot.name] for spot in board.spots}
            if most := max(counts.values()):
                maps.append(_HeatMap(side, most, board, OUTLINES[board.shape], counts))
    return maps

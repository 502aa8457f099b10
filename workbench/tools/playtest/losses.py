"""How games were lost, when and how narrowly; and which cards and enemies go with winning or losing."""

from collections import Counter, defaultdict
from collections.abc import Callable
from statistics import median_low

from attrs import frozen

from rulewright.runtime.schema import Schema

from .intervals import median_interval, stratified_change
from .names import Names
from .tally import Ending, Tally

Interval = tuple[float, float]
Bounds = Callable[[int, int], Interval]

# Of the games with a thing, and of those without it.
_FEWEST_TO_COMPARE = 5
_MOST_LISTED = 3


@frozen
class Median:
    """With too few games it has no `interval`."""

    median: int
    interval: tuple[int, int] | None


@frozen
class Loss:
    """One way to lose a scenario. `share` is of its losses, and `when` is in `unit`s.

    `short` is how far a win still was, in hundredths of how far it was at the start. `apart` is the
    difference of the two numbers in the game's `last_words`, which are those of the first such game.
    """

    scenario: str
    reason: str
    games: int
    share: float
    interval: Interval
    unit: str
    when: Median
    short: Median | None
    apart: Median | None
    last_words: str


@frozen
class Culprit:
    """A card or enemy, and the share of the losses that it brought about."""

    name: str
    games: int
    share: float
    interval: Interval


@frozen
class Influence:
    """The win rate of the `games` in which it took part, less that of like games in which it did not."""

    name: str
    games: int
    change: float
    interval: Interval
    sure: bool


def losses_in(tally: Tally, scenario: str, names: Names, bounds: Bounds) -> list[Loss]:
    spreads: dict[Ending, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for (name, ending, measure, number), games in sorted(tally.losses.items()):
        if name == scenario:
            spreads[ending][measure] += [number] * games
    lost = sum(len(each["decisions"]) for each in spreads.values())
    found = []
    for ending, spread in spreads.items():
        games = len(spread["decisions"])
        unit = next(each for each in ("rounds", "turns", "decisions") if len(spread[each]) == games)
        # A measure that never moved can't tell a narrow loss from a rout.
        if set(spread["short"]) == {100}:
            del spread["short"]
        margins = [
            _median(spread[each]) if len(spread[each]) == games else None for each in ("short", "apart")
        ]
        reason, said = names.ending(ending), tally.examples[scenario, ending].last_words
        share = games / lost, bounds(games, lost)
        when = _median(spread[unit])
        found.append(Loss(scenario, reason, games, *share, unit, when, margins[0], margins[1], said))
    return sorted(found, key=lambda each: -each.games)


def _median(ordered: list[int]) -> Median:
    return Median(median_low(ordered), median_interval(ordered))


def culprits_in(tally: Tally, schema: Schema, bounds: Bounds) -> list[Culprit]:
    lost = tally.culprits.total()
    ranked = sorted((-games, schema.things[thing].name) for thing, games in tally.culprits.items() if thing)
    return [Culprit(name, -n, -n / lost, bounds(-n, lost)) for n, name in ranked[:_MOST_LISTED]]


def influences_in(tally: Tally, schema: Schema) -> list[Influence]:
    """Games are compared only within a scenario and a player count, since those decide much by themselves."""
    totals: dict[tuple[str, int], Counter[bool]] = defaultdict(Counter)
    met: dict[int, dict[tuple[str, int], Counter[bool]]] = defaultdict(lambda: defaultdict(Counter))
    for (scenario, players, thing, won), games in sorted(tally.met.items()):
        (met[thing] if thing else totals)[scenario, players][won] += games
    if all(len(results) < 2 for results in totals.values()):
        return []
    compared = {}
    for thing, tables in met.items():
        pairs = [(own, totals[table] - own) for table, own in tables.items() if own != totals[table]]
        if min(sum(pair[side].total() for pair in pairs) for side in (0, 1)) >= _FEWEST_TO_COMPARE:
            compared[thing] = [(own[True], own.total(), rest[True], rest.total()) for own, rest in pairs]
    found = []
    for thing, strata in compared.items():
        change, low, high = stratified_change(strata, len(compared))
        games, is_sure = sum(each[1] for each in strata), low > 0 or high < 0
        found.append(Influence(schema.things[thing].name, games, change, (low, high), is_sure))
    # The least that each might amount to comes first, so that a fluke of a few games does not.
    found.sort(key=lambda each: (-max(each.interval[0], -each.interval[1]), each.name))
    return found[:_MOST_LISTED]

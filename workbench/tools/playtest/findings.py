"""Computes win rates and other statistics from a tally. These records are also the JSON report."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from operator import mul
from statistics import median_low
from typing import TypeVar

from attrs import frozen

from ..card_kinds import cards_in
from .collector import Collector
from .intervals import paired_change
from .losses import Bounds, Culprit, Influence, Loss, culprits_in, influences_in, losses_in
from .names import Names
from .plan import Plan
from .scope import Scope, scope_of
from .tally import Tally
from .verdict import Verdict, bounds_for, verdicts_on

K = TypeVar("K")
_DIGITS = 4
_RESULTS = ("lost", "unfinished", "draw", "won")


@frozen
class Rate:
    """`win_rate` is of the finished games. With no wins it is `inconclusive`: better play might find one."""

    name: str
    games: int
    won: int
    lost: int
    drawn: int
    unfinished: int
    win_rate: float | None
    interval: tuple[float, float]
    inconclusive: bool


@frozen
class Ending:
    """`seed` and `players` are those of the first game that ended so."""

    scenario: str
    result: str
    rule: str
    file: str
    line: int
    games: int
    seed: int
    players: int
    reason: str


@frozen
class Length:
    scenario: str
    unit: str
    shortest: int
    median: int
    longest: int


@frozen
class Score:
    scenario: str
    seat: str
    lowest: int
    median: int
    highest: int


@frozen
class Placing:
    """How often a seat or a team came first, second and so on."""

    name: str
    games: list[int]
    mean: float


@frozen
class Use:
    """The finished games in which a card or rule mattered, how many were won, and how often in all."""

    kind: str
    name: str
    games: int
    won: int
    times: int


@frozen
class Change:
    """A version against the rules as given, over the deals that both finished.

    With no `scenario`, it is of all the games that the change touches.
    """

    scenario: str | None
    rate: Rate
    given: Rate
    pairs: int
    change: float | None
    interval: tuple[float, float]


@frozen
class Findings:
    overall: Rate
    scenarios: list[Rate]
    players: list[Rate]
    seats: list[Rate]
    teams: list[Rate]
    places: list[Placing]
    characters: list[Rate]
    endings: list[Ending]
    lengths: list[Length]
    scores: list[Score]
    cards: list[Use]
    rules: list[Use]
    changes: list[Change]
    touched: Scope | None
    verdicts: list[Verdict]
    losses: list[Loss]
    culprits: list[Culprit]
    influences: list[Influence]


def findings_of(plan: Plan, tally: Tally, collector: Collector, names: Names) -> Findings:
    played = tally.endings.items()
    scenarios = _grouped((scenario, ending.result, n) for (scenario, _, ending), n in played)
    players = _grouped((players, ending.result, n) for (_, players, ending), n in played)
    sides = _grouped(((sort, name), result, n) for (sort, name, result), n in tally.sides.items())
    schema = collector.game.schema
    seats = [schema.keys[seat] for seat in schema.seats]
    teams = [name for name in schema.keys if ("team", name) in sides]
    # What belongs to these never had the chance to matter.
    chosen = {name.casefold() for name in (*plan.scenarios, *plan.variants)}
    absent = {name for name in (*schema.scenarios, *schema.variants) if name.casefold() not in chosen}
    bounds, scope = bounds_for(plan, tally), scope_of(plan, tally)
    rate = partial(_rate, bounds=bounds, has_rivals=any(sort == "seat" for sort, _ in sides))
    return Findings(
        rate("all", sum(scenarios.values(), Counter())),
        [rate(name, scenarios[name]) for name in plan.scenarios if name in scenarios],
        [rate(str(count), players[count]) for count in sorted(players)],
        [rate(name, sides["seat", name]) for name in seats if ("seat", name) in sides],
        [rate(name, sides["team", name]) for name in teams],
        _places(tally, [*teams, *seats]),
        [rate(name, sides[sort, name]) for sort, name in sorted(sides) if sort == "character"],
        _endings(plan, tally, names),
        [Length(*each) for each in _ranges(plan, tally.lengths)],
        [Score(scenario, seats[seat], *rest) for scenario, seat, *rest in _ranges(plan, tally.scores)],
        _cards(tally, collector, absent),
        _rules(tally, collector, absent),
        _changes(plan, tally, scope, rate),
        scope if plan.versions[1:] else None,
        verdicts_on(plan, tally),
        [loss for name in plan.scenarios for loss in losses_in(tally, name, names, bounds)],
        culprits_in(tally, schema, bounds),
        influences_in(tally, schema),
    )


def _grouped(counts: Iterable[tuple[K, str, int]]) -> dict[K, Counter[str]]:
    groups: dict[K, Counter[str]] = defaultdict(Counter)
    for key, result, count in counts:
        groups[key][result] += count
    return groups


def _rate(name: str, results: Counter[str], bounds: Bounds, has_rivals: bool) -> Rate:
    won, unfinished = results["won"], results["unfinished"]
    finished = results.total() - unfinished
    rate = round(won / finished, _DIGITS) if finished else None
    interval = _rounded(bounds(won, finished))
    # A game that a rival won was won by the same bot.
    inconclusive = not won and not (has_rivals and results["lost"])
    return Rate(
        name, results.total(), won, results["lost"], results["draw"], unfinished, rate, interval, inconclusive
    )


def _rounded(interval: tuple[float, float]) -> tuple[float, float]:
    return round(interval[0], _DIGITS), round(interval[1], _DIGITS)


def _places(tally: Tally, names: list[str]) -> list[Placing]:
    places = range(1, max((place for _, place in tally.places), default=0) + 1)
    counts = {name: [tally.places[name, place] for place in places] for name in names}
    return [
        Placing(name, games, round(sum(map(mul, places, games)) / sum(games), _DIGITS))
        for name, games in counts.items()
        if any(games)
    ]


def _endings(plan: Plan, tally: Tally, names: Names) -> list[Ending]:
    found = []
    for (scenario, ending), first in tally.examples.items():
        games = sum(tally.endings[scenario, players, ending] for players in plan.players)
        deal = plan.deal(first.number)
        found.append(Ending(scenario, *ending, games, deal.seed, deal.players, names.ending(ending)))
    found.sort(key=lambda each: (_RESULTS.index(each.result), -each.games, each.seed))
    return sorted(found, key=lambda each: plan.scenarios.index(each.scenario))


def _ranges(plan: Plan, counts: Counter[tuple[str, K, int]]) -> list[tuple[str, K, int, int, int]]:
    """By scenario and by what was counted: the least, the median and the most."""
    spreads: dict[tuple[str, K], list[int]] = defaultdict(list)
    for (scenario, counted, number), games in sorted(counts.items()):
        spreads[scenario, counted] += [number] * games
    found = [(*key, spread[0], median_low(spread), spread[-1]) for key, spread in spreads.items()]
    return sorted(found, key=lambda each: plan.scenarios.index(each[0]))


def _cards(tally: Tally, collector: Collector, absent: set[str]) -> list[Use]:
    """If the cards of a kind have no effects, being acted on counts."""
    schema, blank = collector.game.schema, collector.game.setup(None, None, (), False).blank(0)
    owner = next((field for field in schema.fields if field.name == "owner"), None)
    kinds: dict[str, list[int]] = defaultdict(list)
    for thing in cards_in(schema):
        kinds[schema.things[thing].kind].append(thing)
    found: list[Use] = []
    for kind, things in sorted(kinds.items()):
        sort = "acted" if any(tally.uses["acted", thing, "games"] for thing in things) else "handled"
        uses = []
        for thing in things:
            use = _use(tally, sort, thing, kind, schema.things[thing].name)
            could = sort == "handled" or not {kind, use.name}.isdisjoint(collector.owners.values())
            if use.games or (could and not (owner and schema.keys[owner.read(blank, thing)] in absent)):
                uses.append(use)
        found += _ranked(uses) if any(use.games for use in uses) else []
    return found


def _rules(tally: Tally, collector: Collector, absent: set[str]) -> list[Use]:
    uses = (_use(tally, "rule", title, "rule", title) for title in set(collector.rules.values()))
    return _ranked(use for use in uses if use.games or collector.owners[use.name] not in absent)


def _use(tally: Tally, sort: str, key: str | int, kind: str, name: str) -> Use:
    return Use(kind, name, *(tally.uses[sort, key, measure] for measure in ("games", "won", "times")))


def _ranked(uses: Iterable[Use]) -> list[Use]:
    return sorted(uses, key=lambda use: (-use.games, -use.times, use.name))


def _changes(
    plan: Plan, tally: Tally, scope: Scope, rate: Callable[[str, Counter[str]], Rate]
) -> list[Change]:
    found = []
    for at, version in enumerate(plan.versions[1:], 1):
        for wanted in (None, *(plan.scenarios if len(plan.scenarios) > 1 else ())):
            results, given = Counter[str](), Counter[str]()
            wins: Counter[tuple[bool, bool]] = Counter()
            for (number, scenario, players, before, after), games in tally.pairs.items():
                is_wanted = scenario == wanted if wanted else scenario in scope.scenarios
                if number == at and is_wanted and players in scope.players:
                    given[before] += games
                    results[after] += games
                    wins[before == "won", after == "won"] += games * ("unfinished" not in (before, after))
            gained, forfeited, pairs = wins[False, True], wins[True, False], wins.total()
            change = round((gained - forfeited) / pairs, _DIGITS) if pairs else None
            is_same = version.key == plan.versions[0].key
            interval = (0.0, 0.0) if is_same else _rounded(paired_change(gained, forfeited, pairs))
            rates = rate(version.label, results), rate("as given", given)
            found += [Change(wanted, *rates, pairs, change, interval)] * bool(results)
    return found

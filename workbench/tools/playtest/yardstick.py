"""Sets a scenario beside the game's own, as the same bot plays those with no packs and no variants."""

import json
from collections.abc import Generator
from pathlib import Path

from attrs import evolve, frozen

from rulewright.compiler.api.games import digest, key_for, load_sources, recall, store

from ... import bots
from ...text.english import count, percent, percent_range
from ..check.setups import single_scenarios
from .intervals import difference, wilson
from .plan import Plan, Version
from .tally import Tally
from .verdict import Verdict, verdicts_on
from .worker import games_for

_GAMES = 60
# Far from the seeds that people pick, so that the two samples are independent.
_SEED = 1_000_001


@frozen
class Comparison:
    """`won` and `games` are of all the `others` together. `interval` is for its own rate less theirs."""

    scenario: str
    words: str
    account: str
    others: list[str]
    won: int
    games: int
    interval: tuple[float, float]


def comparisons(plan: Plan, tally: Tally, may_play: bool) -> Generator[Plan, Tally, list[Comparison]]:
    """Yields a plan for the games that it lacks, if it `may_play`, and must be sent their tally."""
    verdicts = [each for each in verdicts_on(plan, tally) if each.players is None]
    given = plan.versions[0].sources
    is_as_shipped = not (given.packs or plan.variants)
    if not verdicts or not (may_play or is_as_shipped):
        return []
    schema = games_for(plan)[0].schema
    shipped = load_sources(evolve(given, packs=())) if given.packs else games_for(plan)[0]
    kinds = {
        name: each.things[number].kind
        for each in (shipped.schema, schema)
        for name, number in each.scenarios.items()
    }
    own = single_scenarios(shipped)
    peers = {
        each.scenario: [name for name in own if name != each.scenario and kinds[name] == kinds[each.scenario]]
        for each in verdicts
    }
    wanted = {name for names in peers.values() for name in names}
    results = _results(verdicts) if is_as_shipped else {}
    if may_play and wanted - results.keys():
        version = Version("as shipped", evolve(given, packs=()))
        rivalries = {count for _, count, _, _ in tally.rivals}
        players = tuple(each for each in plan.players if each in shipped.players and each not in rivalries)
        players = players or (shipped.players[0],)
        scenarios = tuple(name for name in own if name in wanted)
        games = -(-_GAMES // len(scenarios)) * len(scenarios)
        results = yield from _remembered(
            Plan(
                (version,),
                scenarios,
                players,
                (),
                plan.bot,
                _SEED,
                games,
                native=plan.native,
                is_traced=False,
            )
        )
    return [
        _compared(each, {name: results[name] for name in peers[each.scenario]})
        for each in verdicts
        if peers[each.scenario] and all(name in results for name in peers[each.scenario])
    ]


def _results(verdicts: list[Verdict]) -> dict[str, tuple[int, int]]:
    return {each.scenario: (each.won, each.games) for each in verdicts if each.players is None}


def _remembered(plan: Plan) -> Generator[Plan, Tally, dict[str, tuple[int, int]]]:
    """No edit to a pack can change these, so they are played once."""
    key = key_for("yardstick", _bots_digest(), plan.versions[0].key, plan.scenarios, plan.players, plan.bot)
    if kept := recall(key):
        return {name: (won, games) for name, (won, games) in json.loads(kept).items()}
    results = _results(verdicts_on(plan, (yield plan)))
    store(key, json.dumps(results).encode())
    return results


def _bots_digest() -> str:
    files = sorted(Path(bots.__file__).parent.glob("*.py*"))
    return digest(b"".join(each.read_bytes() for each in files))


def _compared(verdict: Verdict, others: dict[str, tuple[int, int]]) -> Comparison:
    won, games = map(sum, zip(*others.values(), strict=True))
    theirs = wilson(won, games)
    low, high = difference(verdict.rate, verdict.interval, won / games, theirs)
    words = "Easier" if low > 0 else "Harder" if high < 0 else "Not clearly different"
    which = f"{len(others)} comparable scenarios" if len(others) > 1 else f"scenario {next(iter(others))}"
    account = (
        f"{words} {'than' if low > 0 or high < 0 else 'from'} the game's {which}, where it won {won} of "
        f"{count(games, 'game')}: {percent(won / games)} ({percent_range(theirs)})."
    )
    return Comparison(verdict.scenario, words, account, list(others), won, games, (low, high))

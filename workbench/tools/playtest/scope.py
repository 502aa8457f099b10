"""Finds the scenarios and player counts that a change touches, so that the others don't dilute its effect."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from attrs import frozen

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import Fact, Key, analyse, facts_of

from .plan import Plan
from .tally import Tally

K = TypeVar("K")
# A group is left out only if a change that touched it as it does the others would have shown by now.
_BY_CHANCE = 0.01


@frozen
class Scope:
    scenarios: tuple[str, ...]
    players: tuple[int, ...]


def facts_in(sources: Sources) -> dict[Key, Fact]:
    return {fact.key: fact for fact in facts_of(analyse(sources, with_examples=False, only=set()))}


def owners_of(old: Sources, new: Sources) -> tuple[str, ...]:
    """The scenarios whose own facts differ; or none, if any other fact does."""
    before, after = facts_in(old), facts_in(new)
    owners = {
        fact.scenario
        for one, other in ((before, after), (after, before))
        for key, fact in one.items()
        if key not in other or other[key].gist != fact.gist
    }
    return () if "" in owners else tuple(sorted(owners))


def scope_of(plan: Plan, tally: Tally) -> Scope:
    """Where some game went otherwise in another version, or the change is a scenario's own."""
    played = tally.altered.items()
    by_scenario = [(scenario, differs, games) for (scenario, _, differs), games in played]
    altered = {scenario for scenario, differs, _ in by_scenario if differs}
    own = tuple(each for each in plan.scenarios if each in plan.owners or each in altered)
    scenarios = own if plan.owners and own else _touched(plan.scenarios, by_scenario)
    by_count = ((count, differs, games) for (name, count, differs), games in played if name in scenarios)
    return Scope(scenarios, _touched(plan.players, by_count))


def _touched(groups: tuple[K, ...], counts: Iterable[tuple[K, bool, int]]) -> tuple[K, ...]:
    altered, alike = Counter[K](), Counter[K]()
    for group, differs, games in counts:
        (altered if differs else alike)[group] += games
    if not altered:
        return groups
    same = sum(alike[group] for group in altered)
    share_alike = (same + 1) / (same + altered.total() + 2)
    return tuple(each for each in groups if altered[each] or share_alike ** alike[each] > _BY_CHANCE)

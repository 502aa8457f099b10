"""The worker's side of a playtest: loads the plan's games, and plays one batch."""

from collections.abc import Generator, Iterator
from threading import Lock

from rulewright.compiler.api.games import fingerprint, load_sources
from rulewright.runtime import Game, RuleFault, UsageError

from ...bots import BOTS, answers
from ..check.diagnose import fault_diagnostic
from .collector import Collector
from .plan import Deal, Plan, Version
from .tally import LISTED_GAMES, Ending, Fault, Played, Tally

_loaded: dict[str, tuple[list[Game], Collector]] = {}
_loading = Lock()


def games_for(plan: Plan) -> tuple[list[Game], Collector]:
    """Each version compiled, and a collector for the first. They are kept for the plan's next batch."""
    key = " ".join(version.key for version in plan.versions) + " native" * plan.native
    with _loading:
        if key not in _loaded:
            given = plan.versions[0]
            if fingerprint(given.sources, False, False) != given.key:
                raise UsageError(
                    "A worker has another version of Rulewright. Install the same one everywhere."
                )
            games = [load_sources(version.sources, native=plan.native) for version in plan.versions]
            _loaded.clear()
            _loaded[key] = games, Collector(load_sources(given.sources, traced=True))
        return _loaded[key]


def play_batch(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for _ in play_in_steps(plan, numbers, tally):
        pass
    return tally


def play_in_steps(plan: Plan, numbers: range, tally: Tally) -> Iterator[None]:
    """Adds each game to the tally as it ends, and pauses after every decision."""
    (given, *others), collector = games_for(plan)
    for deal in map(plan.deal, numbers):
        # Bots think on the ordinary build, which is quicker; the traced one then repeats only their answers.
        choices, result, fault = yield from _play(given, plan, deal)
        if fault is None:
            ending = collector.replay(deal, plan.variants, choices, tally)
        else:
            ending = Ending(result, "a fault in the rules", fault.file, fault.line)
            _note_fault(tally, 0, plan.versions[0], deal, fault)
        tally.endings[deal.scenario, deal.players, ending] += 1
        played = Played(deal.number, ending, len(choices))
        tally.examples.setdefault((deal.scenario, ending), played)
        if deal.number < LISTED_GAMES:
            tally.listed[deal.number] = played
        for at, game in enumerate(others, 1):
            version, other = plan.versions[at], result
            if version.key != plan.versions[0].key:
                _, other, fault = yield from _play(game, plan, deal)
                if fault is not None:
                    _note_fault(tally, at, version, deal, fault)
            tally.pairs[at, deal.scenario, result, other] += 1


def _play(
    game: Game, plan: Plan, deal: Deal
) -> Generator[None, None, tuple[list[int], str, RuleFault | None]]:
    choices: list[int] = []
    try:
        state = game.start(deal.seed, deal.scenario, deal.players, variants=plan.variants)
        for answer in answers(state, BOTS[plan.bot](deal.seed)):
            choices.append(answer)
            yield
    except RuleFault as fault:
        return choices, "unfinished", fault
    return choices, state.outcome.result if state.outcome else "unfinished", None


def _note_fault(tally: Tally, at: int, version: Version, deal: Deal, fault: RuleFault) -> None:
    key = (at, f"{fault.file}:{fault.line}")
    tally.faults.setdefault(key, Fault(deal.number, fault_diagnostic(fault, version.sources)))

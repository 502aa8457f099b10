"""The worker's side of a playtest: loads the plan's games, and plays one batch."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from threading import Lock

from rulewright.compiler.api.games import fingerprint, load_sources
from rulewright.runtime import Game, RuleFault, UsageError

from ...bots import BOTS, answers
from ..check.diagnose import fault_diagnostic
from .collector import Collector
from .plan import Deal, Plan, Version
from .tally import LISTED_GAMES, Ending, Fault, Played, Tally

_loaded: dict[str, list[Game]] = {}
_collectors: dict[str, Collector] = {}
_loading = Lock()


def games_for(plan: Plan) -> list[Game]:
    """Each version compiled. They are kept for the plan's next batch."""
    key = " ".join(version.key for version in plan.versions) + " native" * plan.native
    with _loading:
        if key not in _loaded:
            given = plan.versions[0]
            if fingerprint(given.sources, False, False) != given.key:
                raise UsageError(
                    "A worker has another version of Rulewright. Install the same one everywhere."
                )
            games = [_game(version, plan.native) for version in plan.versions]
            _loaded.clear()
            _loaded[key] = games
        return _loaded[key]


def _game(version: Version, native: bool) -> Game:
    """A worker on another machine may be unable to make a build. It plays the same games without one."""
    if native:
        with suppress(UsageError):
            return load_sources(version.sources, native=True)
    return load_sources(version.sources)


def collector_for(plan: Plan) -> Collector:
    given = plan.versions[0]
    with _loading:
        if given.key not in _collectors:
            collector = Collector(load_sources(given.sources, traced=True))
            _collectors.clear()
            _collectors[given.key] = collector
        return _collectors[given.key]


def play_batch(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for _ in play_in_steps(plan, numbers, tally):
        pass
    return tally


def play_in_steps(plan: Plan, numbers: range, tally: Tally) -> Iterator[None]:
    """Adds each game to the tally as it ends, and pauses after every decision."""
    given, *others = games_for(plan)
    collector = collector_for(plan) if plan.is_traced else None
    for deal in map(plan.deal, numbers):
        # Bots think on the ordinary build, which is quicker; the traced one then repeats only their answers.
        choices, result, fault = yield from _play(given, plan, deal)
        ending, last_words = Ending(result, ""), ""
        if fault is None and collector:
            ending, last_words = collector.replay(deal, plan.variants, choices, tally)
        elif fault is not None:
            ending = Ending(result, "a fault in the rules", fault.file, fault.line)
            _note_fault(tally, 0, plan.versions[0], deal, fault)
        tally.endings[deal.scenario, deal.players, ending] += 1
        played = Played(deal.number, ending, len(choices), last_words)
        tally.examples.setdefault((deal.scenario, ending), played)
        if deal.number < LISTED_GAMES:
            tally.listed[deal.number] = played
        is_altered = False
        for at, game in enumerate(others, 1):
            version, other = plan.versions[at], result
            if version.key != plan.versions[0].key:
                other_choices, other, fault = yield from _play(game, plan, deal)
                is_altered |= (other_choices, other) != (choices, result)
                if fault is not None:
                    _note_fault(tally, at, version, deal, fault)
            tally.pairs[at, deal.scenario, deal.players, result, other] += 1
        if others:
            tally.altered[deal.scenario, deal.players, is_altered] += 1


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

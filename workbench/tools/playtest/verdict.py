"""Says in words how hard or how even a playtest found each scenario, and how sure that is."""

from collections import Counter

from attrs import evolve, frozen

from ...text.english import count, percent
from .intervals import anytime, wilson
from .losses import Bounds
from .plan import Plan
from .tally import Tally

# For players on one side, the win rates that are neither hopeless nor a walkover.
_FAIR = (0.25, 0.75)
# Among rivals, by how much a side's share of the wins may pass an equal share.
_EVEN_MARGIN = 0.1
_FEWEST_GAMES = 4


@frozen
class Band:
    name: str
    low: float
    high: float


@frozen
class Verdict:
    """It is `sure` if the whole 95% interval lies in one band. Only one among rivals has `players`."""

    words: str
    sure: bool
    account: str
    won: int
    games: int
    rate: float
    interval: tuple[float, float]
    bands: tuple[Band, ...]
    scenario: str = ""
    players: int | None = None


def bounds_for(plan: Plan, tally: Tally) -> Bounds:
    """Wilson's interval is sound only for a number of games that was settled beforehand."""
    return wilson if tally.games == plan.games else anytime


def verdicts_on(plan: Plan, tally: Tally) -> list[Verdict]:
    return [each for each in _verdicts(plan, tally) if each]


def is_clear(plan: Plan, tally: Tally) -> bool:
    verdicts = _verdicts(plan, tally)
    return bool(verdicts) and all(each and each.sure for each in verdicts)


def _verdicts(plan: Plan, tally: Tally) -> list[Verdict | None]:
    """None stands for one that waits for a game to be finished; or among rivals, won."""
    bounds = bounds_for(plan, tally)
    wins: dict[tuple[str, int], dict[str, int]] = {}
    for (scenario, players, side, won), games in sorted(tally.rivals.items()):
        sides = wins.setdefault((scenario, players), {})
        sides[side] = sides.get(side, 0) + games * won
    results = {scenario: Counter[str]() for scenario in plan.scenarios}
    for (scenario, players, ending), games in tally.endings.items():
        if (scenario, players) not in wins:
            results[scenario][ending.result] += games
    scored = {scenario for scenario, _, _ in tally.scores}
    found: list[Verdict | None] = []
    for scenario, own in results.items():
        counts = [players for players in plan.players if (scenario, players) in wins]
        # Whoever plays alone for a score always wins.
        if (own or not counts) and not (scenario in scored and own["won"] == own.total()):
            verdict = against_the_game(own["won"], own.total() - own["unfinished"], bounds)
            found.append(verdict and evolve(verdict, scenario=scenario))
        for players in counts:
            verdict = among_rivals(wins[scenario, players], bounds)
            found.append(verdict and evolve(verdict, scenario=scenario, players=players))
    return found


def against_the_game(won: int, games: int, bounds: Bounds = wilson) -> Verdict | None:
    bands = Band("too hard", 0, _FAIR[0]), Band("fair", *_FAIR), Band("too easy", _FAIR[1], 1)
    account = f"The bot won {won} of {count(games, 'game')}."
    caveat = " People may find a way to win that the bot did not." * (not won)
    return _verdict(won, games, bounds, bands, account, caveat)


def among_rivals(wins: dict[str, int], bounds: Bounds = wilson) -> Verdict | None:
    best, total, even = max(wins, key=wins.__getitem__), sum(wins.values()), 1 / len(wins)
    bands = Band("even", 0, even + _EVEN_MARGIN), Band(f"tilted to {best}", even + _EVEN_MARGIN, 1)
    account = f"{best} had {wins[best]} of the {count(total, 'win')}, where {percent(even)} is even."
    return _verdict(wins[best], total, bounds, bands, account, "")


def _verdict(
    won: int, games: int, bounds: Bounds, bands: tuple[Band, ...], account: str, caveat: str
) -> Verdict | None:
    if not games:
        return None
    rate, (low, high) = won / games, bounds(won, games)
    found = next(band for band in bands if rate <= band.high)
    others = [band.name for band in bands if band is not found and low < band.high and band.low < high]
    account += f" Its true rate is very likely between {percent(low)} and {percent(high)}."
    account += f" So it could also be {' or '.join(others)}: more games will tell." * bool(others)
    if games < _FEWEST_GAMES or len(others) > 1:
        words = "too early to say" if games < _FEWEST_GAMES else f"perhaps {found.name}"
    else:
        words = f"probably {found.name}" if others else found.name
    words = words[0].upper() + words[1:]
    return Verdict(words, not others, account + caveat, won, games, rate, (low, high), bands)

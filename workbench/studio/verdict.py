"""Says in words how hard or how even a playtest found a scenario, and how sure that is."""

from attrs import frozen

from ..text.english import count
from ..tools.playtest.findings import Findings, Rate
from ..tools.playtest.intervals import wilson
from ..tools.playtest.wording import percent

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
    """It is `sure` if the whole 95% interval lies in one band."""

    words: str
    sure: bool
    account: str
    rate: float
    interval: tuple[float, float]
    bands: tuple[Band, ...]


def verdict_on(findings: Findings) -> Verdict | None:
    """None until a game has been finished; or among rivals, won."""
    sides = findings.teams if len(findings.teams) > 1 else findings.seats
    return among_rivals(sides) if len(sides) > 1 else against_the_game(findings.overall)


def against_the_game(rate: Rate) -> Verdict | None:
    games = rate.games - rate.unfinished
    bands = Band("too hard", 0, _FAIR[0]), Band("fair", *_FAIR), Band("too easy", _FAIR[1], 1)
    account = f"The bot won {rate.won} of {count(games, 'game')}."
    caveat = " People may find a way to win that the bot did not." * (not rate.won)
    return _verdict(rate.won, games, bands, account, caveat)


def among_rivals(sides: list[Rate]) -> Verdict | None:
    best, wins = max(sides, key=lambda side: side.won), sum(side.won for side in sides)
    limit = 1 / len(sides) + _EVEN_MARGIN
    bands = Band("even", 0, limit), Band(f"tilted to {best.name}", limit, 1)
    account = (
        f"{best.name} had {best.won} of the {count(wins, 'win')}, where {percent(1 / len(sides))} is even."
    )
    return _verdict(best.won, wins, bands, account, "")


def _verdict(won: int, games: int, bands: tuple[Band, ...], account: str, caveat: str) -> Verdict | None:
    if not games:
        return None
    rate, (low, high) = won / games, wilson(won, games)
    found = next(band for band in bands if rate <= band.high)
    others = [band.name for band in bands if band is not found and low < band.high and band.low < high]
    account += f" Its true rate is very likely between {percent(low)} and {percent(high)}."
    account += f" So it could also be {' or '.join(others)}: more games will tell." * bool(others)
    if games < _FEWEST_GAMES or len(others) > 1:
        words = "too early to say" if games < _FEWEST_GAMES else f"perhaps {found.name}"
    else:
        words = f"probably {found.name}" if others else found.name
    return Verdict(words[0].upper() + words[1:], not others, account + caveat, rate, (low, high), bands)

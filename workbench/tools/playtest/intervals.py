"""95% confidence intervals."""

from collections.abc import Sequence
from math import exp, hypot, lgamma, log, pi, sqrt
from statistics import NormalDist

_RISK = 0.05
_Z = NormalDist().inv_cdf(1 - _RISK / 2)
_HALVINGS = 30


def wilson(won: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sound near no wins and near all."""
    if not games:
        return 0.0, 1.0
    centre = (won + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(won * (games - won) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def paired_change(gained: int, forfeited: int, pairs: int) -> tuple[float, float]:
    """Bonett and Price's interval for the change in a rate, from the pairs whose results differ."""
    up, down = (gained + 1) / (pairs + 2), (forfeited + 1) / (pairs + 2)
    half = _Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return max(-1.0, up - down - half), min(1.0, up - down + half)


def anytime(won: int, games: int) -> tuple[float, float]:
    """A confidence sequence: 95% of the time it holds the truth after every game, so a run may stop at will.

    It is Robbins's mixture with Jeffreys's prior: the rates that explain the games at least a twentieth as
    well as that mixture does.
    """
    if not games:
        return 0.0, 1.0
    lost = games - won
    least = lgamma(won + 0.5) + lgamma(lost + 0.5) - lgamma(games + 1) - log(pi) + log(_RISK)

    def edge(outside: float) -> float:
        inside = won / games
        for _ in range(_HALVINGS if inside != outside else 0):
            rate = (inside + outside) / 2
            is_in = won * log(rate) + lost * log(1 - rate) > least
            inside, outside = (rate, outside) if is_in else (inside, rate)
        return outside

    return edge(0.0), edge(1.0)


def median_interval(ordered: Sequence[int]) -> tuple[int, int] | None:
    """By the sign test, which assumes no shape. None if there are too few to bound the median."""
    size, below, rank = len(ordered), 0.0, 0
    while rank < size:
        below += exp(lgamma(size + 1) - lgamma(rank + 1) - lgamma(size - rank + 1) - size * log(2))
        if below > _RISK / 2:
            break
        rank += 1
    return (ordered[rank - 1], ordered[-rank]) if rank else None


def difference(
    one: float, around_one: tuple[float, float], other: float, around_other: tuple[float, float]
) -> tuple[float, float]:
    """Newcombe's interval for one rate less another, from the interval of each."""
    down = hypot(one - around_one[0], around_other[1] - other)
    up = hypot(around_one[1] - one, other - around_other[0])
    return one - other - down, one - other + up


def stratified_change(strata: Sequence[tuple[int, int, int, int]], among: int) -> tuple[float, float, float]:
    """Mantel and Haenszel's difference of two rates, and an interval that holds for all `among` at once.

    A stratum has the wins and games of one group, and then of the other. Variances are Agresti and Caffo's.
    """
    total = change = centre = variance = 0.0
    for won, games, other_won, other_games in strata:
        weight = games * other_games / (games + other_games)
        one, other = (won + 1) / (games + 2), (other_won + 1) / (other_games + 2)
        total += weight
        change += weight * (won / games - other_won / other_games)
        centre += weight * (one - other)
        variance += weight**2 * (one * (1 - one) / (games + 2) + other * (1 - other) / (other_games + 2))
    half = NormalDist().inv_cdf(1 - _RISK / 2 / among) * sqrt(variance)
    low, high = min(change, centre - half), max(change, centre + half)
    return change / total, max(-1.0, low / total), min(1.0, high / total)

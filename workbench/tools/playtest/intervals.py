"""95% confidence intervals."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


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

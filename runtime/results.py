"""Works out each seat's place, and each team's score, when a game ends."""

from .decision import TeamResult


def ranks_by_score(scores: tuple[int, ...], winners: tuple[int, ...], in_play: list[bool]) -> tuple[int, ...]:
    """For a game whose rules give no places: the winners, then the other seats in play by score."""
    merits = [
        (at in winners, stays, score * stays)
        for at, (score, stays) in enumerate(zip(scores, in_play, strict=True))
    ]
    return tuple([1 if own[0] else 1 + sum([other > own for other in merits]) for own in merits])


def team_results(names: list[str], scores: tuple[int, ...], team_scores: list[int]) -> tuple[TeamResult, ...]:
    """Each list is by seat, and has no name for one with no team. `team_scores` may be empty."""
    results = []
    for name in dict.fromkeys(filter(None, names)):
        seats = tuple([at for at, each in enumerate(names) if each == name])
        total = team_scores[seats[0]] + sum([scores[at] for at in seats]) if team_scores else scores[seats[0]]
        results.append(TeamResult(name, seats, total))
    return tuple(results)

"""Works out a game's outcome, from what its rules give at the end."""

from typing import Final

from .decision import Outcome, TeamResult
from .schema import Schema

# Three times as quick as calling a NamedTuple, which matters in games of a few moves.
_new_tuple: Final = tuple.__new__
_TEAM_SCORES: Final = {"won": 1, "lost": -1, "draw": 0}


def outcome_of(
    schema: Schema,
    verdict: int,
    own_scores: list[int],
    winning: list[int],
    staying: list[int],
    places: list[int],
    team_scores: list[int],
    sides: list[int],
) -> Outcome:
    """`winning` and `staying` list players. The other lists are by seat, but `team_scores` may be empty.

    `places` and `sides` count only if the rules give places. A seat's score takes in that of its team.
    """
    result, players, first = schema.verdicts.get(verdict, "draw"), len(own_scores), schema.first_seat
    scores = tuple(own_scores) if schema.keeps_score else (_TEAM_SCORES[result],) * players
    winners = tuple(sorted([seat - first for seat in winning]))
    if schema.ranks_rule is not None:
        names = ["" if side in schema.seats[:players] else schema.keys[side] for side in sides]
        teams = _team_results(names, tuple(own_scores) if team_scores else scores, team_scores)
        if team_scores:
            scores = tuple([score + team_scores[at] for at, score in enumerate(own_scores)])
        return Outcome(result, scores, winners, tuple(places), teams)
    if not winners or len(winners) == players:
        ranks = (1,) * players
    elif players == 2:
        ranks = (2, 1) if winners[0] else (1, 2)
    else:
        ranks = _ranks_by_score(scores, winners, [first + at in staying for at in range(players)])
    return _new_tuple(Outcome, (result, scores, winners, ranks, ()))


def _ranks_by_score(
    scores: tuple[int, ...], winners: tuple[int, ...], in_play: list[bool]
) -> tuple[int, ...]:
    """For a game whose rules give no places: the winners, then the other seats in play by score."""
    merits = [
        (at in winners, stays, score * stays)
        for at, (score, stays) in enumerate(zip(scores, in_play, strict=True))
    ]
    return tuple([1 if own[0] else 1 + sum([other > own for other in merits]) for own in merits])


def _team_results(
    names: list[str], scores: tuple[int, ...], team_scores: list[int]
) -> tuple[TeamResult, ...]:
    """Each list is by seat, and has no name for one with no team. `team_scores` may be empty."""
    results = []
    for name in dict.fromkeys(filter(None, names)):
        seats = tuple([at for at, each in enumerate(names) if each == name])
        total = team_scores[seats[0]] + sum([scores[at] for at in seats]) if team_scores else scores[seats[0]]
        results.append(TeamResult(name, seats, total))
    return tuple(results)

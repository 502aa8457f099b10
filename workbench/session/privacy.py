"""When people who share one screen must take turns at it."""

from rulewright.runtime import State


def goes_round(state: State, people: list[int]) -> bool:
    """Whether who is asked is a secret, so that each of them must have the screen, asked or not."""
    return len(people) > 1 and not all(map(state.knows_who_is_asked, people))


def is_private(state: State, people: list[int]) -> bool:
    """Whether the others must look away, even though they have all seen the same so far."""
    decision = state.decision
    if decision is None or len(people) < 2:
        return False
    return goes_round(state, people) or (decision.options.choice.secret and not decision.for_team)

"""Decides when people who share one screen must take turns at it."""

from rulewright.runtime import State


def hides_who_is_asked(state: State, people: list[int]) -> bool:
    """If so, each of them must have the screen in turn, asked or not."""
    return len(people) > 1 and not all(map(state.knows_who_is_asked, people))


def knowledge_differs(state: State, people: list[int]) -> bool:
    """Whether one of them knows something that another doesn't, or is about to make a secret choice."""
    if len(people) < 2:
        return False
    decision, everyone = state.decision, sum(1 << seat for seat in people)
    if hides_who_is_asked(state, people) or (
        decision is not None and decision.options.choice.secret and not decision.for_team
    ):
        return True
    masks = {state.seen_by(thing) for thing in state.schema.hideable}
    masks.update(seats for note in state.log or () for seats in (*note.known.values(), *note.veiled.values()))
    return any(mask & everyone not in (0, everyone) for mask in masks)

"""Decides when people must take turns at one screen, and when an answer has given something away."""

from rulewright.runtime import State
from rulewright.runtime.secret_tracking import SecretTracker
from rulewright.runtime.tracing import TracedState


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


def reveals(before: State, after: State, seat: int) -> bool:
    """Whether that seat's answer rolled dice, showed anybody something new, or consulted a secret."""
    if _throws(after) != _throws(before) or after.scenario != before.scenario:
        return True
    schema = after.schema
    if schema.has_secrets and any(after.seen_by(each) & ~before.seen_by(each) for each in schema.hideable):
        return True
    if isinstance(after, SecretTracker):
        hidden = [(field, owner) for field in schema.hidden_fields for owner in after.owners_of(field)]
        if after.has_read or any(after.audience(*each) & ~before.audience(*each) for each in hidden):
            return True
    if isinstance(before, TracedState) and isinstance(after, TracedState):
        # Only lines of the story count. That some unseen rule has run is itself a secret.
        since = after.trail[len(before.trail) :]
        return any(entry.sort == "told" and not entry.seats >> seat & 1 for entry in since)
    return schema.has_secrets


def _throws(state: State) -> int | None:
    return None if state.chance is None else state.chance.counter

"""Routes the team's choices from bots to people. The rules and the save never learn of it."""

from collections.abc import Sequence

from rulewright.runtime import Decision, State
from rulewright.runtime.decision import DECLINED
from rulewright.runtime.wording import shapes_in, things_in

from ..bots.evaluation import objectives_of


def put_to_people(state: State, people: Sequence[int]) -> State:
    """The same game, but a team's choice that fell to a bot is put to the first of the people who may see it.

    Between rivals there is no team: such a choice is for the player whom the rules name.
    """
    decision = state.decision
    if (
        decision is None
        or not decision.for_team
        or decision.player in people
        or objectives_of(state.schema).wins
    ):
        return state
    shown = [thing for thing in _named_in(decision) if thing > 0 and state.knows(decision.player, thing)]
    person = next((seat for seat in people if all(state.knows(seat, thing) for thing in shown)), None)
    if person is None:
        return state
    state = state.copy()
    state.decision = decision.offering(decision.options.values, decision.details)
    state.decision.player = person
    return state


def _named_in(decision: Decision) -> list[int]:
    """The things in the question, and those that its options carry."""
    choice = decision.options.choice
    parts = list(zip(shapes_in(choice.prompt), decision.details, strict=False))
    for value in decision.options.values:
        if choice.labels:
            parts += zip(choice.carries[value[0]], value[1:], strict=True)
        elif value != DECLINED and not choice.by_name:
            parts.append((choice.shape, value))
    return [thing for shape, part in parts for thing in things_in(shape, part)]

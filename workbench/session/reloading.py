"""Moves a game in progress to edited rules."""

from contextlib import suppress

from attrs import frozen

from rulewright.compiler.api.games import Record, resumed
from rulewright.runtime import Game, RuleFault, State
from rulewright.runtime.schema import SECRET


@frozen
class Reloaded:
    state: State
    account: str
    is_same_table: bool


def reloaded(record: Record, game: Game, own: Game | None = None) -> Reloaded:
    """`own` has the record's rules, if they are at hand. Raises `SaveError`.

    Where the table can't stay the same, an author still wants to be back at the same moment. So the
    scenario starts again, and the same answers are given for as long as they are offered.
    """
    found = resumed(record, game, narrate=True, own=own)
    if found.how != "restarted":
        return Reloaded(found.state, found.account, True)
    answers = [step.chose for step in record.steps if step.chose is not None]
    state, given = found.state, 0
    with suppress(RuleFault):
        for answer in answers:
            keys = [option.key for option in state.decision.options] if state.decision else []
            if answer not in keys:
                break
            state.choose(keys.index(answer))
            given += 1
    again = f" {given} of your {len(answers)} choices were played again." if answers else ""
    # The reason may quote an answer that only one seat knows.
    is_private = any(pile.sight == SECRET for pile in game.schema.piles)
    account = "The table would be different, so the scenario starts again." if is_private else found.account
    return Reloaded(state, account + again, False)

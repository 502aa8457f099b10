"""Moves a game to other rules, by playing it under both side by side.

An old answer is given only to the same question at the same table, so it never lands on another option.
"""

from rulewright.runtime import Decision, RuleFault, State, limits
from rulewright.runtime.state import GameSetup

from .names import GAME, ON_SPACE, spoken
from .record import Journal
from .replay import Diverged, Replay


def moved(old_setup: GameSetup, new_setup: GameSetup, seed: int, journal: Journal) -> Replay:
    """The same game under the new rules. The journal must be sound. Raises `Diverged`."""
    old, new = Replay(old_setup, seed), Replay(new_setup, seed)
    answers = 0
    try:
        for replay in (old, new):
            replay.expect(journal.steps)
            replay.open(journal.boundary)
        for step in (each for each in journal.steps if each.key is not None):
            assert step.key is not None
            asked = step.chose is not None
            if asked:
                _pass_new_formalities(old, new)
                _compare(old, new)
            if _is_same_question(old.state, new.state) and _offers_alike(old, new, step.key):
                new.answer(new.keys().index(step.key), asked)
            elif asked:
                offered = "offered among the same options" if step.key in new.keys() else "an option"
                raise Diverged(f'"{step.key}" would not be {offered}')
            old.answer(old.keys().index(step.key), asked, step.digest)
            answers += asked
        _pass_new_formalities(old, new)
        _compare(old, new)
    except (Diverged, RuleFault) as error:
        why = f"a rule would fail ({error})" if isinstance(error, RuleFault) else error
        when = f"after answer {answers}" if answers else "before the first answer"
        raise Diverged(f"{why} {when}") from None
    return new


def _pass_new_formalities(old: Replay, new: Replay) -> None:
    """Choices with one option, which the old rules didn't have."""
    for _ in range(limits.AUTOMATED_DECISIONS):
        decision = new.state.decision
        if decision is None or len(decision.options) > 1 or _is_same_question(old.state, new.state):
            return
        new.answer(0, asked=False)


def _compare(old: Replay, new: Replay) -> None:
    before, after = (each.names.state(each.state, with_internal=True) for each in (old, new))
    schema = old.state.schema
    declared = {ON_SPACE, *(field.name for field in schema.fields), *(pile.name for pile in schema.piles)}
    declared |= {field.name for field in schema.stored}
    for owner, name in sorted(before.keys() | after.keys()):
        is_new = name not in declared or (owner != GAME and owner not in old.names.things)
        if before.get((owner, name)) != after.get((owner, name)) and not is_new:
            raise Diverged(f"{spoken(owner, name)} would be different")
    if not _is_same_question(old.state, new.state):
        was, now = _question(old.state.decision), _question(new.state.decision)
        raise Diverged(
            f"there would be {now} in place of {was}" if was != now else "another player would be asked"
        )
    if old.expected != new.expected:
        raise Diverged("the rolls and shuffles would not be the same")


def _is_same_question(old: State, new: State) -> bool:
    if old.decision is None or new.decision is None:
        return old.decision is new.decision
    return (old.decision.player, old.decision.prompt) == (new.decision.player, new.decision.prompt)


def _offers_alike(old: Replay, new: Replay, key: str) -> bool:
    """Options may have been added or taken away, but not both: many questions share a prompt and a "Skip"."""
    before, after = set(old.keys()), set(new.keys())
    # Options with the same words are told apart only by their order.
    has_namesakes = any(f"{each} (2)" in before | after for each in (key, key.rpartition(" (")[0]))
    if has_namesakes:
        return before == after
    return key in after and (before <= after or after <= before)


def _question(decision: Decision | None) -> str:
    return "the end of the game" if decision is None else f'the question "{decision.prompt}"'

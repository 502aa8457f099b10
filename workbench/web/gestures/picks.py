"""A choice of several cards, which the rules ask for one at a time."""

from ...session.scene import Json
from .trial import Trial

_MOST_COUNTED = 20


def is_of_several(trial: Trial) -> bool:
    """Whether each option is a card, and a pick only leads to the same question again."""
    named = [trial.named_by(index) for index in trial.options if index != trial.declining]
    if trial.decision.options.choice.labels or not all(each and trial.is_in_pile(each[0]) for each in named):
        return False
    return _picked(trial, 0)[1]


def picks_needed(trial: Trial) -> int:
    """How many cards must be picked, where that is several; otherwise 0."""
    if trial.declining is not None or not is_of_several(trial):
        return 0
    start, goes_on = trial, True
    while goes_on and len(trial.keys) < len(start.keys) + _MOST_COUNTED:
        trial, goes_on = _picked(trial, 0)
    return len(trial.keys) - len(start.keys)


def selection(start: Trial, cards: list[int]) -> Json:
    """Those of the cards that can be picked in turn, what may follow, and the answers that confirm them."""
    trial, goes_on, picked = start, True, []
    for card in cards:
        index = _option_for(trial, start.copies_of(card)) if goes_on and card not in picked else None
        if index is not None:
            trial, goes_on = _picked(trial, index)
            picked.append(card)
    offered = {each for index in trial.options for each in trial.named_by(index)} if goes_on else set()
    more = sorted({copy for card in offered for copy in start.copies_of(card)}.difference(picked))
    done = (trial.declining is not None and trial.after(trial.declining)) if goes_on else trial
    keys = start.state.schema.keys
    return {
        "picked": [keys[card] for card in picked],
        "more": [keys[card] for card in more if start.state.knows(start.seat, card)],
        "keys": done.keys if done else None,
        "needed": len(picked) + (picks_needed(trial) or 1) if goes_on and not done else None,
    }


def _option_for(trial: Trial, copies: set[int]) -> int | None:
    return next((index for index in trial.options if not copies.isdisjoint(trial.named_by(index))), None)


def _picked(trial: Trial, index: int) -> tuple[Trial, bool]:
    """With whether the same question follows."""
    after = trial.after(index)
    if after is None:
        return trial, False
    is_still = after.notes == trial.notes and after.state.place == trial.state.place
    return after, is_still and after.asks_as(trial)

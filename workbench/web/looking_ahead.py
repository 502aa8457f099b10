"""What the page asks before and during a gesture. Nothing here changes the game."""

from rulewright.runtime import State

from ..session.errors import Refused
from ..session.scene import Json
from .decision_json import options_json
from .gestures.picks import is_of_several, selection
from .gestures.plans import menu_beyond, plans_for, shortcuts
from .gestures.trial import Trial
from .table import WebTable
from .visitor import Visitor


def offers(table: WebTable, visitor: Visitor) -> Json:
    """What a click can do now; a choice of several; and the menu that lies beyond declining."""
    start = Trial.of(*table.at_decision_of(visitor))
    is_several = is_of_several(start)
    menu = None if is_several else menu_beyond(start)
    return {
        "plans": plans_for(start) if _has_map(start.state) else [],
        "shortcuts": shortcuts(menu or start),
        "selection": selection(start, []) if is_several else None,
        "beyond": menu and {"keys": menu.keys, "options": options_json(menu.state, menu.decision)},
    }


def aim(table: WebTable, visitor: Visitor, card: str, option: str) -> Json:
    """Where a card, or else an option, can be dropped."""
    start = Trial.of(*table.at_decision_of(visitor))
    held = _cards(start, [card])[0] if card else 0
    starts = [start, *filter(None, [menu_beyond(start)])]
    return {"plans": next(filter(None, (plans_for(each, held, option) for each in starts)), [])}


def pick(table: WebTable, visitor: Visitor, cards: list[str]) -> Json:
    start = Trial.of(*table.at_decision_of(visitor))
    return selection(start, _cards(start, cards))


def _has_map(state: State) -> bool:
    return state.schema.first_space < state.schema.size


def _cards(trial: Trial, keys: list[str]) -> list[int]:
    """Only those that the seat knows, since a sample has the others in the wrong places."""
    state = trial.state
    known = {
        key: thing
        for thing, key in enumerate(state.schema.keys[: state.schema.first_space])
        if trial.is_in_pile(thing) and state.knows(trial.seat, thing)
    }
    if not known.keys() >= set(keys):
        raise Refused("That card is not in sight.")
    return [known[key] for key in keys]

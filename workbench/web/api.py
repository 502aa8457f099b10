"""The page's requests, by name, as JSON in and JSON out. A request's fields are its handler's parameters."""

import time
from collections.abc import Callable
from typing import Any

from rulewright.compiler.api.games import SaveError
from rulewright.runtime import UsageError

from ..bots.hint import hint
from ..session.errors import Refused
from ..session.scene import Json
from ..session.snapshots import unnarrated
from ..text.explaining import Explanation, why_not, why_over, why_told, why_value
from .arguments import call, field_of
from .example_files import keep_example
from .looking_ahead import aim, offers, pick
from .page_json import lobby, page
from .reasons_json import as_json, problems_as_json
from .sharing_requests import consent, links, new_link, sit
from .table import WebTable, showing_faults
from .table_json import close_up, table_json
from .visitor import HOST, Visitor

# A reply; or a slow search that gives one, and may run anywhere.
Reply = Json | Callable[[], Json]
# The requests that may run the compiler.
COMPILING = ("example", "rehearse", "resume", "why-line", "why-value", "why-not", "why-over")
_ABOUT_THE_DECISION = ("hint", "offers", "aim", "pick")
# At a shared table, any other request is the host's alone.
OPEN_TO_SEATS = {
    *("reconsider", "consent", "cancel-hint"),
    *("choose", "undo", "ask_everything", "hint", "snapshot", "look", "offers", "aim", "pick"),
    *("why-line", "why-value", "why-not", "why-over"),
}
_SECONDS_FOR_A_HINT = 1.0


class Stale(Refused):
    """The request came from a page that is out of date."""


def handle(table: WebTable, name: str, body: Any, visitor: Visitor = HOST) -> Reply:
    body = body if isinstance(body, dict) else {}
    if not visitor.is_host and name not in OPEN_TO_SEATS:
        raise Refused("Only the host can do that.")
    if not visitor.is_host and table.sandbox:
        raise Refused("The game waits while the host is in the sandbox.")
    if name in _ABOUT_THE_TABLE:
        return call(_ABOUT_THE_TABLE[name], table, body, visitor=visitor)
    if name in _ARRANGEMENTS:
        call(_ARRANGEMENTS[name], table, body, visitor=visitor)
        table.touch()
        return page(table, visitor)
    if name not in _QUESTIONS | _MOVES | _CHANGES_OF_SCENE:
        raise Refused("There is no such request.")
    _require_current(table, name, body, visitor)
    if name in _QUESTIONS:
        return call(_QUESTIONS[name], table, body, visitor=visitor)
    notice, table.notice = table.notice, ""
    try:
        call((_MOVES | _CHANGES_OF_SCENE)[name], table, body, visitor=visitor)
    except BaseException:
        table.notice = notice
        raise
    _cancel_hint(table, visitor)
    table.faults = ()
    if table.sharing:
        table.sharing.feeds[visitor].note_move()
    # A seat's undo may be a secret, so each feed works out for itself whether its story is new.
    is_seats_move = table.sharing is not None and name in OPEN_TO_SEATS
    table.next_turn(is_new_story=name in _CHANGES_OF_SCENE and not is_seats_move)
    return page(table, visitor)


def error_reply(error: Exception, visitor: Visitor = HOST) -> tuple[Json, int]:
    """With its HTTP status. Only the host is told of files, lines of rules and bugs."""
    if isinstance(error, Refused):
        problems = problems_as_json(error.problems if visitor.is_host else ())
        return {"message": str(error), "problems": problems}, 409 if isinstance(error, Stale) else 400
    if isinstance(error, UsageError) or (isinstance(error, SaveError) and visitor.is_host):
        return {"message": str(error)}, 400
    details = f": {str(error)[:200]}" if visitor.is_host else "."
    return {"message": f"This is a bug in Rulewright: {type(error).__name__}{details}"}, 500


def _require_current(table: WebTable, name: str, body: Json, visitor: Visitor) -> None:
    """A request names the turn that its page was showing, so a second click or an old tab does nothing."""
    now = page(table, visitor) if table.sharing else {"turn": table.turn, "storyId": table.story_id}
    # A running story only grows, so questions about it needn't wait for the bots to finish.
    is_about_story = name in _QUESTIONS and name not in _ABOUT_THE_DECISION
    if not (is_about_story and field_of(body, "storyId", str) == now["storyId"]):
        if field_of(body, "turn", str) != now["turn"]:
            raise Stale("The table had already moved on, so that click was not used.")


def _hint(table: WebTable, visitor: Visitor) -> Reply:
    state, game = table.at_decision_of(visitor)[0], table.playing.game
    position, started = unnarrated(state), time.monotonic()
    ticket = table.hints[visitor] = object()

    def is_wanted() -> bool:
        return table.hints.get(visitor) is ticket

    def time_spent() -> float:
        return (time.monotonic() - started) / _SECONDS_FOR_A_HINT if is_wanted() else 1

    def search() -> Json:
        with showing_faults(game):
            option = hint(position, time_spent)
        return {"option": option if is_wanted() else None}

    return search


def _cancel_hint(table: WebTable, visitor: Visitor) -> Json:
    table.hints.pop(visitor, None)
    return {}


def _snapshot(table: WebTable, visitor: Visitor, line: int) -> Json:
    (_, seat), snapshots = table.in_sight(visitor), table.playing.snapshots
    if snapshots is None or line not in snapshots.tables:
        raise Refused("The table at that moment is no longer kept.")
    return table_json(snapshots.tables[line], seat, snapshots.faces())


def _example(table: WebTable, name: str) -> Json:
    if table.sandbox is None:
        raise Refused("Examples are saved from the sandbox.")
    return keep_example(table.sandbox, table.rules, name)


def _look(table: WebTable, visitor: Visitor, thing: str) -> Json:
    return close_up(*table.in_sight(visitor), thing)


def _explained(table: WebTable, visitor: Visitor, why: Callable[..., Explanation], *about: object) -> Json:
    state, seat = table.in_sight(visitor)
    return as_json(why(state, seat, *about), state)


def _why_line(table: WebTable, visitor: Visitor, line: int) -> Json:
    return _explained(table, visitor, why_told, line)


def _why_value(table: WebTable, visitor: Visitor, name: str, thing: str) -> Json:
    return _explained(table, visitor, why_value, name, thing or None)


def _why_not(table: WebTable, visitor: Visitor, label: str) -> Json:
    return _explained(table, visitor, why_not, label)


def _turn_to(table: WebTable, seat: int) -> None:
    table.playing.turn_to(seat)


def _put(table: WebTable, thing: str, place: str) -> None:
    table.arranging.put(thing, place)


def _set(table: WebTable, thing: str, name: str, value: int) -> None:
    table.arranging.set(thing, name, value)


# These two sorts mean the same on any turn.
_ABOUT_THE_TABLE: dict[str, Callable[..., Reply]] = {
    "lobby": lobby,
    "links": links,
    "cancel-hint": _cancel_hint,
}
_ARRANGEMENTS: dict[str, Callable[..., None]] = {
    "delete-save": WebTable.delete_save,
    "new-link": new_link,
    "sit": sit,
    "consent": consent,
}
_QUESTIONS: dict[str, Callable[..., Reply]] = {
    "hint": _hint,
    "offers": offers,
    "aim": aim,
    "pick": pick,
    "snapshot": _snapshot,
    "example": _example,
    "look": _look,
    "why-line": _why_line,
    "why-value": _why_value,
    "why-not": _why_not,
    "why-over": lambda table, visitor: _explained(table, visitor, why_over),
}
_MOVES: dict[str, Callable[..., None]] = {
    "choose": WebTable.choose,
    "ask_everything": WebTable.ask_everything,
    "put": _put,
    "set": _set,
}
_CHANGES_OF_SCENE: dict[str, Callable[..., None]] = {
    "start": WebTable.start,
    "resume": WebTable.resume,
    "undo": WebTable.undo,
    "reconsider": WebTable.reconsider,
    "hand-over": lambda table: table.playing.hand_over(),
    "turn-to": _turn_to,
    "look-now": lambda table: table.playing.reveal(),
    "arrange": WebTable.open_sandbox,
    "rehearse": lambda table: table.arranging.play(),
    "close-sandbox": WebTable.close_sandbox,
}

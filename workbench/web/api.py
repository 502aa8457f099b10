"""What the page may ask, and what it may do, by name."""

from collections.abc import Callable
from typing import Any, TypeVar

from rulewright.runtime.reasons import why_told, why_value

from ..bots import search_bot
from ..session.scene import Json
from .example_files import keep_example
from .explaining import as_json
from .pages import lobby, page
from .refusals import Refused
from .room import Room
from .snapshots import unnarrated
from .table_json import close_up, spread

T = TypeVar("T")


class Form:
    """The body of a request."""

    def __init__(self, body: Any) -> None:
        self._body = body if isinstance(body, dict) else {}

    def one(self, name: str, kind: type[T]) -> T:
        value = self._body.get(name)
        if type(value) is not kind:
            raise Refused(f"The request lacks `{name}`.")
        return value

    def texts(self, name: str) -> list[str]:
        values = self.one(name, list)
        if not all(isinstance(each, str) for each in values):
            raise Refused(f"The request lacks `{name}`.")
        return values


def carry_out(room: Room, name: str, form: Form) -> Json:
    """A request names the turn that its page was showing, so a second click or an old tab does nothing."""
    if name == "hint":
        return _hint(room, form)
    with room.lock:
        if name == "lobby":
            return lobby(room)
        if name not in _QUESTIONS | _MOVES | _CHANGES_OF_SCENE:
            raise Refused("There is no such request.")
        # A running story only grows, so questions about it needn't wait for the bots to finish.
        if name not in _QUESTIONS or form.one("storyId", str) != room.story_id:
            room.require_turn(form.one("turn", str))
        if name in _QUESTIONS:
            return _QUESTIONS[name](room, form)
        notice, room.notice = room.notice, ""
        try:
            (_MOVES | _CHANGES_OF_SCENE)[name](room, form)
        except BaseException:
            room.notice = notice
            raise
        room.faults = ()
        room.move_on(is_new_story=name in _CHANGES_OF_SCENE)
        return page(room)


def _hint(room: Room, form: Form) -> Json:
    with room.lock:
        room.require_turn(form.one("turn", str))
        (state, seat), game = room.in_sight(), room.playing.game
        if state.decision is None or state.decision.player != seat:
            raise Refused("It is not your turn to choose.")
        position = unnarrated(state)
    with room.showing_faults(game):
        return {"option": search_bot(state.seed)(position)}


def _start(room: Room, form: Form) -> None:
    typed = form.one("seed", str).strip()
    if typed and not (typed.isascii() and typed.isdigit() and len(typed) < 16):
        raise Refused("A seed is a whole number of up to 15 digits.")
    seed = int(typed) if typed else None
    room.start(form.one("scenario", str), form.texts("seating"), form.texts("variants"), seed)


def _still(room: Room, form: Form) -> Json:
    _, seat = room.in_sight()
    film, line = room.playing.film, form.one("line", int)
    if line not in film.stills:
        raise Refused("The table at that moment is no longer kept.")
    return spread(film.stills[line], seat, film.faces())


def _example(room: Room, form: Form) -> Json:
    if room.sandbox is None:
        raise Refused("Examples are saved from the sandbox.")
    return keep_example(room.sandbox, room.rulebook, form.one("name", str))


_QUESTIONS: dict[str, Callable[[Room, Form], Json]] = {
    "still": _still,
    "example": _example,
    "look": lambda room, form: close_up(*room.in_sight(), form.one("thing", str)),
    "why-line": lambda room, form: {"reasons": as_json(why_told(*room.in_sight(), form.one("line", int)))},
    "why-value": lambda room, form: {
        "reasons": as_json(why_value(*room.in_sight(), form.one("name", str), form.one("thing", str) or None))
    },
}
_MOVES: dict[str, Callable[[Room, Form], None]] = {
    "choose": lambda room, form: room.choose(form.one("option", int)),
    "put": lambda room, form: room.arranging.put(form.one("thing", str), form.one("place", str)),
    "set": lambda room, form: room.arranging.set(
        form.one("thing", str), form.one("name", str), form.one("value", int)
    ),
}
_CHANGES_OF_SCENE: dict[str, Callable[[Room, Form], None]] = {
    "start": _start,
    "resume": lambda room, form: room.resume(
        form.one("file", str), form.texts("seating"), form.one("toCurrentRules", bool)
    ),
    "undo": lambda room, _: room.undo(),
    "hand-over": lambda room, _: room.playing.draw_curtain(),
    "look-now": lambda room, _: room.playing.lift_curtain(),
    "arrange": lambda room, _: room.open_sandbox(),
    "rehearse": lambda room, _: room.arranging.play(),
    "close-sandbox": lambda room, _: room.close_sandbox(),
}

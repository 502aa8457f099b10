"""The two threads that work beside the server: one plays for the bots, one watches the files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from .refusals import Refused
from .room import Room
from .snapshots import lines_told, unnarrated

_IDLE = 0.05
_BETWEEN_LOOKS = 0.3
# Editors may write a file in several steps.
_SETTLING = 0.1
# With nobody to wait for, bots would finish before anyone had seen a move.
_SECONDS_A_LINE = 0.5


@contextmanager
def staffed(room: Room) -> Iterator[None]:
    closing = Event()
    for job in (_play_for_bots, _watch_files):
        # Daemons, so that Ctrl-C needn't wait for a search or a compiler.
        Thread(target=_keep_at, args=(job, room, closing), daemon=True).start()
    try:
        yield
    finally:
        closing.set()


def _keep_at(job: Callable[[Room, Event], float], room: Room, closing: Event) -> None:
    """A job gives the time to rest."""
    rest = 0.0
    while not closing.wait(rest):
        try:
            rest = job(room, closing)
        except Exception as error:
            with room.lock:
                room.notice = f"This is a bug in Rulewright: {type(error).__name__}: {str(error)[:200]}"
                room.is_compiling = False
                if job is _play_for_bots and room.match:
                    room.match.stop_bots()
                room.move_on()


def _play_for_bots(room: Room, closing: Event) -> float:
    with room.lock:
        match, turn = room.match, room.turn
        bot = match.bot_to_move if match and not room.sandbox else None
        if match is None or bot is None:
            return _IDLE
        position, told = unnarrated(match.state), lines_told(match.state)
    try:
        with room.showing_faults(match.game):
            # Without the lock, so that the page is served while the bot thinks.
            index = bot(position)
            with room.lock:
                if room.turn != turn or closing.is_set():
                    return 0
                match.choose_for_bot(index)
                if match.people and match.bot_to_move is None:
                    room.keep()
                room.move_on()
    except Refused as refusal:
        with room.lock:
            match.stop_bots()
            room.faults = refusal.problems
            room.move_on()
    return 0 if match.people else _SECONDS_A_LINE * (lines_told(match.state) - told)


def _watch_files(room: Room, closing: Event) -> float:
    if not room.rulebook.has_changed():
        return _BETWEEN_LOOKS
    while not closing.wait(_SETTLING) and room.rulebook.has_changed():
        pass
    room.is_compiling, room.notice = True, ""
    room.touch()
    game = room.rulebook.reread()
    with room.lock:
        if game is not None and not closing.is_set():
            room.take_up(game)
        room.is_compiling = False
        room.touch()
    return _BETWEEN_LOOKS

"""The page as JSON. Whatever concerns a game comes from the view and story of the viewer's seat."""

from collections.abc import Callable

from rulewright.runtime import Game, State, english
from rulewright.runtime.pieces import SPECTATOR

from ..bots import BOTS
from ..session.scene import Json, verdict_in_words
from ..session.seats import pieces_of
from ..session.session import Session
from ..session.shared import SharedSession
from ..session.snapshots import MOST_SNAPSHOTS, Snapshots, lines_told
from .decision_json import keys_in, question
from .reasons_json import problems_as_json
from .sharing_json import sharing_json
from .status_json import verdict_json
from .table import WebTable
from .table_json import table_json
from .visitor import HOST, Visitor


def page(table: WebTable, visitor: Visitor = HOST) -> Json:
    if table.sharing is None:
        numbers = {"revision": table.revision, "turn": table.turn, "storyId": table.story_id}
        return _content(table, visitor) | numbers | {"notice": table.notice}
    feed = table.sharing.feeds[visitor]
    if feed.as_of != table.revision:
        content = _content(table, visitor) | {"sharing": sharing_json(table, table.sharing, visitor)}
        feed.update(content, table.story_id, table.revision)
    return feed.page


def _content(table: WebTable, visitor: Visitor) -> Json:
    game, is_host = table.rules.game, visitor.is_host
    sandbox, file = table.sandbox if is_host else None, table.autosave.file if is_host else None
    common = {
        "tableId": table.id,
        "title": game.title if game else "",
        "isCompiling": table.is_compiling,
        "mistakes": problems_as_json(table.rules.problems if is_host else ()),
        "faults": problems_as_json(table.faults if is_host else ()),
        "saveFile": file and str(file.path),
        "saveTrouble": table.autosave.error if is_host else "",
        "may": {"manage": is_host},
        "asksEverything": table.asks_everything(visitor),
    }
    if sandbox and sandbox.session is None:
        drawn = table_json(sandbox.state, sandbox.viewer)
        return (
            common
            | {"mode": "arranging", "table": drawn, "canUndo": sandbox.can_undo}
            | {"supplies": sandbox.supplies()}
        )
    if table.session is None:
        return common | {"mode": "lobby"}
    if table.shared and not sandbox:
        shown = _play_shared(table.shared, table.seat_of(visitor), is_paused=table.sandbox is not None)
        return common | {"mode": "playing"} | shown
    if table.playing.is_hidden:
        return common | {"mode": "curtain", "viewer": _name(table.playing, table.playing.viewer)}
    return common | {"mode": "rehearsing" if sandbox else "playing"} | _play(table.playing)


def lobby(table: WebTable) -> Callable[[], Json]:
    """The first reading of many saves is slow, so it may run anywhere."""
    game, session, file = table.game, table.session, table.autosave.file
    schema = game.schema
    offer = {
        "scenarios": [
            _described(game, name, thing) | {"kind": schema.things[thing].kind}
            for name, thing in schema.scenarios.items()
        ],
        "variants": [_described(game, name, thing) for name, thing in schema.variants.items()],
        "players": list(game.players),
        "seats": [schema.keys[seat] for seat in schema.seats],
        "bots": list(BOTS),
        "last": session and _setup(session),
        "onTable": file and str(file.path),
    }
    return lambda: offer | {"saves": table.saves.of(game)}


def _setup(session: Session) -> Json:
    keys, setup = session.state.schema.keys, session.state.setup
    variants = [keys[variant] for variant in setup.variants]
    return {"scenario": keys[setup.first], "variants": variants, "seating": session.seating}


def _described(game: Game, name: str, thing: int) -> Json:
    return {"name": name, "text": game.schema.text_of(thing)}


def _name(session: Session, seat: int) -> str:
    return session.state.schema.keys[session.state.setup.seats[seat]]


def _known_as(session: Session, seat: int) -> str:
    pieces, name = pieces_of(session.state, seat), _name(session, seat)
    return f"{pieces[0]} ({name})" if len(pieces) == 1 else name


def _play(session: Session) -> Json:
    """At one screen."""
    state, seat, asked = session.shown, session.onlooker, session.asked
    shown = _seen(session, state, seat, session.is_viewers_choice)
    waiting = None
    if shown["decision"] is None and session.next_viewer is not None:
        waiting = {"for": _name(session, session.next_viewer), "why": "person"}
    elif shown["decision"] is None and asked is not None:
        name = _name(session, asked) if state.knows_who_is_asked(seat) else "Somebody"
        waiting = {"for": name, "why": "stopped" if session.bots_have_stopped else "bot"}
    return shown | {
        # Until the end, the seed would give away every card and die.
        "seed": state.outcome and str(state.seed),
        "waiting": waiting,
        "alsoWaiting": [
            {"seat": each, "name": _name(session, each)} for each in session.waiting if each != asked
        ],
        "canUndo": session.can_undo,
    }


def _play_shared(session: SharedSession, seat: int, is_paused: bool) -> Json:
    """It has no seed even at the end, when that would still tell what was folded."""
    state = session.shown_to(seat)
    is_asked = state.decision is not None and state.decision.player == seat and not is_paused
    waiting = None
    if is_paused:
        waiting = {"for": "the host", "why": "seat"}
    elif not is_asked and (awaited := session.awaited(seat)) is None:
        waiting = {"for": "somebody", "why": "seat"}
    elif not is_asked and awaited:
        why = "seat" if awaited[0] in session.people else "stopped" if session.bots_have_stopped else "bot"
        waiting = {"for": english.listed([_known_as(session, each) for each in awaited]), "why": why}
    shown = _seen(session, state, seat, is_asked)
    return shown | {"waiting": waiting, "canUndo": session.may_undo(seat) and not is_paused}


def _seen(session: Session, state: State, seat: int, is_asked: bool) -> Json:
    snapshots = session.snapshots or Snapshots()
    first = max(0, lines_told(state) - MOST_SNAPSHOTS)
    story = [
        {"number": at, "text": text, "dice": snapshots.dice.get(at), "hasSnapshot": at in snapshots.tables}
        for at, text in enumerate(state.story(seat, first), first)
    ]
    decision = question(state, state.decision) if state.decision and is_asked else None
    names = [_name(session, each) for each in range(state.players)]
    return {
        "table": table_json(state, seat, [*(keys_in(decision) if decision else ()), *snapshots.faces()]),
        "viewer": None if seat == SPECTATOR else names[seat],
        "seating": session.seating,
        "story": story,
        "verdict": verdict_json(state, seat),
        "decision": decision,
        "answered": [
            {"prompt": each.state.decision.prompt, "label": each.label}
            for each in session.assumed_for(seat)
            if each.state.decision
        ],
        "ending": state.outcome and verdict_in_words(state.outcome, names),
    }

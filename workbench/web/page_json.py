"""The page as JSON. Whatever concerns a game comes from the view and story of the viewer's seat."""

from rulewright.runtime import Game

from ..bots import BOTS
from ..session.scene import Json, verdict_in_words
from ..session.session import Session
from ..session.snapshots import MOST_SNAPSHOTS, Snapshots, lines_told
from .decision_json import keys_in, question
from .reasons_json import problems_as_json
from .save_list import saves_of
from .table import WebTable
from .table_json import table_json
from .visitor import HOST, Visitor


def page(table: WebTable, visitor: Visitor = HOST) -> Json:
    game, sandbox = table.rules.game, table.sandbox
    common = {
        "tableId": table.id,
        "revision": table.revision,
        "turn": table.turn,
        "storyId": table.story_id,
        "title": game.title if game else "",
        "isCompiling": table.is_compiling,
        "mistakes": problems_as_json(table.rules.problems),
        "faults": problems_as_json(table.faults),
        "notice": table.notice,
        "saveFile": table.autosave.file and str(table.autosave.file.path),
        "saveTrouble": table.autosave.error,
        "may": {"manage": visitor.is_host},
        "asksEverything": visitor.seat in table.asking_everything,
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
    if table.playing.is_hidden:
        return common | {"mode": "curtain", "viewer": _name(table.playing, table.playing.viewer)}
    return common | {"mode": "rehearsing" if sandbox else "playing"} | _play(table.playing)


def lobby(table: WebTable) -> Json:
    game = table.game
    schema = game.schema
    return {
        "scenarios": [
            _described(game, name, thing) | {"kind": schema.things[thing].kind}
            for name, thing in schema.scenarios.items()
        ],
        "variants": [_described(game, name, thing) for name, thing in schema.variants.items()],
        "players": list(game.players),
        "seats": [schema.keys[seat] for seat in schema.seats],
        "bots": list(BOTS),
        "saves": saves_of(game, table.named_save, table.storage),
    }


def _described(game: Game, name: str, thing: int) -> Json:
    return {"name": name, "text": game.schema.text_of(thing)}


def _name(session: Session, seat: int) -> str:
    return session.state.schema.keys[session.state.setup.seats[seat]]


def _play(session: Session) -> Json:
    state, seat, asked = session.shown, session.viewer, session.asked
    snapshots = session.snapshots or Snapshots()
    first = max(0, lines_told(state) - MOST_SNAPSHOTS)
    story = [
        {"number": at, "text": text, "dice": snapshots.dice.get(at), "hasSnapshot": at in snapshots.tables}
        for at, text in enumerate(state.story(seat, first), first)
    ]
    decision = question(state, state.decision) if state.decision and session.is_viewers_choice else None
    faces = snapshots.faces()
    waiting = None
    if decision is None and session.next_viewer is not None:
        waiting = {"for": _name(session, session.next_viewer), "why": "person"}
    elif decision is None and asked is not None:
        name = _name(session, asked) if state.knows_who_is_asked(seat) else "Somebody"
        waiting = {"for": name, "why": "stopped" if session.bots_have_stopped else "bot"}
    names = [_name(session, each) for each in range(state.players)]
    return {
        "table": table_json(state, seat, [*(keys_in(decision) if decision else ()), *faces]),
        "viewer": names[seat],
        "seating": session.seating,
        # Until the end, the seed would give away every card and die.
        "seed": state.outcome and str(state.seed),
        "story": story,
        "decision": decision,
        "waiting": waiting,
        "alsoWaiting": [{"seat": each, "name": names[each]} for each in session.waiting if each != asked],
        "ending": state.outcome and verdict_in_words(state.outcome, names),
        "canUndo": session.can_undo,
    }

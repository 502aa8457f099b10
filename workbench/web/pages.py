"""What the page is told. Whatever concerns a game comes from the view and story of the seat that looks."""

from rulewright.runtime import Game

from ..bots import BOTS
from ..session.scene import Json
from ..terminal.table import verdict_in_words
from .asking import keys_in, question
from .explaining import problems_as_json
from .match import Match
from .room import Room
from .shelf import saves_of
from .snapshots import MOST_STILLS, lines_told
from .table_json import spread


def page(room: Room) -> Json:
    game, sandbox = room.rulebook.game, room.sandbox
    common = {
        "revision": room.revision,
        "turn": room.turn,
        "storyId": room.story_id,
        "title": game.title if game else "",
        "isCompiling": room.is_compiling,
        "mistakes": problems_as_json(room.rulebook.problems),
        "faults": problems_as_json(room.faults),
        "notice": room.notice,
        "saveFile": room.save_file and str(room.save_file.path),
        "saveTrouble": room.save_trouble,
    }
    if sandbox and sandbox.match is None:
        table = spread(sandbox.state, sandbox.viewer)
        return (
            common
            | {"mode": "arranging", "table": table, "canUndo": sandbox.can_undo}
            | {"supplies": sandbox.supplies()}
        )
    if room.match is None:
        return common | {"mode": "lobby"}
    if room.playing.is_curtained:
        return common | {"mode": "curtain", "viewer": _name(room.playing, room.playing.viewer)}
    return common | {"mode": "rehearsing" if sandbox else "playing"} | _play(room.playing)


def lobby(room: Room) -> Json:
    game = room.game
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
        "saves": saves_of(game, room.named_save),
    }


def _described(game: Game, name: str, thing: int) -> Json:
    return {"name": name, "text": game.schema.things[thing].text}


def _name(match: Match, seat: int) -> str:
    return match.state.schema.keys[match.state.setup.seats[seat]]


def _play(match: Match) -> Json:
    state, seat, asked = match.shown, match.viewer, match.asked
    first = max(0, lines_told(state) - MOST_STILLS)
    story = [
        {"number": at, "text": text, "dice": match.film.dice.get(at), "hasStill": at in match.film.stills}
        for at, text in enumerate(state.story(seat, first), first)
    ]
    decision = question(state, state.decision) if state.decision and match.is_viewers_choice else None
    faces = match.film.faces()
    waiting = None
    if decision is None and match.next_to_look is not None:
        waiting = {"for": _name(match, match.next_to_look), "why": "person"}
    elif decision is None and asked is not None:
        name = _name(match, asked) if state.knows_who_is_asked(seat) else "Somebody"
        waiting = {"for": name, "why": "stopped" if match.bots_have_stopped else "bot"}
    names = [_name(match, each) for each in range(state.players)]
    return {
        "table": spread(state, seat, [*(keys_in(decision) if decision else ()), *faces]),
        "viewer": names[seat],
        "seating": match.seating,
        # Until the end, the seed would give away every card and die.
        "seed": state.outcome and str(state.seed),
        "story": story,
        "decision": decision,
        "waiting": waiting,
        "ending": state.outcome and verdict_in_words(state.outcome, names),
        "canUndo": match.can_undo,
    }

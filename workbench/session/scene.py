"""Reads one seat's view as pieces, piles and boards, for either table to draw."""

import re
from collections import Counter
from typing import Any

from attrs import evolve, frozen

from rulewright.runtime import Outcome
from rulewright.runtime.english import ordinal

Json = dict[str, Any]
# What an open place lacks of a space.
NOTHING_THERE: Json = {"things": [], "fields": {}, "shown": []}
# A line is drawn between spaces that differ in a field with one of these names.
REGIONS = ("region", "room", "tile")

_WORD = re.compile(r"\w+|\S")
_MOST_WORDS_IN_A_NAME = 12
_PLACE = "final place"
_TEAM_RESULTS = {"won": ("you won", 1), "lost": ("you lost", -1), "draw": ("a draw", 0)}


@frozen
class Figure:
    """A `shown` field, in words. It is blank when it holds nothing, 0 or no."""

    name: str
    value: str
    blank: bool
    # What follows `out of`, if anything.
    limit: int = 0

    @property
    def reading(self) -> str:
        return f"{self.value}/{self.limit}" if self.limit else self.value


@frozen
class Piece:
    """A thing or a space. `key` tells copies apart, and `name` doesn't. `facing` is in degrees."""

    key: str
    name: str
    text: str
    symbol: str
    colour: str
    controller: str | None
    place: str | None
    in_play: bool
    figures: tuple[Figure, ...]
    facing: int | None
    covers: tuple[str, ...]
    # For one of several like figures.
    number: int = 0

    @property
    def title(self) -> str:
        """As the story calls a figure, or else its key."""
        return f"{self.name} {self.number}" if self.number else self.key


@frozen
class Pile:
    name: str
    owner: str | None
    shown: bool
    known: tuple[Piece, ...]
    hidden: int

    @property
    def title(self) -> str:
        return f"{self.owner}'s {self.name}" if self.owner else self.name

    @property
    def contents(self) -> str:
        counts = Counter(piece.name for piece in self.known)
        names = [name if count == 1 else f"{name} x{count}" for name, count in counts.items()]
        return ", ".join(names + [f"{self.hidden} hidden"] * bool(self.hidden)) or "empty"


@frozen
class Square:
    """A space of any shape, an edge or a corner.

    `pieces` has None for one that this seat can't make out; `traits` are its yes/no fields that hold.
    """

    space: Piece
    column: int
    row: int
    x: float
    y: float
    pieces: tuple[Piece | None, ...]
    traits: tuple[str, ...]


@frozen
class Edge:
    square: Square
    kind: str
    ends: tuple[str, str]
    one_way: bool
    length: int
    line: tuple[tuple[float, float], ...]

    @property
    def is_blocked(self) -> bool:
        return "blocked" in self.square.traits


@frozen
class Board:
    """The main board has no name. `open_places` are where a board could grow."""

    name: str
    shape: str
    spaces: tuple[Square, ...]
    open_places: tuple[Square, ...]
    edges: tuple[Edge, ...]
    corners: tuple[Square, ...]

    @property
    def squares(self) -> tuple[Square, ...]:
        return (*self.spaces, *self.open_places, *(edge.square for edge in self.edges), *self.corners)


class Scene:
    def __init__(self, view: Json) -> None:
        view = self.view = with_places(view)
        self.title: str = view["game"]
        self.things = {key: _piece(key, thing) for key, thing in view["things"].items()}
        for key, role in roles_in(view).items():
            piece = self.things[key]
            self.things[key] = evolve(piece, figures=(*piece.figures, Figure("role", role, False)))
        self.seats = seats_in(view)
        self.viewer = self.seats[view["player"]]
        self.scenario = self.things.get(view["scenario"])
        self.variants = [self.things[key] for key in view["variants"]]
        self.figures = _figures(view)
        self.piles = [self._pile(pile) for pile in view["piles"]]
        self.boards = [self._board(name, board) for name, board in boards_in(view).items()]
        self.squares = {square.space.key: square for board in self.boards for square in board.squares}
        decision = view["decision"] or {}
        self.prompt: str = decision.get("prompt", "")
        self.labels: list[str] = [option["label"] for option in decision.get("options", ())]
        self.subjects = self._subjects([option["key"] for option in decision.get("options", ())])

    def shown_piles(self) -> list[Pile]:
        return [pile for pile in self.piles if pile.shown and self._is_in_play(pile.owner)]

    def is_anothers(self, pile: Pile) -> bool:
        owner = self.things.get(pile.owner or "")
        holder = owner and (owner.key if owner.key in self.seats else owner.controller)
        return holder not in (None, self.viewer)

    def offered_squares(self) -> set[str]:
        places = (piece.key if piece.key in self.squares else piece.place for piece in self.subjects if piece)
        return {place for place in places if place is not None and place in self.squares}

    def label_at(self, square: str) -> str | None:
        """The label of the one option that is about something standing there."""
        about = zip(self.labels, self.subjects, strict=True)
        found = [label for label, piece in about if piece and square in (piece.place, *piece.covers)]
        return found[0] if square in self.squares and len(found) == 1 and square not in self.labels else None

    def _is_in_play(self, key: str | None) -> bool:
        return key is None or key in self.squares or (key in self.things and self.things[key].in_play)

    def _pile(self, pile: Json) -> Pile:
        known = tuple(self.things[key] for key in pile["things"] if key in self.things)
        name = pile["label" if "label" in pile else "name"]
        return Pile(name, pile["owner"], pile["shown"], known, len(pile["things"]) - len(known))

    def _square(self, key: str, space: Json) -> Square:
        traits = tuple(name for name, value in space["fields"].items() if value is True and name != "laid")
        pieces = tuple(self.things.get(thing) for thing in space["things"])
        column, row = space.get("column", 0), space.get("row", 0)
        return Square(_piece(key, space), column, row, space["x"], space["y"], pieces, traits)

    def _edge(self, key: str, edge: Json) -> Edge:
        ends, line = tuple(edge["ends"]), tuple(map(tuple, edge["line"]))
        length = edge["fields"].get("length", 1)
        return Edge(self._square(key, edge), edge["kind"], ends, edge["one_way"], length, line)

    def _board(self, name: str, board: Json) -> Board:
        return Board(
            name,
            board["shape"],
            tuple(self._square(key, space) for key, space in board["spaces"].items()),
            tuple(self._square(key, place | NOTHING_THERE) for key, place in board["open"].items()),
            tuple(self._edge(key, edge) for key, edge in board["edges"].items()),
            tuple(self._square(key, corner) for key, corner in board["corners"].items()),
        )

    def _subjects(self, keys: list[str]) -> list[Piece | None]:
        """For each option, the one thing or space that sets it apart from the others, if there is one."""
        named = {key: square.space for key, square in self.squares.items()} | self.things
        mentions = [_mentioned(key, named) for key in keys]
        in_all = set.intersection(*mentions) if len(mentions) > 1 else set()
        subjects = []
        for key, found in zip(keys, mentions, strict=True):
            apart = {key} if key in named else found - in_all
            subjects.append(named[min(apart)] if len(apart) == 1 else None)
        # In "Remove a Fire tile" the name need not mean the first copy, whose key it also is.
        on_map = [at for at, piece in enumerate(subjects) if piece and piece.place in self.squares]
        if len(on_map) == 1 and (piece := subjects[on_map[0]]):
            if piece.key != keys[on_map[0]] and f"{piece.key} 2" in self.things:
                subjects[on_map[0]] = None
        return subjects


def boards_in(view: Json) -> dict[str, Json]:
    """By name, and the main board first, as ""."""
    return {**({"": view["board"]} if view["board"] else {}), **view["boards"]}


def spaces_in(view: Json) -> dict[str, Json]:
    """The spaces, edges and corners of every board."""
    parts = (board[part] for board in boards_in(view).values() for part in ("spaces", "edges", "corners"))
    return {key: space for part in parts for key, space in part.items()}


def seats_in(view: Json) -> list[str]:
    return [key for key, thing in view["things"].items() if thing["kind"] == "Player"]


def verdict_in_words(outcome: Outcome, seats: list[str]) -> str:
    words, team_score = _TEAM_RESULTS[outcome.result]
    teams = {team.seats[0]: team for team in outcome.teams}
    alone = set(range(len(seats))).difference(*(team.seats for team in outcome.teams))
    # Each side by its first seat.
    names = {at: teams[at].name if at in teams else seats[at] for at in sorted({*teams, *alone})}
    scores = {at: teams[at].score if at in teams else outcome.scores[at] for at in names}
    if 0 < len(outcome.winners) < len(seats):
        members = {at: f" ({', '.join(seats[seat] for seat in team.seats)})" for at, team in teams.items()}
        words = (
            " and ".join(names[at] + members.get(at, "") for at in names if at in outcome.winners) + " won"
        )
    is_placed = len(set(outcome.ranks)) > 2
    if is_placed:
        in_order = sorted(names, key=outcome.ranks.__getitem__)
        words += f". Places are {', '.join(f'{ordinal(outcome.ranks[at])} {names[at]}' for at in in_order)}"
    only_says_who_won = all(score == (1 if at in outcome.winners else -1) for at, score in scores.items())
    if set(outcome.scores) == {team_score} or (only_says_who_won and (is_placed or teams)):
        return f"Game over: {words}."
    if len(seats) == 1:
        return f"Game over: {words}. Score: {outcome.scores[0]}."
    return f"Game over: {words}. Scores are {', '.join(f'{names[at]}: {scores[at]}' for at in names)}."


def with_places(view: Json) -> Json:
    """The same view, in which a seat that is out before the end shows its place."""
    for seat, rank in zip(seats_in(view), view["ranks"], strict=True) if view["outcome"] is None else ():
        thing = view["things"][seat]
        if rank is not None:
            thing["fields"][_PLACE], thing["in_play"] = ordinal(rank), True
            thing["shown"].append(_PLACE)
    return view


def roles_in(view: Json) -> dict[str, str]:
    """For each card in a shown pile that a shown field refers to, that field: "Spell of First Set"."""
    laid_out = {key for pile in view["piles"] if pile["shown"] for key in pile["things"] if key}
    holders = {"": view} | {key: thing for key, thing in view["things"].items() if thing["in_play"]}
    roles: dict[str, list[str]] = {}
    for owner, holder in holders.items():
        for name in holder["shown"]:
            if isinstance(key := holder["fields"][name], str) and key in laid_out and key in view["things"]:
                label = holder.get("labels", {}).get(name, name)
                roles.setdefault(key, []).append(f"{label} of {owner}" if owner else label)
    return {key: ", ".join(own) for key, own in roles.items()}


def cards_on_show(view: Json) -> dict[str, str]:
    """By the name of a shown field of the game, the card that it holds, if no shown pile has that card."""
    unshown = {key for pile in view["piles"] if not pile["shown"] for key in pile["things"] if key}
    held = ((name, view["fields"][name]) for name in view["shown"])
    return {
        name: key for name, key in held if isinstance(key, str) and key in unshown and key in view["things"]
    }


def _mentioned(words: str, names: dict[str, Piece]) -> set[str]:
    """Takes the longest name at each point, so that "Fire Lance" is not also "Fire"."""
    spans = [word.span() for word in _WORD.finditer(words)]
    found, covered = set(), 0
    for at, (start, _) in enumerate(spans):
        for _, end in reversed(spans[at : at + _MOST_WORDS_IN_A_NAME]):
            if start >= covered and words[start:end] in names:
                found.add(words[start:end])
                covered = end
    return found


def _piece(key: str, data: Json) -> Piece:
    fields = data["fields"]
    # Many tokens have no use for the number that their kind gives them.
    is_token = data.get("kind", "").endswith(("Token", "Tile"))
    return Piece(
        key=key,
        name=data.get("name", key),
        text=data.get("text", ""),
        symbol=fields.get("symbol", "").strip(),
        colour=fields.get("colour", ""),
        controller=fields.get("controller"),
        place=data.get("place"),
        in_play=data.get("in_play", True),
        figures=tuple(each for each in _figures(data) if not (is_token and each.blank)),
        facing=data.get("facing"),
        covers=tuple(data.get("covers", ())),
        number=data.get("number", 0),
    )


def _figures(data: Json) -> tuple[Figure, ...]:
    fields = data["fields"]
    labels, limits = data.get("labels", {}), data.get("limits", {})
    return tuple(
        Figure(labels.get(name, name), _worded(fields[name]), not fields[name], limits.get(name, 0))
        for name in data["shown"]
    )


def _worded(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(
            f"({_worded(item)})" if isinstance(item, list) else _worded(item) or "?" for item in value
        )
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)

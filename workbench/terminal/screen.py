"""Decides what to draw at a decision: what has changed, and what is needed to choose."""

from collections import defaultdict
from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from ..session.scene import Board, Figure, Piece, Pile, Scene
from ..session.status import Status
from ..text.console import Terminal, plain, plain_lines
from .answers import folded, square_called
from .board import BoardPanel
from .cards import Face, cards_table, options_table
from .layout import figures_in_words, flowed, hanging
from .status import card_lines, status_lines
from .symbols import Symbols

# A longer value is something to read once, such as a scenario's aim, and not a track to watch.
_LONGEST_TRACK = 32
_MOST_LOOKED_AT = 12


class Screen:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._width = terminal.width
        self._drawn: dict[tuple[str, ...], object] = {}
        self._board_drawn_at: dict[str, int] = {}

    def forget(self, *sorts: str) -> None:
        """Has these parts of the table, by default all, drawn again even if they haven't changed."""
        self._drawn = {key: was for key, was in self._drawn.items() if sorts and key[0] not in sorts}

    def introduce(self, scene: Scene) -> None:
        """The scenario and the variants in their own words, when a scenario begins."""
        if self._is_new(("scenario",), scene.scenario and scene.scenario.key):
            for piece in filter(None, [scene.scenario, *scene.variants]):
                if piece.text or piece.name != scene.title:
                    self._terminal.show(
                        Text.assemble(
                            plain(piece.name, "bold"), ": " * bool(piece.text), plain_lines(piece.text)
                        )
                    )

    def draw(self, scene: Scene, status: Status, everything: bool = False) -> None:
        if everything:
            self.forget()
        self.introduce(scene)
        # A new player needs their own cards in front of them. With no map, the tracks are the table.
        if self._is_new(("viewer",), scene.viewer):
            self.forget("track", "faces", "pile")
        elif not scene.squares:
            self.forget("track")
        symbols = Symbols(scene, self._terminal.encoding)
        parts = [
            *self._tracks(scene, symbols, status),
            *self._status(scene, status),
            *self._piles(scene, everything),
        ]
        if parts:
            self._terminal.show("", *parts)
        offered = scene.offered_squares()
        needed = [board for board in scene.boards if self._needs_board(scene, board, offered)]
        # The board that the question is about goes next to it.
        for board in sorted(needed, key=lambda it: any(each.space.key in offered for each in it.squares)):
            self._board_drawn_at[board.name] = self._terminal.lines_shown
            with_links = self._is_new(("links", board.name), board.edges)
            self._terminal.show("", BoardPanel(scene, board, symbols).drawn(self._width, with_links))

    def offer(self, scene: Scene, cause: str) -> None:
        is_named = len(scene.seats) == 1 or scene.prompt.startswith(f"{scene.viewer}:")
        prompt = scene.prompt if is_named else f"{scene.prompt}  ({scene.viewer})"
        asking = Text.assemble(plain(f"{cause}. ", "italic") if cause else "", plain(prompt, "bold"))
        self._terminal.show("", asking, options_table(scene, self._width))

    def look_at(self, scene: Scene, name: str) -> None:
        """Any thing, pile or space that the view holds, `shown` or not."""
        wanted = folded(name)
        if not any(wanted == folded(key) for key in scene.things):
            # The first copy is "Soldier 1" in a label, and "Soldier" in the view.
            wanted = wanted.removesuffix(" 1")
        piles = [pile for pile in scene.piles if wanted in folded(pile.title) and pile.contents != "empty"]
        things = [piece for piece in scene.things.values() if wanted in folded(piece.key)]
        if square := square_called(scene, wanted):
            over = [piece for piece in scene.things.values() if square.space.key in piece.covers]
            piles, things = [], list(dict.fromkeys(filter(None, (*square.pieces, *over))))
            figures = [
                f"{each.name} {each.value}" for each in square.space.figures if each.name not in square.traits
            ]
            about = ", ".join(filter(None, [*square.traits, *figures, square.space.text]))
            self._terminal.show(f"{square.space.key}: {about or 'a space'}")
        elif not piles and not things:
            self._terminal.show(f'You can see nothing called "{name}".')
        for pile in piles[:_MOST_LOOKED_AT]:
            self._terminal.show(self._contents([pile]))
            if any(Face.of(piece).says_anything for piece in pile.known):
                self._terminal.show(cards_table(pile.known, self._width))
        things = [piece for piece in things if wanted in (folded(piece.name), folded(piece.key))] or things
        if things:
            self._terminal.show(*[""] * bool(piles), cards_table(things, self._width))

    def _is_new(self, key: tuple[str, ...], now: object) -> bool:
        is_new = key not in self._drawn or self._drawn[key] != now
        self._drawn[key] = now
        return is_new

    def _needs_board(self, scene: Scene, board: Board, offered: set[str]) -> bool:
        holders = [scene.things.get(square.space.controller or "") for square in board.squares]
        changed = self._is_new(("board", board.name), (board, holders))
        lines_since = self._terminal.lines_shown - self._board_drawn_at.get(board.name, 0)
        # Several boards may not fit on the screen together, and would push each other off it for ever.
        scrolled_away = lines_since > self._terminal.height * len(scene.boards)
        return changed or scrolled_away or any(square.space.key in offered for square in board.squares)

    def _status(self, scene: Scene, status: Status) -> Iterator[RenderableType]:
        cards = card_lines(scene, self._width)
        if self._is_new(("cards",), [*cards]):
            yield from cards.values()
        if self._is_new(("track", "status", ""), status):
            yield from status_lines(status, self._width)

    def _tracks(self, scene: Scene, symbols: Symbols, status: Status) -> Iterator[RenderableType]:
        in_piles = {piece.key for pile in scene.shown_piles() for piece in pile.known}
        copies: dict[str, list[Piece]] = defaultdict(list)
        for piece in scene.things.values():
            if (
                piece.in_play
                and piece.figures
                and piece.key not in in_piles
                and not symbols.is_in_a_legend(piece)
            ):
                copies[piece.name].append(piece)
        for name, pieces in copies.items():
            if len({piece.figures for piece in pieces}) == 1:
                yield from self._track(name, pieces[0].figures)
            else:
                for piece in pieces:
                    yield from self._track(piece.title, piece.figures)
        clocks = {each.label for each in status.clocks if not each.owner}
        yield from self._track("", tuple(each for each in scene.figures if each.name not in clocks))

    def _track(self, owner: str, figures: tuple[Figure, ...]) -> Iterator[RenderableType]:
        # A sentence gets a line of its own, as a long value does.
        short = [
            each for each in figures if len(each.value) <= _LONGEST_TRACK and not each.value.endswith(".")
        ]
        for figure in figures:
            if figure not in short and self._is_new(("note", owner, figure.name), figure):
                title = f"{owner} {figure.name}:".lstrip() if len(figures) == 1 else f"{figure.name}:"
                yield hanging(plain(title, "bold"), [plain(figure.value)], self._width)
        words = figures_in_words(short, " " if owner else ": ")
        if self._is_new(("track", owner), short) and words:
            heading = plain(f"{owner}:", "bold")
            yield hanging(heading, words, self._width) if owner else flowed(words, self._width)

    def _piles(self, scene: Scene, everything: bool) -> Iterator[RenderableType]:
        offered = {Face.of(piece) for piece in scene.subjects if piece}
        by_owner: dict[str, list[Pile]] = defaultdict(list)
        for pile in scene.shown_piles():
            by_owner[pile.owner or f"the {pile.name}"].append(pile)
        for owner, piles in by_owner.items():
            contents = [pile.contents for pile in piles]
            # An empty pile is news only once it has been emptied.
            is_news = set(contents) != {"empty"} or (piles[0].owner and ("pile", owner) in self._drawn)
            changed = self._is_new(("pile", owner), contents)
            cards = [
                piece
                for pile in piles
                if everything or not scene.is_anothers(pile)
                for piece in self._unread(pile, offered)
            ]
            if cards and len(piles) == 1 and len(cards) == len(piles[0].known) and not piles[0].hidden:
                yield plain(f"{piles[0].title}:", "bold")
            elif cards or (changed and is_news):
                yield self._contents(piles)
            if cards:
                yield cards_table(cards, self._width)

    def _unread(self, pile: Pile, offered: set[Face]) -> list[Piece]:
        """A pile's cards, if one of them has something new to say. The options speak for theirs."""
        key = ("faces", pile.title)
        read, faces = self._drawn.get(key), set(map(Face.of, pile.known))
        self._drawn[key] = faces
        fresh = faces - offered - (read if isinstance(read, set) else set())
        if not any(face.says_anything for face in fresh):
            return []
        return [piece for piece in pile.known if Face.of(piece) not in offered]

    def _contents(self, piles: list[Pile]) -> RenderableType:
        first, *others = piles
        rest = [Text.assemble(plain(f"{pile.name}: ", "bold"), plain(pile.contents)) for pile in others]
        return hanging(plain(f"{first.title}:", "bold"), [plain(first.contents), *rest], self._width)

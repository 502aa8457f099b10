"""The two hooks by which a tool follows or steers one state. A copy of the state has neither."""

from typing import Any

from .wording import Note


class ChanceSource:
    """Set as `state.chance_source`, it sees every roll and shuffle, and may replace the result."""

    def outcome(self, drawn: Any, possible: range | list[int], numbers: bool) -> Any:
        """`drawn` came from the generator: one of `possible`, or for a shuffle a list of them all."""
        return drawn

    def pool(self, count: int, faces: list[int], numbers: bool) -> list[int] | None:
        """A whole roll of dice. With None, each die is drawn and passed to `outcome`."""
        return None


class Observer:
    """Set as `state.observer`, it is told of each event just before it happens."""

    # Whether play pauses even at a choice with one option, and nothing about the choice is checked or logged.
    single_steps = False
    # Whether interchangeable copies of a card are offered as one option.
    merges_copies = True

    def on_ask(self, arguments: tuple[Any, ...]) -> None:
        """With the arguments of `State.ask`. Called only under `single_steps`."""

    def on_note(self, note: Note) -> None:
        """Called only while the game is narrated."""

    def on_move(self, thing: int, place: int, on_top: bool) -> None: ...

    def on_reveal(self, things: list[int], seats: int) -> None: ...

    def on_mix(self, things: list[int], except_seats: int) -> None:
        """The other seats can no longer tell these apart."""

    def on_boundary(self, scenario: int) -> None:
        """A campaign has cleared the table for this scenario."""

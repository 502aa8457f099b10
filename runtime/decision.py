"""Decisions, their options and labels, and a game's outcome."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from . import limits
from .schema import Choice, Schema
from .wording import describe, fill

# The answer when a player turns a choice down: no number or thing can equal it.
DECLINED: Final[Any] = limits.NUMBER + 1


class TeamResult(NamedTuple):
    name: str
    seats: tuple[int, ...]
    score: int


class Outcome(NamedTuple):
    result: str
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    ranks: tuple[int, ...]
    teams: tuple[TeamResult, ...]


class Option(NamedTuple):
    """`str(option)` is the label. `key` names the same option whatever else the rules gain or lose."""

    label: str
    key: str

    def __str__(self) -> str:
        return self.label


class Options:
    """A read-only sequence. Nothing is worded until an option is looked at."""

    __slots__ = ("choice", "schema", "values", "worded")

    schema: Schema
    choice: Choice
    values: list[Any]
    worded: list[Option] | None

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: Any) -> Any:
        return self._all()[index]

    def __iter__(self) -> Iterator[Option]:
        return iter(self._all())

    def index(self, option: Option) -> int:
        return self._all().index(option)

    def count(self, option: Option) -> int:
        return self._all().count(option)

    def __repr__(self) -> str:
        return repr([option.label for option in self])

    def _all(self) -> list[Option]:
        if self.worded is None:
            self.worded = labelled(self.schema, self.choice, self.values)
        return self.worded


def labelled(schema: Schema, choice: Choice, values: list[Any]) -> list[Option]:
    """A label tells copies apart only where it must; a key always does."""
    labels = [_label(schema, choice, value, "name") for value in values]
    namesakes = Counter(labels)
    ranks: Counter[str] = Counter()
    taken: set[tuple[str, str]] = set()
    options = []
    for label, value in zip(labels, values, strict=True):
        key = _label(schema, choice, value, "thing")
        label = _label(schema, choice, value, "numbered") if namesakes[label] > 1 else label
        option = Option(label, key)
        while not taken.isdisjoint(zip(Option._fields, option, strict=True)):
            ranks[key] += 1
            option = Option(f"{label} ({ranks[key] + 1})", f"{key} ({ranks[key] + 1})")
        taken.update(zip(Option._fields, option, strict=True))
        options.append(option)
    return options


def _label(schema: Schema, choice: Choice, value: Any, things_as: str) -> str:
    if choice.labels:
        return fill(schema, choice.labels[value[0]], value[1:], things_as=things_as, is_label=True)
    if value == DECLINED:
        return choice.decline
    return describe(schema, choice.shape.replace("name", things_as), value)


class Decision:
    """Made by `State.ask` and never changed, so copies of a game share it."""

    __slots__ = ("details", "for_team", "options", "player")

    player: int
    # Whether it fell to the player in `team` only because the chooser has no controller.
    for_team: bool
    options: Options
    details: tuple[Any, ...]

    def offering(self, values: list[Any], details: tuple[Any, ...]) -> "Decision":
        """A copy with other options and details."""
        twin, options = Decision(), Options()
        options.schema, options.choice = self.options.schema, self.options.choice
        options.values, options.worded = values, None
        twin.player, twin.for_team, twin.options, twin.details = self.player, self.for_team, options, details
        return twin

    @property
    def prompt(self) -> str:
        return fill(self.options.schema, self.options.choice.prompt, self.details, things_as="told")

    def __repr__(self) -> str:
        return f"Decision(player={self.player}, prompt={self.prompt!r}, options={self.options!r})"

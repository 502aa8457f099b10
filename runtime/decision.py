"""What a game asks, and how it came out."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from . import limits
from .schema import Choice, Schema
from .wording import describe, fill

# The answer when a player turns a choice down: no number or thing can equal it.
DECLINED: Final = limits.NUMBER + 1


class Outcome(NamedTuple):
    result: str
    scores: tuple[int, ...]


class Option(NamedTuple):
    """`str(option)` is the label. `key` names the same option whatever else the rules gain or lose."""

    label: str
    key: str

    def __str__(self) -> str:
        return self.label


class Options:
    """A read-only sequence that words each option only when it is looked at."""

    __slots__ = ("choice", "schema", "values")

    def __init__(self, schema: Schema, choice: Choice, values: list[Any]) -> None:
        self.schema = schema
        self.choice = choice
        self.values = values

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self.values))[index]]
        label = self._label(self.values[index], False)
        namesakes = [value for value in self._rivals(index) if self._label(value, False) == label]
        key = self._label(self.values[index], True)
        if len(namesakes) > 1:
            twins = [value for value in namesakes if self._label(value, True) == key]
            rank = twins.index(self.values[index])
            label = key = f"{key} ({rank + 1})" if rank else key
        return Option(label, key)

    def __iter__(self) -> Iterator[Option]:
        return iter(self[:])

    def index(self, option: Option) -> int:
        return list(self).index(option)

    def __repr__(self) -> str:
        return repr([option.label for option in self])

    def _rivals(self, index: int) -> list[Any]:
        """The options that might read the same as this one."""
        value, design = self.values[index], self.schema.design
        if self.choice.labels:
            label = self.choice.labels[value[0]]
            return [other for other in self.values if self.choice.labels[other[0]] == label]
        if self.choice.shape == "name" and value != DECLINED:
            return [other for other in self.values if other != DECLINED and design[other] == design[value]]
        return []

    def _label(self, value: Any, numbered: bool) -> str:
        choice = self.choice
        if choice.labels:
            template = choice.labels[value[0]]
            return fill(self.schema, template.replace("name}", "thing}") if numbered else template, value[1:])
        if value == DECLINED:
            return choice.decline
        return describe(
            self.schema, choice.shape.replace("name", "thing") if numbered else choice.shape, value
        )


class Decision:
    """Never changes once made, so copies of a game share it."""

    __slots__ = ("details", "options", "player")

    def __init__(self, player: int, options: Options, details: tuple[Any, ...]) -> None:
        self.player = player
        self.options = options
        self.details = details

    @property
    def prompt(self) -> str:
        return fill(self.options.schema, self.options.choice.prompt, self.details)

    def __repr__(self) -> str:
        return f"Decision(player={self.player}, prompt={self.prompt!r}, options={self.options!r})"

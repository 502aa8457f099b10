"""The record of a game's past that samples are drawn from."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from .pieces import Frame
from .schema import Choice

if TYPE_CHECKING:
    from .secret_tracking import SecretTracker


class Answer(NamedTuple):
    """`round` is the number of `at once` loops that had started."""

    choice: Choice
    seat: int
    round: int
    value: Any
    is_secret: bool


class Segment:
    """Play from one decision, or from an `entry` into the rules, to the next.

    All the answers of one `at once` loop are in one segment, since how many a rival gave is a secret too.
    """

    def __init__(self, before: "SecretTracker", entry: list[Frame] | None) -> None:
        self.before = before
        self.entry = entry
        self.depth: int = 0 if before.past is None else before.past.depth + 1
        # With those to choices of one option, which might have had more.
        self.answers: list[Answer] = []
        # The seats that saw each, and how it came out.
        self.rolls: list[tuple[int, Any]] = []
        # What it made public: a field's attribute and owner, or "" and a name's key; and the value.
        self.told: list[tuple[str, int, Any]] = []
        # Whether it read a secret value, or made one; and whether no earlier one is still secret.
        self.reads_secrets = self.makes_secrets = False
        self.starts_afresh = before.past is None
        # Whether `before` is a campaign's table between two scenarios; and whether a save laid that out.
        self.is_from_boundary = False
        self.is_resumed = False
        # Whether it belongs to a sample's made-up past. The last of those has the seat and game sampled.
        self.is_imagined = False
        self.source: tuple[int, SecretTracker] | None = None
        # What samples have worked out about play up to its end. Dropping any of it changes no sample.
        self.cache: dict[object, Any] = {}

    @property
    def can_go_on(self) -> bool:
        """Not if the cards were dealt afresh at its end."""
        return self.source is None or not self.before.schema.has_secrets and bool(self.answers or self.entry)

    def going_on(self) -> "Segment":
        twin = Segment(self.before, self.entry)
        vars(twin).update(vars(self))
        twin.answers, twin.rolls, twin.told = self.answers.copy(), self.rolls.copy(), self.told.copy()
        twin.source, twin.cache = None, {}
        return twin


class Step(NamedTuple):
    segment: Segment
    after: "SecretTracker"


def steps_back(state: "SecretTracker") -> Iterator[Step]:
    while state.past is not None:
        yield Step(state.past, state)
        state = state.past.before

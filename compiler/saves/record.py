"""The save format and its JSON. Every later release must read what this one writes.

Formats 1 and 2 have the same keys. The number says how the rules inside were read when they were played.
"""

import hashlib
import json
from typing import Any

import cattrs
from attrs import Factory, frozen

FORMAT = "rulewright save"
VERSION = 2
MOST_BYTES = 30_000_000


class SaveError(Exception):
    """A game can't be saved or resumed. The message is fit to show to a player."""


class Damaged(SaveError):
    """The text is not a whole save, as it was written."""


@frozen
class Step:
    """A player's choice with the digest of the state before it, a choice that made itself, or chance."""

    chose: str | None = None
    digest: str | None = None
    forced: str | None = None
    chance: Any = None

    @property
    def key(self) -> str | None:
        return self.forced if self.chose is None else self.chose


@frozen
class Boundary:
    """A campaign between two scenarios. Values are by owner and then by name; the game's owner is ""."""

    next: str
    generator: list[int] | None
    fields: dict[str, dict[str, Any]] = Factory(dict)
    piles: dict[str, dict[str, list[str]]] = Factory(dict)
    removed: list[str] = Factory(list)
    unseen: list[dict[str, list[int]]] = Factory(list)
    rules: dict[str, Any] = Factory(dict)


@frozen
class Journal:
    """A game since its last boundary, or with none since its start."""

    boundary: Boundary | None
    steps: list[Step]


@frozen
class File:
    name: str
    text: str


@frozen
class Files:
    name: str
    files: list[File]


@frozen
class Rules:
    library: Files
    game: Files
    packs: list[Files]
    examples: bool = False
    # Written as the format's number.
    as_released: bool = False


@frozen
class Seat:
    """`bot` is "" for a person. `pieces` are what the players know the seat by."""

    bot: str = ""
    pieces: list[str] = Factory(list)


@frozen
class Record:
    game: str
    scenario: str
    players: int
    variants: list[str]
    # Text, because some JSON tools round numbers this large.
    seed: str
    boundary: Boundary | None
    steps: list[Step]
    digest: str
    rules: Rules
    # A seat, and the key of an option that it took in an `at once` loop before its turn came.
    early: list[tuple[int, str]] = Factory(list)
    # For a list of saves, which replays none of them.
    seats: list[Seat] = Factory(list)
    is_over: bool = False


def _exactly(value: Any, wanted: type) -> Any:
    if type(value) is not wanted:
        raise TypeError(f"expected {wanted.__name__}")
    return value


_converter = cattrs.Converter(forbid_extra_keys=True, omit_if_default=True)
for _plain in (int, str, bool):
    _converter.register_structure_hook(_plain, _exactly)


def text_of(record: Record) -> str:
    """A line for each key and each step, and only ASCII, which no editor or mail program changes."""
    content = {"format": FORMAT, "version": VERSION, **_converter.unstructure(record)}
    if content["rules"].pop("as_released", False):
        content["version"] = 1
    content["checksum"] = digest_of(content)
    values = {key: json.dumps(value) for key, value in content.items()}
    values["steps"] = "[" + ",".join(f"\n  {json.dumps(step)}" for step in content["steps"]) + "\n]"
    text = "{\n" + ",\n".join(f'"{key}": {value}' for key, value in values.items()) + "\n}\n"
    if len(text) > MOST_BYTES:
        raise SaveError(f"This game is too large to save: a save holds at most {MOST_BYTES:,} bytes.")
    return text


def record_in(text: str | bytes) -> Record:
    try:
        record = _converter.structure(checked_content(text), Record)
    except cattrs.BaseValidationError as error:
        raise Damaged(f"This save is not well formed: {cattrs.transform_error(error)[0][:200]}.") from None
    if not (record.seed.isascii() and record.seed.isdigit() and len(record.seed) <= 20):
        raise Damaged("This save is not well formed: its seed is not a number of 64 bits.")
    if any((step.chose, step.forced, step.chance).count(None) != 2 for step in record.steps):
        raise Damaged("This save is not well formed: each step is one choice or one chance outcome.")
    return record


def checked_content(text: str | bytes) -> dict[str, Any]:
    """The keys of a `Record`, once the format, version and checksum are found to be right."""
    if len(text) > MOST_BYTES:
        raise SaveError(f"This is too large to be a save, which holds at most {MOST_BYTES:,} bytes.")
    try:
        content = json.loads(text)
        checksum = content.pop("checksum", None) if isinstance(content, dict) else None
        expected = digest_of(content)
    except (ValueError, RecursionError):
        if not text.strip():
            raise Damaged("This file is empty.") from None
        if looks_like_a_save(text):
            raise Damaged("This save is cut short or damaged.") from None
        content = None
    if not isinstance(content, dict) or content.pop("format", None) != FORMAT:
        raise SaveError("This is not a Rulewright save.")
    version = content.pop("version", None)
    if type(version) is int and version > VERSION:
        message = f"This save is in format {version}, and this Rulewright reads up to format {VERSION}."
        raise SaveError(f"{message} Install a newer Rulewright.")
    if version not in (1, VERSION) or checksum != expected:
        raise Damaged("This save has been changed or damaged since it was written.")
    if isinstance(content.get("rules"), dict):
        content["rules"]["as_released"] = version == 1
    return content


def looks_like_a_save(text: str | bytes) -> bool:
    opening = text[:100] if isinstance(text, str) else text[:100].decode("ascii", "ignore").replace("\0", "")
    return f'"{FORMAT}"' in opening


def digest_of(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()

"""Works out which option a typed answer means."""

import re
import unicodedata
from collections.abc import Sequence

from ..session.scene import Scene, Square

_NUMBER = re.compile(r"-?[0-9]+")
_MOST_LISTED = 6


class Unclear(Exception):
    """The answer names no option, or several. The message says what to type instead."""


def are_numbered(labels: Sequence[str]) -> bool:
    """Where a label is itself a number, a second numbering could only mislead."""
    return not any(_NUMBER.fullmatch(label) for label in labels)


def option_meant(answer: str, labels: Sequence[str]) -> int:
    """The index for a number, a label, the start of one label, or words found in only one."""
    numbered = are_numbered(labels)
    typed, spellings = folded(answer), [folded(label) for label in labels]
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    if numbered and _NUMBER.fullmatch(typed.removesuffix(".")):
        found = [index for index, number in enumerate(numbers) if number == typed.removesuffix(".")]
    elif answer in labels:
        found = [labels.index(answer)]
    else:
        found = _matches(typed, spellings, by_words=not _NUMBER.fullmatch(typed)) if typed else []
    if len(found) == 1:
        return found[0]
    if found:
        listed = ", ".join(f'"{labels[index]}"' for index in found[:_MOST_LISTED])
        raise Unclear(f'"{answer}" could be {listed}{" and more" * (len(found) > _MOST_LISTED)}.')
    how = f"a number from 1 to {len(labels)}, an option's name" if numbered else "one of the options"
    raise Unclear(f"""{f'"{answer}" is not an option. ' if answer else ""}Type {how}, or help.""")


def square_called(scene: Scene, name: str) -> Square | None:
    """`b2` will do for `Arena b2`, unless another board has one too."""
    wanted = folded(name)
    names = {folded(key): square for key, square in scene.squares.items()}
    shortened = [
        square
        for board in scene.boards
        if board.name
        for square in board.squares
        if folded(square.space.key) == f"{folded(board.name)} {wanted}" and not wanted.isdigit()
    ]
    return names.get(wanted) or (shortened[0] if len(shortened) == 1 else None)


def folded(words: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", words).casefold().split())


def _matches(typed: str, spellings: list[str], by_words: bool) -> list[int]:
    whole, start = re.escape(typed) + "$", _start(typed)
    anywhere = "".join(rf"(?=.*(?<!\w){_start(word)})" for word in typed.split())
    for pattern in (whole, start, anywhere) if by_words else (whole, start):
        if found := [index for index, label in enumerate(spellings) if re.match(pattern, label)]:
            return found
    return []


def _start(typed: str) -> str:
    """A start never stops inside a number: `a1` is a space of its own, not short for `a10`."""
    return re.escape(typed) + (r"(?!\d)" if typed[-1].isdigit() else "")

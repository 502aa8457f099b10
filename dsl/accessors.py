"""Reads a name, number, value, option or provenance out of the syntax tree, or raises a `Mistake`."""

from .diagnostics import AlreadyReported, Hint, Mistake, suggestion
from .source import Span
from .tree import Item, Line, Run, keys_of, span_of, split, starts, text_of

PROVENANCES = ("printed", "ruling", "stand-in", "errata", "original")
_FACE_DOWN = (("hidden", "Write `hidden`."),)
# For everyday words after a comma: an option that must be allowed there, and the hint.
_OPTIONS_MEANT = {
    "face down": _FACE_DOWN,
    "face-down": _FACE_DOWN,
    "private": (
        ("secret", "Write `secret` for what only its owner sees, or `hidden` for what nobody sees."),
        ("quiet", "Write `quiet` to keep it out of the story, or `internal` to keep it from packs."),
    ),
}


def options_in(run: Run, allowed: tuple[str, ...]) -> tuple[Run, dict[str, Run], str]:
    """Its first part, the options after commas by their opening words, and its provenance if it has one."""
    head, *parts = split(run) or [run]
    options: dict[str, Run] = {}
    provenance = ""
    for part in parts:
        if part[0].key in PROVENANCES:
            provenance = provenance_of(part)
            continue
        opening = next((words for words in allowed if starts(part, words)), None)
        if opening is None:
            hint = _option_meant(part, (*allowed, *PROVENANCES))
            raise Mistake("option", f"`{text_of(part)}` can't be said here.", span_of(part), hint)
        if opening in options:
            raise Mistake("duplicate", f"`{opening}` is said twice.", span_of(part))
        options[opening] = part[len(opening.split()) :] or part[-1:]
    return head, options, provenance


def _option_meant(part: Run, known: tuple[str, ...]) -> Hint:
    for meant, said in _OPTIONS_MEANT.get(keys_of(part), ()):
        if meant in known:
            return said
    if starts(part, "twice per") and "at most" in known:
        return f"Write `at most 2 times {text_of(part[1:])}`."
    return suggestion(part[0].text, known) or f"After a comma here you can write: {', '.join(known)}."


def provenance_of(part: Run) -> str:
    if keys_of(part[1:]) not in ("", "?", "in ?") or (len(part) > 1 and part[-1].sort != "text"):
        hint = 'Write `printed in "Section"`, `ruling "R1"`, `stand-in`, `errata` or `original`.'
        raise Mistake("option", "I can't tell where this comes from.", span_of(part), hint)
    return " ".join(f'"{item.text}"' if item.sort == "text" else item.key for item in part)


def name_in(run: Run, at: Span, what: str) -> Item:
    if len(run) != 1 or run[0].sort not in ("word", "text") or not run[0].text.strip():
        is_plain = len(run) > 1 and all(item.sort == "word" for item in run)
        hint = f'A name is one word, or several in quotes: "{text_of(run) if is_plain else "Like This"}".'
        if len(run) == 1 and run[0].sort == "number":
            hint = f'A name that is a number goes in quotes: "{run[0].text}".'
        raise Mistake("name", f"I expected the name of {what} here.", span_of(run) if run else at, hint)
    return run[0]


def words_in(run: Run, at: Span, what: str) -> str:
    if not run or any(item.sort != "word" for item in run):
        raise Mistake("name", f"The name of {what} is one or more plain words.", span_of(run) if run else at)
    return keys_of(run)


def number_in(run: Run, at: Span, what: str, allowed: range) -> int:
    if len(run) != 1 or run[0].sort != "number" or int(run[0].text) not in allowed:
        code = "limit" if len(run) == 1 and run[0].sort == "number" else "value"
        message = f"{what} must be a number from {allowed[0]:,} to {allowed[-1]:,}."
        raise Mistake(code, message, span_of(run) if run else at)
    return int(run[0].text)


def value_of(line: Line) -> Run:
    """What follows the colon, when that is a single plain line."""
    if any(inner.broken for inner in line.block):
        raise AlreadyReported
    if len(line.block) != 1 or line.block[0].opens or line.rows:
        message = f"`{text_of(line.run)}` takes one value, after a colon."
        raise Mistake("value", message, line.block[-1].span if line.block else line.span)
    return line.block[0].run


def plain_value(run: Run) -> Run:
    """A value without the provenance that may follow it."""
    if len(run) < 3:
        return run
    comma = max((at for at, item in enumerate(run[:-1]) if item.key == ","), default=0)
    if comma and run[comma + 1].key in PROVENANCES:
        provenance_of(run[comma + 1 :])
        return run[:comma]
    return run


def not_broken(line: Line) -> None:
    if line.broken:
        raise AlreadyReported


def no_block(line: Line) -> None:
    if line.opens:
        raise Mistake("colon", "This line takes no colon and no block.", line.span)


def no_rows(line: Line) -> None:
    if line.rows:
        raise Mistake("row", "Rows belong only in a map or a table.", line.rows[0].span)

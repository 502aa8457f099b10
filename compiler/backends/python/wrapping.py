"""Breaks long lines of generated Python at their brackets, much as a formatter would."""

import re

WIDTH = 110
INDENT = "    "
_TOKENS = re.compile(r'"(?:[^"\\]|\\.)*"|lambda s, it:|[()\[\]{}]|, | (?:or|and|if|else|for|[-+]) |\w+|.')
_STATEMENT = re.compile(r"(if |elif |while |return |[\w.]+(?:: [\w\[\], .]+)? = )(.*?)(:?)")
_SEPARATORS = ((" for ",), (", ",), (" if ", " else "), (" or ",), (" and ",), (" + ", " - "))


def wrapped(line: str, indent: str) -> list[str]:
    statement = _STATEMENT.fullmatch(line)
    if len(indent + line) > WIDTH and statement and len(_pieces(statement[2])) > 1:
        return _around(f"{statement[1]}(", statement[2], f"){statement[3]}", indent)
    return _lines(line, indent)


def _lines(text: str, indent: str) -> list[str]:
    groups = _groups(text) if len(indent + text) > WIDTH else []
    if not groups:
        return [indent + text]
    start, end = max(groups, key=lambda group: group[1] - group[0])
    return _around(text[: start + 1], text[start + 1 : end], text[end:], indent)


def _around(opening: str, inside: str, closing: str, indent: str) -> list[str]:
    return [indent + opening, *_inside_brackets(inside, indent + INDENT), indent + closing]


def _inside_brackets(text: str, indent: str) -> list[str]:
    """Here a line may break at any comma or operator, so those are tried before inner brackets."""
    pieces = [text] if len(indent + text) <= WIDTH or text.endswith(",") else _pieces(text)
    if len(pieces) == 1:
        return _lines(text, indent)
    return [line for piece in pieces for line in _inside_brackets(piece, indent)]


def _outermost(text: str) -> list[re.Match[str]]:
    depth, found = 0, []
    for token in _TOKENS.finditer(text):
        depth -= token[0] in ")]}"
        if depth == 0:
            found.append(token)
        depth += token[0] in "([{"
    return found


def _groups(text: str) -> list[tuple[int, int]]:
    brackets = [token.start() for token in _outermost(text) if token[0] in "()[]{}"]
    return [
        (start, end) for start, end in zip(brackets[::2], brackets[1::2], strict=False) if end > start + 1
    ]


def _pieces(text: str) -> list[str]:
    tokens = _outermost(text)
    for separators in _SEPARATORS:
        if any(token[0] in separators for token in tokens):
            if separators == (", ",):
                cuts = [0, *(token.end() for token in tokens if token[0] == ", "), len(text)]
                return [
                    text[start:end].rstrip(", ") + "," for start, end in zip(cuts, cuts[1:], strict=False)
                ]
            wanted = (" for ", " if ") if separators == (" for ",) else separators
            cuts = [0, *(token.start() for token in tokens if token[0] in wanted), len(text)]
            return [text[start:end].strip() for start, end in zip(cuts, cuts[1:], strict=False)]
    return [text]

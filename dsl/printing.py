"""Builds new rules text, laid out as the formatter would leave it."""

import textwrap

from rich.cells import cell_len

from .parser import lex
from .source import normalised

INDENT = "    "
_WIDTH = 100


def block(opening: str, *lines: str) -> str:
    """Each of `lines` may be a block itself."""
    return "\n".join([f"{opening}:", *(textwrap.indent(line, INDENT) for line in lines)])


def commented(text: str) -> str:
    return "".join(f"# {line}\n" for line in text.split("\n"))


def wrapped(line: str) -> str:
    """Breaks a long line after its commas."""
    commas = [token.end_pos for token in lex(line) if token == ","]
    rows = [""]
    for item in (line[start:end] for start, end in zip([0, *commas], [*commas, None], strict=True)):
        if rows[-1] and len(rows[-1] + item) > _WIDTH:
            rows.append(INDENT + item.lstrip())
        else:
            rows[-1] += item
    return "\n".join(rows)


def width_of(text: str) -> int:
    """In the columns of a terminal or an editor."""
    return cell_len(normalised(text))


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))

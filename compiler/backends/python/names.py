"""Python names for the game's own. Every one is allocated here, so that none can clash or be code."""

import keyword
import re
import unicodedata
from collections.abc import Hashable, Iterable
from functools import lru_cache

from rulewright.dsl.diagnostics import printable


class Names:
    def __init__(self, reserved: Iterable[str] = (), outer: "Names | None" = None) -> None:
        self._taken = set(reserved)
        self._given: dict[Hashable, str] = {}
        self._next_suffix: dict[str, int] = {}
        self._outer = outer

    def of(self, key: Hashable, wanted: str, constant: bool = False) -> str:
        if key not in self._given:
            base = identifier(wanted).upper() if constant else identifier(wanted)
            name = base
            while self.is_taken(name):
                self._next_suffix[base] = self._next_suffix.get(base, 1) + 1
                name = f"{base}_{self._next_suffix[base]}"
            self.fix(key, name)
        return self._given[key]

    def fix(self, key: Hashable, name: str) -> None:
        self._taken.add(name)
        self._given[key] = name

    def release(self, key: Hashable) -> None:
        name = self._given.pop(key)
        self._taken.discard(name)
        self._next_suffix.pop(name.rpartition("_")[0], None)

    def has(self, key: Hashable) -> bool:
        return key in self._given

    def is_taken(self, name: str) -> bool:
        return name in self._taken or (self._outer is not None and self._outer.is_taken(name))


# Fixed here rather than asked of the running Python, so that every version generates the same code.
_BUILTINS_USED = (
    *("abs", "all", "any", "bool", "dict", "float", "int", "len", "list", "max", "min", "object", "range"),
    *("set", "sorted", "str", "sum", "super", "tuple", "l", "I", "O"),
)
PYTHON_NAMES = frozenset((*keyword.kwlist, *_BUILTINS_USED))


@lru_cache(maxsize=8_000)
def identifier(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.replace("'", "")).encode("ascii", "ignore").decode("ascii")
    words = re.findall("[a-z0-9]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", plain).lower())
    name = "_".join(words)[:60].rstrip("_")
    return name if name[:1].isalpha() else f"named_{name}".rstrip("_")


def quoted(text: str) -> str:
    """A Python string literal in double quotes. Only printable characters appear as themselves."""
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return '"' + printable(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'

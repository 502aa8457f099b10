"""The secret in each link of a shared table, and all else that must outlast its server."""

import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import cattrs
from attrs import Factory, asdict, define

from rulewright.compiler.api.files import DISK
from rulewright.compiler.api.games import digest
from rulewright.dsl import limits

from ..session.autosave import data_folder, file_stem
from .visitor import HOST, WATCHER, Visitor

_TOKEN_BYTES = 16
_HOLDERS = [HOST, WATCHER, *(Visitor(seat=seat) for seat in range(limits.PLAYERS))]


def _new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


@define
class Kept:
    """`tokens` are the host's, the spectators', and then each seat's. `save` has the game on the table."""

    tokens: list[str] = Factory(lambda: [_new_token() for _ in _HOLDERS])
    save: str = ""
    hosts_seat: int | None = None
    asking_everything: list[int] = Factory(list)

    def token_of(self, visitor: Visitor) -> str:
        return self.tokens[_HOLDERS.index(visitor)]

    def holder_of(self, token: str) -> Visitor | None:
        given = token.encode(errors="replace")
        matches = [secrets.compare_digest(given, each.encode()) for each in self.tokens]
        return _HOLDERS[matches.index(True)] if any(matches) else None

    def renew(self, visitor: Visitor) -> None:
        self.tokens[_HOLDERS.index(visitor)] = _new_token()


class KeptFile:
    """One for each game and port, in a folder that only this user can read. A damaged one starts afresh."""

    def __init__(self, folders: Sequence[Path], port: int) -> None:
        names = json.dumps([str(each.resolve()) for each in folders])
        name = f"{file_stem(folders[0].stem)}-{digest(names.encode())[:12]}-{port}.json"
        self.path = data_folder() / "shared" / name
        self._written = ""

    def read(self) -> Kept:
        with suppress(OSError, ValueError, TypeError, cattrs.BaseValidationError):
            kept = cattrs.structure(json.loads(DISK.read(self.path)), Kept)
            is_strong = all(each.isascii() and len(each) > _TOKEN_BYTES for each in kept.tokens)
            if is_strong and len(kept.tokens) == len(_HOLDERS):
                return kept
        return Kept()

    def write(self, kept: Kept) -> None:
        """Only if it has changed. Raises `OSError`, once for each change."""
        text = json.dumps(asdict(kept))
        if text != self._written:
            self._written = text
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            DISK.write(self.path, text)

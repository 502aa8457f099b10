"""Numbers the pages of one visitor to a shared table.

The table's own turn and revision move at every answer, and so would give away the secret ones. These move
only when the visitor's page does.
"""

import secrets

from ..session.scene import Json

# What a click is aimed at.
_SITUATION = ("mode", "viewer", "table", "story", "decision")


class Feed:
    """`page` is the latest, as of the table's revision `as_of`."""

    def __init__(self) -> None:
        self.page: Json = {"revision": 0}
        self.as_of = -1
        self._scene = self._notice = ""
        self._has_moved = self._is_news = False

    def tell(self, notice: str) -> None:
        """It is shown until the turn after it."""
        self._notice, self._is_news = notice, True

    def note_move(self) -> None:
        """Even if the same question comes again, a second click must not answer it."""
        self._has_moved = True

    def update(self, content: Json, scene: str, revision: int) -> None:
        """`scene` changes when another game comes onto the table."""
        last = self.page
        is_new_story = scene != self._scene or not _goes_on(last, content)
        is_new_turn = is_new_story or self._has_moved
        is_new_turn |= any(content.get(part) != last.get(part) for part in _SITUATION)
        if is_new_turn and not self._is_news:
            self._notice = ""
        page = content | {
            "revision": last["revision"],
            "turn": secrets.token_hex(8) if is_new_turn else last["turn"],
            "storyId": secrets.token_hex(8) if is_new_story else last["storyId"],
            "notice": self._notice,
        }
        if page != last:
            self.page = page | {"revision": last["revision"] + 1}
        self.as_of, self._scene, self._has_moved, self._is_news = revision, scene, False, False


def _goes_on(last: Json, content: Json) -> bool:
    """Whether it is the same seat's story, with no line taken back."""
    old, new = ({line["number"]: line["text"] for line in each.get("story", ())} for each in (last, content))
    first = min(new, default=0)
    is_kept = all(new.get(at) == text for at, text in old.items() if at >= first)
    return is_kept and last.get("viewer") == content.get("viewer")

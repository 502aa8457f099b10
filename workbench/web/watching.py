"""Watches the files of a game and its packs for edits."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from watchfiles import Change, awatch

from rulewright.dsl.sheets import SUFFIXES

# Editors may write a file in several steps.
_QUIET_MILLISECONDS = 100
_SECONDS_TO_RETRY = 1


@asynccontextmanager
async def watching(locations: Sequence[Path]) -> AsyncIterator[asyncio.Event]:
    """Gives an event that is set at the first change. A location is a folder, a zip or a single file."""
    changed, paths = asyncio.Event(), [each.resolve() for each in locations]

    def matters(_: Change, name: str) -> bool:
        path = Path(name)
        is_sheet = path.suffix.lower() in SUFFIXES
        return is_sheet or any(path.is_relative_to(each) for each in paths)

    async def watch(folders: list[Path], recursive: bool) -> None:
        # The system may have run out of watches, and polling needs none.
        for force_polling in (None, True):
            with suppress(OSError):
                async for _ in awatch(
                    *folders,
                    watch_filter=matters,
                    step=_QUIET_MILLISECONDS,
                    stop_event=changed,
                    force_polling=force_polling,
                    recursive=recursive,
                    ignore_permission_denied=True,
                ):
                    changed.set()
                return
        await asyncio.sleep(_SECONDS_TO_RETRY)
        changed.set()

    # A parent holds a single file's sheets, and sees a file or folder being replaced.
    watchers = asyncio.gather(
        watch([each for each in paths if each.is_dir()], True), watch([each.parent for each in paths], False)
    )
    # Lets them start, so that no later change is missed.
    await asyncio.sleep(0)
    try:
        yield changed
    finally:
        changed.set()
        await watchers

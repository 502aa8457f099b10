"""Writing a file so that nobody ever sees part of it."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4


def write_whole(path: Path, content: str | bytes) -> None:
    """Leaves the old file or the new, with the same permissions. A link is replaced, not followed."""
    # Not in a temporary folder: on Windows the file would keep that folder's private permissions.
    draft = path.with_name(f".{uuid4().hex}.writing")
    try:
        with draft.open("xb") as file:
            if path.is_file():
                shutil.copymode(path, draft)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()

"""Finds the authors' images."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from pathlib import Path

from rulewright.compiler.api.files import DISK, Storage

from ...text.looks import picture_in

# By name, each file and its media type.
Images = dict[str, tuple[bytes, str]]


def images_named(names: Iterable[str], folders: Sequence[Path], storage: Storage = DISK) -> Images:
    """Leaves out any that can't be found."""
    return {name: found for name in names if (found := picture_in(folders, name, storage))}


def data_urls(images: Images) -> dict[str, str]:
    return {
        name: f"data:{sort};base64,{b64encode(content).decode()}" for name, (content, sort) in images.items()
    }

"""Finding and reading a project's files."""

from ..project.discovery import Project, ProjectFinder
from ..project.folders import (
    PACK_FILE,
    SOURCE_SUFFIXES,
    is_rules,
    read_files,
    read_folder,
    read_other_file,
    read_plain_file,
    walk,
)
from ..project.headers import LANGUAGE, Header, has_examples
from ..project.sources import (
    GAMES,
    LIBRARY,
    Folder,
    Location,
    Sources,
    game_folder,
    is_for_examples,
    own_packs,
    pack_folder,
    read_sources,
    shipped_games,
)
from ..project.storage import DISK, MemoryStorage, Status, Storage

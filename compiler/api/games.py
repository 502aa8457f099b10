"""Loading, saving and resuming games, and the cache."""

from ..cache import digest, key_for, recall, store
from ..loading import (
    adopt_portable,
    compile_cached,
    fingerprint,
    has_native_build,
    load_sources,
    native_build,
    portable,
)
from ..memo import expecting_edits
from ..saves import dumps, loads, resume_from
from ..saves.files import SaveConflict, SaveFile, backup_of
from ..saves.journal import has_answers, undo_by_replay
from ..saves.record import VERSION, Record, SaveError, Seat, record_in
from ..saves.resuming import Resumed, resume_exactly, resumed
from ..saves.rules import game_for, rules_in, rules_of, sources_of
from ..toolchain import has_compiler, require_compiler

"""`load`, which compiles a game or takes it from the cache."""

import marshal
from collections.abc import Iterable
from functools import cache, partial

from rulewright.runtime import Game
from rulewright.runtime.faults import Authorship

from . import toolchain
from .backends.compiled import Compiled, code_for
from .cache import key_for, key_of_file, recall, store
from .project.sources import Location, Sources, read_sources

# Every version of Python that we run on reads this one.
_PORTABLE_MARSHAL = 4


def load(game: Location, packs: Iterable[Location] = (), native: bool = False) -> Game:
    """Compiles a shipped game, a folder or one `.rules` file, with any packs.

    Raises `RulesError` for mistakes in the rules, and `UsageError` if there is no such game or, with
    `native`, no way to build it.
    """
    return load_sources(read_sources(game, packs), native=native)


def load_sources(
    sources: Sources, with_examples: bool = False, traced: bool = False, native: bool = False
) -> Game:
    """A `traced` game plays the same, and records what fires: see the runtime's `tracing`."""
    assert not (traced and native)
    key = fingerprint(sources, with_examples, traced)
    name, paths = f"rulewright_game_{key[:16]}", sources.paths()
    if native:
        # Imported late, since a browser has no `ctypes`.
        from .native import native_game

        build = native_build(sources, with_examples)
        game = native_game(build, _cached_under(key, sources, with_examples), name, paths)
    else:
        game = _cached_under(key, sources, with_examples, traced).as_game(name, paths)
    game.origin = (sources, with_examples)
    game.schema.rules_texts = cache(partial(_rules_texts, sources, with_examples))
    return game


def _rules_texts(sources: Sources, with_examples: bool) -> dict[int | str, str]:
    """Rendered when a view first needs them."""
    key = _texts_key(sources, with_examples)
    if stored := recall(key):
        return dict(marshal.loads(stored))
    from .incremental.texts import rules_texts

    texts = rules_texts(sources, with_examples)
    store(key, marshal.dumps(texts))
    return texts


def _texts_key(sources: Sources, with_examples: bool) -> str:
    return key_for("texts", fingerprint(sources, with_examples))


def portable(sources: Sources) -> bytes:
    """The traced game without its bytecode, for this same compiler on another version of Python."""
    compiled = _cached_under(fingerprint(sources, False, True), sources, False, True)
    parts = compiled.source, compiled.lines, compiled.authorship[:], _rules_texts(sources, False)
    return marshal.dumps(parts, _PORTABLE_MARSHAL)


def adopt_portable(sources: Sources, content: bytes) -> None:
    """Puts what `portable` gave into the cache. It is code, so it must never come from a pack."""
    source, lines, authorship, texts = marshal.loads(content)
    store(fingerprint(sources, False, True), marshal.dumps((source, lines, code_for(source), authorship)))
    store(_texts_key(sources, False), marshal.dumps(texts))


def compile_cached(sources: Sources) -> Compiled:
    return _cached_under(fingerprint(sources, False), sources, False)


def _cached_under(key: str, sources: Sources, with_examples: bool, traced: bool = False) -> Compiled:
    if stored := recall(key):
        source, lines, code, authorship = marshal.loads(stored)
        return Compiled(source, lines, code, Authorship(*authorship))
    # Imported late: a cached game needs neither Lark nor Jinja2.
    from .pipeline import compile_sources

    compiled = compile_sources(sources, with_examples, traced)
    _store(key, compiled)
    return compiled


def _store(key: str, compiled: Compiled) -> None:
    store(key, marshal.dumps((compiled.source, compiled.lines, compiled.code, tuple(compiled.authorship))))


def has_native_build(sources: Sources) -> bool:
    return toolchain.recalled(fingerprint(sources, False)) is not None


def native_build(sources: Sources, with_examples: bool = False) -> toolchain.Build:
    """Raises `UsageError` if it is not in the cache, and can't be made here."""
    key = fingerprint(sources, with_examples)
    if found := toolchain.recalled(key):
        return found
    from .pipeline import compile_to_c

    toolchain.require_compiler()
    compiled, in_c = compile_to_c(sources, with_examples)
    _store(key, compiled)
    return toolchain.build(key, in_c.units, in_c.manifest)


def fingerprint(sources: Sources, with_examples: bool, traced: bool = False) -> str:
    folders = [
        [*map(key_of_file, each.rules + each.sheets)]
        for each in (sources.library, sources.game, *sources.packs)
    ]
    return key_for(with_examples, traced, sources.as_released, folders)

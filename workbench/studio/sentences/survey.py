"""What the builder learns from reading a whole game. It takes as long as a compile; no pack alters it."""

from functools import cache, lru_cache
from pathlib import Path

from attrs import evolve, frozen
from cattrs.preconf.json import make_converter

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import digest, fingerprint, key_for, recall, store
from rulewright.compiler.api.rules import Cast, Rehearsal, analyse, compiler_limits

from .usage import Usage

_JSON = make_converter()


@frozen
class Survey:
    usage: Usage
    cast: Cast


def survey_of(sources: Sources) -> Survey:
    return _survey_of(evolve(sources, packs=()))


def portable_survey(sources: Sources) -> bytes:
    return _JSON.dumps(survey_of(sources)).encode()


def adopt_survey(sources: Sources, content: bytes) -> None:
    store(_key(evolve(sources, packs=())), content)


@lru_cache(maxsize=1)
def _survey_of(game: Sources) -> Survey:
    if stored := recall(_key(game)):
        return _JSON.loads(stored, Survey)
    program = analyse(game, with_examples=False)
    with compiler_limits(program.declared.game.header.span):
        survey = Survey(Usage.of(program, Rehearsal(program)), Cast.of(program.lowered))
    adopt_survey(game, _JSON.dumps(survey).encode())
    return survey


def _key(game: Sources) -> str:
    return key_for("survey", _builder_digest(), fingerprint(game, with_examples=False))


@cache
def _builder_digest() -> str:
    return digest(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))

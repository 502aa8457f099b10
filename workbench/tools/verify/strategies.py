"""Hypothesis strategies, and helpers that run Hypothesis from a seed and leave no files behind."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from random import Random
from typing import TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, find, given, seed, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import NoSuchExample

from rulewright.runtime import Game

T = TypeVar("T")

_BATCH = 100
_QUIETLY = settings(
    database=None, deadline=None, suppress_health_check=list(HealthCheck), verbosity=Verbosity.quiet
)

seeds = st.integers(1, 999_999)


def variant_sets(game: Game) -> st.SearchStrategy[tuple[str, ...]]:
    some = st.lists(st.sampled_from(game.variants), unique=True) if game.variants else st.nothing()
    return st.just(()) | some.map(tuple)


def drawn(strategy: st.SearchStrategy[T], first_seed: int) -> Iterator[T]:
    batch: list[T] = []

    @settings(_QUIETLY, max_examples=_BATCH, phases=[Phase.generate])
    @given(strategy)
    def collect(value: T) -> None:
        batch.append(value)

    for number in count(first_seed):
        with _scratch_folder():
            seed(number)(collect)()
        # The first is always the simplest value, and those after it start small.
        Random(number).shuffle(batch)
        while batch:
            yield batch.pop()


def simplest(strategy: st.SearchStrategy[T], holds: Callable[[T], bool], tries: int) -> T | None:
    """`holds` must always give the same answer for one value."""
    with _scratch_folder(), suppress(NoSuchExample):
        options = settings(_QUIETLY, max_examples=tries, phases=[Phase.generate, Phase.shrink])
        return find(strategy, holds, settings=options, random=Random(1))
    return None


@contextmanager
def _scratch_folder() -> Iterator[None]:
    """Otherwise Hypothesis keeps a cache in the author's working folder."""
    with tempfile.TemporaryDirectory(prefix="rulewright-") as folder:
        set_hypothesis_home_dir(folder)
        try:
            yield
        finally:
            set_hypothesis_home_dir(None)

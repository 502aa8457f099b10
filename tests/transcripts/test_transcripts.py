import pytest
from transcribing import path_of, transcript

from rulewright.compiler.project.sources import shipped_games

LARGE = ("crossroads", "crystal-quest", "spring-tide")


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name in LARGE)) for name in shipped_games()]
)
def test_a_shipped_game_plays_as_its_transcript_says(name):
    assert transcript(name) == path_of(name).read_text(encoding="utf-8")

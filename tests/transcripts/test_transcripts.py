import pytest
from transcribing import path_of, transcript

from rulewright.compiler.project.sources import shipped_games


@pytest.mark.parametrize("name", shipped_games())
def test_a_shipped_game_plays_as_its_transcript_says(name):
    assert transcript(name) == path_of(name).read_text(encoding="utf-8")

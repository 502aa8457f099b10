"""Equal lines are read only once, but never where the same words could mean something else."""

from rulewright.compiler import RulesError, load
from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.check.diagnose import check_game

from .authoring import assert_points_at_marks, small_game, write


def assert_checks_as_marked(folder, rest):
    text = small_game("win", rest)
    found = check_game(read_sources(write(folder, text)))
    assert_points_at_marks(RulesError(found), text, folder / "game.rules")


def test_a_mistake_is_reported_in_each_example_that_repeats_it(tmp_path):
    rest = """
        example "One":
            then »totl is 0
        example "Two":
            then »totl is 0
        """
    assert_checks_as_marked(tmp_path, rest)


def test_a_name_holds_only_in_the_example_that_makes_it(tmp_path):
    rest = """
        example "One":
            given let stake be 2
            then stake is 2
        example "Two":
            then »stake is 2
        example "Three":
            given let stake be 2
            then stake is 2
        """
    assert_checks_as_marked(tmp_path, rest)


def test_a_repeated_step_still_counts_as_a_step(tmp_path):
    rest = """
        example "One":
            given total = 1
            then total is 1
        example "Two":
            given total = 1
            »when the game starts
            then total is 1
        """
    assert_checks_as_marked(tmp_path, rest)


def test_equal_starting_values_are_each_read_as_their_field_needs(tmp_path):
    rest = """
        kind Card
        card Rope:
            copies: 2
        state:
            one: number = 3, shown
            many: list of number = 3, shown
            named: list of Card = [Rope]
            deck: pile of Card = [Rope]
            sizes: list of number, shown
        """
    play = "set sizes to [number of named, number of deck]"
    fields = load(write(tmp_path, small_game(play, rest))).start().view(0)["fields"]
    assert (fields["one"], fields["many"], fields["sizes"]) == (3, [3], [1, 2])

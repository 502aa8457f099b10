"""A memoised function runs again exactly when something that it consulted has changed."""

import gc
import linecache
import shutil
import weakref
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rulewright.compiler import ir
from rulewright.compiler.memo import functions, history, memoised, never_reuse, phase, remembering
from rulewright.compiler.memo.comparing import same
from rulewright.compiler.model import Rule, types
from rulewright.compiler.model.symbols import Symbol
from rulewright.compiler.pipeline import compile_sources
from rulewright.compiler.project.sources import GAMES, read_sources, shipped_games
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Line

pytestmark = pytest.mark.slow

SHIPPED = shipped_games()
FEATURES = sorted((Path(__file__).parent.parent / "language" / "rules").iterdir())


@pytest.fixture(autouse=True)
def _nothing_remembered(monkeypatch):
    monkeypatch.setattr(history, "_histories", {})
    with history.expecting_edits():
        yield


@pytest.fixture
def runs(monkeypatch):
    """The keys for which a memoised function really ran."""
    keys, start = [], functions._Memo.__init__

    def starting(memo, *args):
        start(memo, *args)
        run = memo._function
        memo._function = lambda key, *rest: keys.append(key) or run(key, *rest)

    monkeypatch.setattr(functions._Memo, "__init__", starting)
    return keys


def once(function, *shared, keys="ab"):
    with remembering("test"), phase("test"):
        return [*map(memoised(function, *shared), keys)]


def price(prices, tax, key):
    return prices[key] + tax


def test_only_what_asked_about_a_change_runs_again(runs):
    assert once(price, {"a": 1, "b": 2}, 10) == [11, 12]
    assert once(price, {"a": 1, "b": 3, "c": 4}, 10) == [11, 13]
    assert runs == ["a", "b", "b"]
    assert once(price, {"a": 1, "b": 3}, 20) == [21, 23]


def test_unless_edits_are_expected_the_second_compile_is_the_first_that_is_kept(runs, monkeypatch):
    monkeypatch.setattr(history, "_expects_edits", False)
    once(price, {"a": 1, "b": 2}, 10)
    assert history._histories == {"test": None}
    for _ in range(2):
        assert once(price, {"a": 1, "b": 2}, 10) == [11, 12]
    assert runs == ["a", "b"]


def is_apart(taken, key):
    return taken.isdisjoint(each for each in key)


def test_a_question_that_used_up_an_iterator_is_not_trusted():
    assert once(is_apart, {"c"}) == [True, True]
    assert once(is_apart, {"a"}) == [False, True]


def unwatched(key):
    never_reuse()


def test_a_result_can_be_withheld(runs):
    once(unwatched), once(unwatched)
    assert runs == ["a", "b", "a", "b"]


def test_a_closure_is_refused():
    hidden = 1
    with pytest.raises(AssertionError):
        memoised(lambda key: hidden)


def test_sameness_sees_what_equality_passes_over():
    source = Source("a", "a", "win\nwin")
    one, other = ir.Break(Span(source, 1, 1, 0, 3)), ir.Break(Span(source, 2, 1, 4, 7))
    records = types.record_of([types.NUMBER]), types.record_of([types.TEXT])
    for pair in ((one, other), records, ((1,), (True,))):
        assert pair[0] == pair[1] and not same(*pair)
    assert same((one,), (ir.Break(one.span),))


def copy_of(game, folder):
    shutil.copytree(GAMES / game, folder / game)
    return folder / game


def with_a_comment(folder, number):
    """In a file of its own, so that no line moves."""
    (folder / "note.rules").write_text(f"# {number}\n", encoding="utf-8")
    return read_sources(folder)


def test_little_runs_again_for_a_new_card(tmp_path, runs):
    pack = copy_of("crossroads/starters/expansion", tmp_path)
    compile_sources(read_sources("crossroads", [pack]))
    cold = len(runs)
    (pack / "jab.rules").write_text("card Jab of Smellerbee:\n    play: move 1\n", encoding="utf-8")
    assert "JAB: Final" in compile_sources(read_sources("crossroads", [pack])).source
    assert len(runs) - cold < cold / 20


@pytest.mark.parametrize("game", [each for each in SHIPPED if each != "crossroads"])
def test_nearly_nothing_runs_again_for_a_comment(game, tmp_path, runs):
    """It fails if the declarations come to hold an object that is neither a `Symbol` nor comparable."""
    folder = copy_of(game, tmp_path)
    compile_sources(with_a_comment(folder, 1))
    cold = len(runs)
    compile_sources(with_a_comment(folder, 2))
    assert len(runs) - cold < cold / 20


@pytest.mark.parametrize("game", [*SHIPPED, *FEATURES], ids=lambda game: Path(game).stem)
def test_a_remembered_compile_is_as_cold_and_reads_nothing_marked_unread(game, monkeypatch):
    """It leaves room among the things' numbers, which must not show in the module."""
    with monkeypatch.context() as patch:
        patch.setattr(history, "_expects_edits", False)
        cold = compile_sources(read_sources(game))
    read = Counter()

    def noting(cls, name):
        slot = getattr(cls, name)

        def get(symbol):
            running = history.current_phase.get()
            if running and running.consulted is not None and functions._NEVER not in running.consulted:
                read[cls, name] += 1
            return slot.__get__(symbol)

        return property(get, slot.__set__)

    for cls in Symbol.__subclasses__():
        for name in cls.unread if "__slots__" in vars(cls) else ():
            monkeypatch.setattr(cls, name, noting(cls, name))
    assert compile_sources(read_sources(game)) == cold
    # A rule's fragment is given that line as part of its text.
    assert read.keys() <= {(Rule, "decl")}


def test_what_is_kept_does_not_grow_with_the_number_of_edits(tmp_path):
    file = copy_of("pig", tmp_path) / "game.rules"
    sorts = (Symbol, ir.Stmt, Line)
    text, kept = file.read_text(encoding="utf-8"), []
    for number in range(8):
        file.write_text(f'{text}\nrule "Number {number}":\n    after win: say "{number}"\n', encoding="utf-8")
        compile_sources(read_sources(file.parent)).as_game("edited", {})
        if number in (3, 7):
            gc.collect()
            held = sum(isinstance(each, sorts) for each in gc.get_objects())
            kept.append((held, sum(name.startswith("<generated") for name in linecache.cache)))
    assert kept[1][0] <= kept[0][0] and kept[1][1] <= kept[0][1]


def test_a_traceback_has_the_generated_text_while_any_game_runs_it():
    compiled = compile_sources(read_sources("pig"))
    one, other = compiled.as_game("one", {}), compiled.as_game("other", {})
    del other
    gc.collect()
    assert one and "".join(linecache.getlines(compiled.code[0].co_filename)) == compiled.source


MINE = """\
game "Mine", language 1:
    players: 1
    map:
        | G .
    play:
        choose card from every Card: carry out card.play
        win
kind Card:
    play: effect
state:
    gold: number
card Coin:
    play: add 2 to gold
"""


def mine_with(folder, amount):
    more = f"legend:\n    G: add 1 to gold\ncard Gem:\n    play: add {amount} to gold\n"
    (folder / "game.rules").write_text(MINE, encoding="utf-8")
    (folder / "more.rules").write_text(more, encoding="utf-8")
    return compile_sources(read_sources(folder))


def test_an_edit_below_a_legend_leaves_the_routine_that_lays_maps_alone(tmp_path, runs):
    def names():
        return {each.name for each in runs if isinstance(each, ir.Routine)}

    mine_with(tmp_path, 3)
    assert "lay" in names()
    runs.clear()
    mine_with(tmp_path, 40)
    assert "Gem play" in names() and "lay" not in names()


def test_a_game_that_is_let_go_leaves_no_module_behind(tmp_path):
    position = weakref.ref(mine_with(tmp_path, 3).as_game("dropped", {}).schema.new_state)
    gc.collect()
    assert position() is None


def test_only_the_last_few_games_are_kept():
    for number in range(history.MOST_HISTORIES + 2):
        with remembering(number):
            pass
    assert list(history._histories) == list(range(2, history.MOST_HISTORIES + 2))


def test_threads_may_compile_one_game_at_once():
    sources = read_sources("pig")
    cold = compile_sources(sources)
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(compile_sources, [sources] * 6)) == [cold] * 6

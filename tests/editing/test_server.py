"""`rulewright lsp`, as an editor meets it."""

import re
import shutil
from pathlib import Path

import openpyxl
import pytest
from editor import Editor, edited, path_of, uri_of
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from rulewright.workbench import cli
from rulewright.workbench.cli.commands import lsp as command

pytestmark = pytest.mark.slow

FROST, THAW = "packs/frost/pack.rules", "packs/thaw/pack.rules"


@pytest.fixture(scope="module")
def running():
    editor = Editor()
    yield editor
    editor.quit()


@pytest.fixture
def editor(running):
    yield running
    running.close_all()
    assert not running.messages


@pytest.fixture
def game(tmp_path):
    return Path(shutil.copytree(Path(__file__).with_name("orchard"), tmp_path.resolve() / "an orchard é"))


def rename(editor, path, marked, name):
    found = editor.ask("rename", lsp.RenameParams, path, marked, new_name=name)
    return {path_of(uri): edited(editor.text(path_of(uri)), edits) for uri, edits in found.changes.items()}


def offers(editor, path, typed):
    """For each label, the last line as it would be after taking that offer."""
    text = path.read_text(encoding="utf-8") + "\n" + typed
    editor.type(path, text)
    found = editor.ask("completion", lsp.CompletionParams, path, text + "^")
    return {item.label: edited(text, [item.text_edit]).split("\n")[-1].strip() for item in found.items}


def test_an_unsaved_mistake_is_marked_in_utf_16_and_cleared(editor, game):
    file = game / "game.rules"
    sound = editor.text(file).replace("\n", "\r\n")
    editor.type(file, sound.replace("drops {tree.fruit}", "e\u0301\u200b drops {tre}"))
    (found,) = editor.problems(file, "unknown")
    assert editor.under(file, found.range) == "tre" and "Did you mean `tree`?" in found.message
    editor.type(file, sound)
    editor.problems(file)


def test_an_edit_shows_its_mistakes_in_other_files_until_it_is_dropped(editor, game):
    editor.type(game / "trees.rules", editor.text(game / "trees.rules").replace("Jasper", "Casper"))
    (found,) = editor.problems(game / "examples.rules", "unknown")
    assert editor.under(game / "examples.rules", found.range) == "Jasper"
    editor.close_all()
    editor.problems(game / "examples.rules")


def test_warnings_and_sample_uses_come_on_saving(editor, game):
    file = game / "trees.rules"
    editor.type(file, editor.text(file) + "\naction prune, internal: pick 1\n")
    editor.save(file)
    (found,) = editor.problems(file, "unreached")
    assert found.severity == lsp.DiagnosticSeverity.Warning
    told = editor.ask("hover", lsp.HoverParams, file, "internal: pi^ck").contents.value
    assert "For example:\n\n```rules\nharvest: pick 2" in told


def test_a_pack_finds_its_game_and_the_packs_that_it_needs(editor, game):
    shutil.move(game / "packs/thaw", game.parent)
    shutil.make_archive(game.parent / "cold", "zip", game / "packs/frost")
    shutil.rmtree(game / "packs")
    file = game.parent / "thaw/pack.rules"
    editor.type(file, editor.text(file) + "\ntree Stump:\n    fruit: 0\n")
    (found,) = editor.problems(file, "require")
    assert "Every tree bears fruit" in found.message
    assert path_of(found.related_information[0].location.uri) == game / "game.rules"


def test_a_pack_for_a_shipped_game_or_for_none(editor, tmp_path):
    file = tmp_path.resolve() / "pack.rules"
    file.write_text('pack "Mine" for pgi, language 1\n', encoding="utf-8")
    editor.type(file)
    assert editor.under(file, editor.problems(file, "header")[0].range) == "pgi"
    editor.type(file, 'pack "Mine" for pig, language 1\nremove rule "None such"\n')
    editor.problems(file, "unknown")


def test_a_document_that_has_no_file(editor):
    editor.type("untitled:One", 'game "A", language 1:\n    players: 1\n    play: wim\n')
    assert editor.under("untitled:One", editor.problems("untitled:One", "unknown")[0].range) == "wim"


def test_a_new_file_is_part_of_its_game_before_it_is_saved(editor, game):
    editor.type(game / "new.rules", "tree Pear:\n    fruit: 1\n    harvest: shake Qince\n")
    assert "Did you mean `Quince`?" in editor.problems(game / "new.rules", "unknown")[0].message


def test_completion(editor, game):
    file = game / "trees.rules"
    card = "tree Pear:\n    fruit: 1\n    harvest:\n        let wasp be Jasper\n        "
    opening = offers(editor, file, card + "pi")
    assert opening["pick (count: number)"] == "pick ${1:count}" and opening["wasp"] == "wasp"
    assert (
        offers(editor, file, card + "for ea")["for each (name) in (list):"]
        == "for each ${1:name} in ${2:list}:"
    )
    inside = offers(editor, file, card + "pick ba")
    assert inside["basket"] == "pick basket" and "shake (tree: Tree)" not in inside
    assert offers(editor, file, card + "pick this.ne")["neighbour"] == "pick this.neighbour"
    of_a_wasp = offers(editor, file, card + "pick wasp.")
    assert "fruit" in of_a_wasp and "neighbour" not in of_a_wasp
    assert offers(editor, file, card + 'shake "Me')['"Medlar"'] == 'shake "Medlar"'
    assert offers(editor, file, "tree Pear:\n    har")["harvest:"] == "harvest:"
    assert offers(editor, file, "tr")['tree "(name)":'] == 'tree "${1:name}":'
    assert offers(editor, file, "# pi") == {}


@pytest.mark.parametrize(
    "marked, said",
    [
        ("pi^ck tree.fruit", "Puts fruit in the basket."),
        ("{tree.fr^uit}", "How many it bears."),
        ("shake Qui^nce", "harvest: pick 2"),
        ("shake tr^ee", "tree: Tree"),
        ("a^dd count", "Makes a number bigger"),
        ("af^ter shake", "just after each such action"),
    ],
)
def test_hover(editor, game, marked, said):
    assert said in editor.ask("hover", lsp.HoverParams, game / "game.rules", marked).contents.value


@pytest.mark.parametrize(
    "file, marked, home, line, name",
    [
        (THAW, "Sl^oe", FROST, 15, "Sloe"),
        (THAW, "sh^ake", "game.rules", 29, "shake"),
        (THAW, "Quince.fruit^", "game.rules", 13, "fruit"),
        ("examples.rules", "Jasper.^fruit", "game.rules", 18, "fruit"),
        ("game.rules", "pick tr^ee.fruit", "game.rules", 29, "tree"),
        (FROST, "Dam^son", "trees.csv", 2, "Damson"),
        (FROST, "Wind^fall", "game.rules", 34, '"Windfall"'),
    ],
)
def test_definition(editor, game, file, marked, home, line, name):
    found = editor.ask("definition", lsp.DefinitionParams, game / file, marked)
    assert (path_of(found.uri), found.range.start.line + 1) == (game / home, line)
    assert editor.under(game / home, found.range) == name


def test_references_reach_patterns_and_packs(editor, game):
    context = lsp.ReferenceContext(include_declaration=False)
    found = editor.ask("references", lsp.ReferenceParams, game / "game.rules", "sh^ake tree", context=context)
    places = [(path_of(each.uri).relative_to(game).as_posix(), each.range.start.line + 1) for each in found]
    assert places == [("game.rules", 6), ("game.rules", 35), ("game.rules", 38), (THAW, 5)]


@pytest.mark.parametrize(
    "marked, name, pattern, replacement",
    [
        ("shake Qui^nce", "Pear", r'(?<!text: ")(?<!the )Quince', "Pear"),
        (
            "kind Tr^ee",
            "Bush",
            r"Tree|(?m:(?<=^change )tree|^tree)",
            lambda old: {"Tree": "Bush", "tree": "bush"}[old[0]],
        ),
        ('rule "Wind^fall":', "Good luck", "Windfall", "Good luck"),
        (
            "pick tree.fr^uit",
            "ripe crop",
            r"(?<!Jasper\.)(?<!Jasper:\n    )(?<!Wasp:\n    )(?<!bears )(?<!Puts )fruit",
            "ripe crop",
        ),
        ("to bas^ket", "barrel", r"(?<!the )basket", "barrel"),
        ("scenario Aut^umn", "Late Summer", "Autumn", '"Late Summer"'),
    ],
)
def test_rename_changes_every_use_and_nothing_else(editor, game, marked, name, pattern, replacement):
    before = {file: editor.text(file) for file in game.rglob("*.*")}
    after = before | rename(editor, game / "game.rules", marked, name)
    assert after == {file: re.sub(pattern, replacement, text) for file, text in before.items()}


# Marked for renaming: 1 a part, 2 a `let`, 3 an item, 4 a word, 5 an effect's part.
CELLAR = """
kind Vat:
    stir: effect with («5 depth»: number)
vat Oak:
    stir: pick «5 depth»

action «4 press» («1 load»: number) [hard] into (vat: Vat), once per «4 press», told as "{«1 load»}":
    let «2 left» be «1 load» - 1
    if «2 left» > 0:
        let left be «2 left» * 2
        pick left
    for each load in [«1 load», «2 left»]: pick load
    pick number of («3 left» in Tree where «3 left».fruit > «1 load») + «2 left»
    carry out vat.stir with «2 left»
    if basket > 50: end «4 press»

action make cider:
    may «4 press» 2 into Oak
    may "press on": pick 1

rule "Pulp":
    when «4 press» «1 load» hard into Oak, if «1 load» > 3: add 1 to «1 load»
    after «4 press», if can «4 press» «1 load» into Oak: pick «1 load»
    before shake tree, during «4 press» «1 load» into vat: pick 1

example "Cider":
    when let load be 3
    when make cider
    pick "«4 press» 2 hard into Oak", "press on"
    then basket > load
"""
CELLAR_PACK = """
replace action «4 press» («1 load»: number) [hard] into (vat: Vat): pick «1 load»
rule "Spill":
    before «4 press» «1 load» into vat: pick «1 load»
"""


@pytest.mark.parametrize(
    "mark, marked, name",
    [
        ("1", "add 1 to lo^ad", "heap"),
        ("2", "let le^ft be load", "rest"),
        ("3", "where le^ft.fruit", "each"),
        ("4", "may pr^ess 2", "squeeze out"),
        ("5", "pick de^pth", "level"),
    ],
)
def test_rename_of_local_names_parts_and_words(editor, game, mark, marked, name):
    def written(text, renamed=""):
        return re.sub(r"«(\d) (\w+)»", lambda found: name if found[1] == renamed else found[2], text)

    texts = {game / "cellar.rules": CELLAR, game / THAW: editor.text(game / THAW) + CELLAR_PACK}
    for file, text in texts.items():
        file.write_bytes(written(text).encode())
    after = rename(editor, game / "cellar.rules", marked, name)
    assert after == {file: written(text, mark) for file, text in texts.items() if f"«{mark}" in text}


def test_other_requests_are_answered_during_a_rename(editor, game):
    file = game / "game.rules"
    first, second = editor.in_order_of_answer(
        editor.send("rename", lsp.RenameParams, file, "shake Qui^nce", new_name="Pear"),
        editor.send("hover", lsp.HoverParams, file, "shake tr^ee"),
    )
    assert isinstance(first, lsp.Hover) and isinstance(second, lsp.WorkspaceEdit)


def test_a_rename_is_dropped_if_the_text_changes_meanwhile(editor, game):
    file = game / "game.rules"

    async def typing():
        editor.type(file, "# A new first line.\n" + editor.text(file))

    renaming = editor.send("rename", lsp.RenameParams, file, "shake Qui^nce", new_name="Pear")
    with pytest.raises(JsonRpcException, match="changed meanwhile"):
        editor.in_order_of_answer(renaming, typing())


def test_a_name_of_two_words_is_quoted_where_it_must_be(editor, game):
    after = rename(editor, game / "trees.rules", "Med^lar", "Old Medlar")
    assert "| Old Medlar | 2" in after[game / "trees.rules"] and 'tree "Old Medlar":' in after[game / FROST]


@pytest.mark.parametrize(
    "file, marked, name, why",
    [
        ("trees.rules", "tree Qui^nce", "Medlar", "already something called `Medlar`"),
        ("trees.rules", "tree Qui^nce", "tree", "would mean something else"),
        ("trees.rules", "tree Qui^nce", "Old Quince", "would be a mistake"),
        ("trees.rules", "tree Qui^nce", "a|b", "can't be empty, or hold"),
        ("trees.rules", "fr^uit: 3", "2 pears", "plain words"),
        ("trees.rules", "te^xt", "words", "part of the language"),
        ("trees.rules", "pi^ck", "let", "can't start with `let`"),
        ("game.rules", "a^dd count", "put", "part of the language"),
        ("game.rules", "shake (tr^ee", "Quince", "would mean something else"),
        ("game.rules", "add co^unt", "how many", "one word"),
        (THAW, "Qui^nce", "Pear", "isn't this pack's own"),
    ],
)
def test_an_unsafe_rename_is_refused(editor, game, file, marked, name, why):
    with pytest.raises(JsonRpcException, match=re.escape(why)):
        rename(editor, game / file, marked, name)


@pytest.mark.parametrize(
    "file, more, why",
    [
        (THAW, "    after shake Quince: nonsense\n", "Mend this first"),
        (
            "examples.rules",
            'example "By text":\n    when may "{Quince.text}": pick 1\n'
            '    pick "Quince"\n    then basket is 1\n',
            'The example "By text"',
        ),
    ],
)
def test_rename_is_refused_when_a_use_could_be_missed(editor, game, file, more, why):
    editor.type(game / file, editor.text(game / file) + more)
    with pytest.raises(JsonRpcException, match=why):
        rename(editor, game / "trees.rules", "tree Qui^nce", "Pear")


def test_formatting(editor, game):
    file, options = game / "game.rules", lsp.FormattingOptions(tab_size=2, insert_spaces=False)
    tidy = editor.text(file).replace("\n", "\r\n")
    editor.type(file, tidy.replace("    ", "\t") + "#  🍐 ")
    edits = editor.ask("formatting", lsp.DocumentFormattingParams, file, options=options)
    assert edited(editor.text(file), edits) == tidy + "#  🍐\r\n"
    editor.type(file, 'say  "never closed')
    assert editor.ask("formatting", lsp.DocumentFormattingParams, file, options=options) is None
    assert editor.ask("formatting", lsp.DocumentFormattingParams, game / "trees.csv", options=options) is None


def test_without_pygls_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(command, "find_spec", lambda _: None)
    assert cli.main(["lsp"]) == 2
    assert "pip install pygls" in capsys.readouterr().err


def test_a_rename_reaches_mapped_columns_and_quoted_lists(editor, game):
    rules = 'kind Bird:\n    haunts: list of Tree\n    size: number\ntable of Bird, from "birds.tsv":\n'
    (game / "birds.rules").write_text(f'{rules}    column "Span" is size\n', encoding="utf-8")
    (game / "birds.tsv").write_text('Bird\tSpan\tHaunts\nWren\t1\t"""Damson"", Medlar"\n', encoding="utf-8")
    assert (
        '"Span" is length' in rename(editor, game / "birds.rules", "si^ze: n", "length")[game / "birds.rules"]
    )
    after = rename(editor, game / "trees.rules", "Med^lar", "Old Medlar")
    assert after[game / "birds.tsv"].endswith('"""Damson"", ""Old Medlar"""\n')


def test_a_workbook_is_read_but_never_edited(editor, game):
    book = openpyxl.Workbook()
    book.active.append(["name", "fruit", "neighbour"])
    book.active.append(["Haw", 1, "Medlar"])
    book.save(game / "wild.xlsx")
    (game / "wild.rules").write_text(
        'table of Tree, from "wild.xlsx"\nvalue odds, gives number: Haw.fruit\n', "utf-8"
    )
    found = editor.ask("definition", lsp.DefinitionParams, game / "wild.rules", "H^aw")
    assert "wild.xlsx" in repr(found)
    with pytest.raises(JsonRpcException, match="row 2, column C. Only a spreadsheet"):
        rename(editor, game / "trees.rules", "Med^lar", "Pear")


def test_it_asks_to_hear_of_files_that_are_not_open(editor, game):
    editor.type(game / "game.rules")
    editor.problems(game / "game.rules")
    [asked] = editor.registered
    assert asked.method == "workspace/didChangeWatchedFiles"
    assert asked.register_options == {"watchers": [{"globPattern": "**/*.{rules,csv,tsv,txt,xlsx,zip}"}]}
    (game / "new.rules").write_text("banana split\n", encoding="utf-8")
    created = lsp.FileEvent(uri_of(game / "new.rules"), lsp.FileChangeType.Created)
    editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([created]))
    editor.problems(game / "new.rules", "unknown")


def test_a_quick_fix_edits_the_text_as_it_was_typed(editor, tmp_path):
    text = 'game "G", language 1:\r\n\tplayers: 1\r\n\tplay:\r\n\t\tmay "🐉e\u0301": add 1 to glod\r\n'
    text += "\t\twin\r\nstate:\r\n\tgold: number\r\n"
    editor.type(path := tmp_path / "game.rules", text)
    [found] = editor.problems(path, "unknown")
    context = lsp.CodeActionContext([found])
    [fix] = editor.ask("code_action", lsp.CodeActionParams, path, range=found.range, context=context)
    assert fix.title == "Write `gold`"
    assert edited(text, fix.edit.changes[uri_of(path)]) == text.replace("glod", "gold")
    top = lsp.Range(lsp.Position(0, 0), lsp.Position(0, 1))
    assert not editor.ask("code_action", lsp.CodeActionParams, path, range=top, context=context)


def test_a_fault_in_the_games_file_is_shown_at_the_packs_scenario(editor, tmp_path):
    game = 'game "G", language 1:\n    players: 1\n    setup: add (item scenario.n of [1]) to gold\n'
    game += '    play:\n        may "Go": win\n        lose\n'
    game += "state:\n    gold: number\nkind Scenario:\n    n: number = 1\n"
    (tmp_path / "game.rules").write_text(game + "scenario Easy\n", encoding="utf-8")
    pack = 'pack "P" for G, language 1\nscenario Fine\nscenario "Very Hard":\n    n: 2\n'
    editor.type(path := tmp_path / "p" / "pack.rules", pack)
    [found] = editor.problems(path, "fault")
    assert editor.under(path, found.range) == 'scenario "Very Hard"'

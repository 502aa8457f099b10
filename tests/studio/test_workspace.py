import pytest

from rulewright.dsl.text_edits import splice
from rulewright.workbench.session.errors import Refused
from rulewright.workbench.studio.dispatch import answer
from rulewright.workbench.studio.workspace import Workspace

HEADER = 'pack "Mine" for pig, language 1\n'


def test_a_mistake_is_placed_by_the_name_of_its_file():
    workspace = Workspace("pig", {"pack.rules": HEADER, "more/é.rules": "# Café\nwibble\n"})
    [problem] = answer(workspace, "checking/problems", {})["problems"]
    assert (problem["place"]["file"], problem["place"]["line"]) == ("more/é.rules", 2)


def test_the_files_stand_in_for_all_that_is_in_the_folder(tmp_path):
    (tmp_path / "deleted.rules").write_text("wibble\n", encoding="utf-8")
    assert Workspace("pig", {"pack.rules": HEADER}, tmp_path).diagnostics == []


def test_edits_become_new_texts():
    workspace = Workspace("pig", {"pack.rules": HEADER})
    edits = splice(workspace.sources.packs[0].rules[0], 6, 10, "Yours")
    assert workspace.changed(edits) == {"files": {"pack.rules": HEADER.replace("Mine", "Yours")}}


@pytest.mark.parametrize("name", ["checking/nothing", "os/system", "workspace/Workspace", ""])
def test_an_unknown_request_is_refused(name):
    with pytest.raises(Refused, match="no such request"):
        answer(Workspace("pig", {"pack.rules": HEADER}), name, {})

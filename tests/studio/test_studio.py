"""The studio's own requests: folders, other people's packs, the table and the playtest."""

import base64
import io
import json
import zipfile

import pytest

from rulewright.compiler.project.sources import GAMES
from rulewright.workbench.cli import main
from rulewright.workbench.session.errors import Refused
from rulewright.workbench.studio import playtest
from rulewright.workbench.studio.studio import studio_on_disk

HEADER = 'pack "Mine" for pig, language 1\n'
PROJECT = {"game": "pig", "folder": "mine", "files": {"pack.rules": HEADER}}


@pytest.fixture
def ask(tmp_path):
    (tmp_path / "home/mine").mkdir(parents=True)
    (tmp_path / "home/mine/pack.rules").write_bytes(HEADER.encode())
    studio = studio_on_disk([GAMES / "pig"], tmp_path / "home")

    def request(name, project=PROJECT, /, **fields):
        return json.loads(
            json.dumps(studio.handle(name, {"project": project, "fields": fields, "page": "1"}))
        )

    return request


@pytest.fixture
def mine(tmp_path):
    return (tmp_path / "home/mine").resolve()


def write(ask, folder, files):
    stamp = ask("folders/read", id=str(folder))["stamp"]
    return ask("folders/write", id=str(folder), stamp=stamp, files={"pack.rules": HEADER} | files)


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return base64.b64encode(buffer.getvalue()).decode()


def test_only_this_games_packs_are_projects(ask, mine):
    (other := mine.with_name("other")).mkdir()
    (other / "pack.rules").write_text('pack "Other" for euchre, language 1\n', encoding="utf-8")
    assert [each["title"] for each in ask("folders/list")["projects"]] == ["Mine"]
    for folder in (other, mine.parent, GAMES / "pig"):
        with pytest.raises(Refused, match="not among the folders"):
            ask("folders/read", id=str(folder))


def test_a_change_on_disk_is_never_overwritten(ask, mine):
    stamp = ask("folders/read", id=str(mine))["stamp"]
    (mine / "pack.rules").write_bytes(f"{HEADER}# theirs\n".encode())
    assert ask("folders/write", id=str(mine), stamp=stamp, files={"pack.rules": HEADER}) == {"stamp": None}
    assert ask("folders/read", id=str(mine), stamp=stamp)["files"] == {"pack.rules": f"{HEADER}# theirs\n"}


def test_a_write_touches_only_what_changed(ask, mine):
    (mine / "old.rules").write_bytes("# Café\r\n".encode("cp1252"))
    (mine / "gone.rules").touch()
    (mine / "notes.docx").touch()
    (mine / "poster.png").write_bytes(bytes(2_000_001))
    write(ask, mine, {"old.rules": "# Café\r\n", "new/é.csv": "é\n"})
    assert (mine / "old.rules").read_bytes() == b"# Caf\xe9\r\n"
    assert (mine / "new/é.csv").read_bytes() == b"\xef\xbb\xbf\xc3\xa9\n"
    assert {each.name for each in mine.iterdir()} == {
        "pack.rules",
        "old.rules",
        "new",
        "notes.docx",
        "poster.png",
    }


@pytest.mark.parametrize(
    "name", ["../out.rules", "/out.rules", "a\\..\\b.rules", ".git/a.txt", "run.py", "c:a.rules"]
)
def test_a_write_stays_among_a_projects_own_files(ask, mine, tmp_path, name):
    before = set(tmp_path.rglob("*"))
    with pytest.raises(Refused, match="can't be"):
        write(ask, mine, {name: ""})
    assert set(tmp_path.rglob("*")) == before


def test_a_write_does_not_follow_a_link(ask, mine, tmp_path):
    (mine / "link").symlink_to(tmp_path, target_is_directory=True)
    with pytest.raises(Refused, match="through a link"):
        write(ask, mine, {"link/out.rules": ""})
    assert not (tmp_path / "out.rules").exists()


def test_a_new_project_takes_no_folder_that_exists(ask, mine):
    pack = ask("catalogue/start", game="pig", kind="scenario", title="Mine")
    assert ask("folders/create", folder=pack["folder"], files=pack["files"])["folder"] == "mine-2"
    assert (mine / "pack.rules").read_text(encoding="utf-8") == HEADER


def test_a_pack_opens_with_its_author_version_and_needs(ask):
    text = (
        'pack "Hers" for "Pig", language 1:\n    author: "Zoë"\n    version: 1.2\n    needs: Base version 2\n'
    )
    pack = ask(
        "catalogue/unzip", data=zipped({"a/pack.rules": text, "a/page.html": "<script>", "a/b.svg": "<svg>"})
    )
    assert pack == {
        **{"title": "Hers", "author": "Zoë", "version": "1.2", "needs": ["Base, version 2 or later"]},
        **{"game": "pig", "folder": "hers", "files": {"pack.rules": text}},
    }


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"pack.rules": HEADER, "../out.rules": ""}, "not a plain file inside its folder"),
        ({"pack.rules": "#" * 2_000_001}, "at most 2,000,000 bytes"),
        ({f"{number}.png": "\0" * 2_000_000 for number in range(11)}, "at most 20,000,000 bytes"),
        ({"a.rules": "# Nothing\n"}, "not a pack"),
        ({"pack.rules": HEADER.replace("pig", "chess")}, "is for chess, which is not here"),
    ],
)
def test_a_bad_pack_is_refused(ask, files, said):
    with pytest.raises(Refused, match=said):
        ask("catalogue/unzip", data=zipped(files))


@pytest.mark.parametrize("data", ["", "not base 64", zipped({"pack.rules": HEADER})[:80]])
def test_a_link_that_was_cut_short_is_refused(ask, data):
    with pytest.raises(Refused, match="not a whole pack"):
        ask("catalogue/unzip", data=data)


def test_signing_a_pack_keeps_its_comments(ask):
    project = PROJECT | {"files": {"pack.rules": f"# Top\n{HEADER}\n# Below\n"}}
    signed = project | ask("details/write", project, title="Ours", author='Sam "Pig" Reed', version="2")
    assert ask("details/read", signed) == {
        "title": "Ours",
        "author": 'Sam "Pig" Reed',
        "version": "2",
        "needs": [],
    }
    assert ask("checking/problems", signed) == {"problems": []}
    assert signed["files"]["pack.rules"].startswith("# Top\n") and "# Below" in signed["files"]["pack.rules"]


def test_the_table_offers_only_real_pictures(ask):
    pictures = {"a.gif": b"GIF89a", "b.png": b"<svg onload=alert(1)>"}
    files = {"pack.rules": HEADER} | {
        name: base64.b64encode(data).decode() for name, data in pictures.items()
    }
    assert ask("table/follow", PROJECT | {"files": files})["pictures"] == {
        "a.gif": "data:image/gif;base64,R0lGODlh"
    }


def test_a_broken_packs_mistakes_name_no_folder(ask):
    broken = PROJECT | {"files": {"pack.rules": f"{HEADER}rule Oops:\n    after setup: frobnicate\n"}}
    assert [each["place"]["file"] for each in ask("table/follow", broken)["page"]["mistakes"]] == [
        "pack.rules"
    ]
    with pytest.raises(Refused) as refused:
        ask("printing/kit", broken, changed=True)
    assert [each.place.file for each in refused.value.problems] == ["pack.rules"]


def test_an_edit_is_announced_only_to_a_game_under_way(ask):
    def after_edit(version):
        files = {"pack.rules": f"{HEADER.strip()}:\n    version: {version}\n"}
        return ask("table/follow", PROJECT | {"files": files})["page"]

    after_edit(1)
    page = after_edit(2)
    assert not page["notice"]
    fields = {"scenario": "Pig", "seating": ["greedy", "greedy"], "variants": [], "seed": "1"}
    ask("table/ask/start", turn=page["turn"], storyId=page["storyId"], **fields)
    assert "reloaded" in after_edit(3)["notice"]


def test_bots_move_a_step_at_a_time_and_the_page_keeps_the_save(ask, tmp_path):
    def send(name, page, **fields):
        return ask(f"table/ask/{name}", turn=page["turn"], storyId=page["storyId"], **fields)

    page = ask("table/follow")["page"]
    ask("table/follow", PROJECT | {"files": {"pack.rules": f"{HEADER}state:\n    omens: number\n"}})
    reply = send("start", page, scenario="Pig", seating=["greedy", "greedy"], variants=[], seed="1")
    assert reply["hasBotMove"]
    assert len(ask("table/step")["page"]["story"]) > len(reply["page"]["story"])
    save, studio = ask("table/save"), studio_on_disk([GAMES / "pig"], tmp_path)
    studio.handle("table/follow", {"project": PROJECT, "fields": {"saves": {save["path"]: save["text"]}}})
    assert [each["scenario"] for each in studio.handle("table/ask/lobby", {})["reply"]["saves"]] == ["Pig"]


def test_a_playtest_in_steps_plays_the_games_of_the_command(ask, mine, monkeypatch, capsys):
    monkeypatch.setattr(playtest, "_SECONDS_A_STEP", -1)
    progress = ask("playtest/start", scenario="Pig", players=2, bot="random", games=5)
    assert (progress["played"], progress["verdict"]) == (0, None)
    monkeypatch.setattr(playtest, "_SECONDS_A_STEP", 1_000)
    progress = ask("playtest/step")
    main(["playtest", "pig", "--pack", str(mine), "--games", "5", "--bot", "random", "--jobs", "1", "--json"])
    assert (progress["played"], progress["lengths"]) == (5, json.loads(capsys.readouterr().out)["lengths"])


def test_a_tuning_in_steps_is_adopted_as_an_edit(tmp_path):
    (game := tmp_path / "toss").mkdir()
    rules = (
        'game "Toss", language 1:\n    players: 1\n    play:\n        choose way from [1, 2]: say "Up"\n'
        "        if (a random number from 1 to 2) >= mark: win\n        lose\nstate:\n    mark: number = 1\n"
    )
    (game / "toss.rules").write_text(rules, encoding="utf-8")
    studio = studio_on_disk([game], tmp_path)

    def ask(name, **fields):
        return studio.handle(f"playtest/{name}", {"project": {"game": "toss"}, "fields": fields})

    (number,) = ask("numbers", scenario="Toss")["numbers"]
    key = list(number["key"])
    progress = ask("start", scenario="Toss", players=1, bot="random", games=30, tune=key, aim=50)
    while not progress["isDone"]:
        progress = ask("step")
    assert progress["offer"] == 2
    assert ask("adopt", key=key, value=2)["files"] == {"toss.rules": rules.replace("= 1", "= 2")}

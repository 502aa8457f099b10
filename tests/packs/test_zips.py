"""A pack as one zip: read in place, within bounds, and never outside itself."""

import stat
import zipfile

import pytest
from mistakes.authoring import labels, refusal, write

from rulewright.compiler import load
from rulewright.dsl import limits

HEADER = 'pack "Zipped" for market, language 1\n'


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize("top", ["", "My pack/", "My pack\\", "Downloads/My pack/"])
def test_a_zip_is_read_with_or_without_its_folder(tmp_path, market, top):
    files = {
        f"{top}pack.rules": HEADER + 'table of Card, from "data/cards.csv"',
        f"{top}data/cards.csv": "name\nDates\n",
        "__MACOSX/My pack/._pack.rules": b"\x00\x05\x16\x07",
        ".DS_Store": b"\x00",
    }
    archive = zipped(tmp_path / "fruit.ZIP", files)
    assert "Dates" in labels(load(market, [archive]).start())
    assert sorted(tmp_path.iterdir()) == [archive, market]


def test_a_mistake_in_a_zip_names_its_file_and_line(tmp_path, market):
    archive = zipped(tmp_path / "fruit.zip", {"fruit/pack.rules": HEADER + "crad Dates"})
    [found] = refusal(market, [archive]).diagnostics
    assert (found.place.file, found.place.line) == (f"{archive}/fruit/pack.rules", 2)


def linked(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    "name",
    [".", "../more.rules", "a/../../more.rules", "/more.rules", "C:\\more.rules", linked("more.rules")],
)
def test_an_entry_that_points_outside_is_refused(tmp_path, market, name):
    [found] = refusal(
        market, [zipped(tmp_path / "nosy.zip", {"pack.rules": HEADER, name: "card Dates"})]
    ).diagnostics
    assert "inside its folder" in found.message


@pytest.mark.parametrize(
    "files",
    [
        lambda: {"huge.rules": "#" * 50 * limits.FILE_BYTES},
        lambda: {f"{n}.csv": "#" * limits.FILE_BYTES for n in range(50)},
        lambda: {f"{n}.txt": "" for n in range(limits.FOLDER_FILES)},
    ],
    ids=["one huge file", "many large files", "too many files"],
)
@pytest.mark.slow
def test_a_zip_cannot_unpack_without_bound(tmp_path, market, files):
    [found] = refusal(market, [zipped(tmp_path / "big.zip", {"pack.rules": HEADER, **files()})]).diagnostics
    assert found.code == "limit"


def test_a_damaged_zip_gets_a_message(tmp_path, market):
    whole = zipped(tmp_path / "whole.zip", {"pack.rules": HEADER + "card Dates\n" * 20}).read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], whole[:45] + b"\xff" * 9 + whole[54:]):
        (tmp_path / "damaged.zip").write_bytes(damaged)
        [found] = refusal(market, [tmp_path / "damaged.zip"]).diagnostics
        assert "can't be read" in found.message


def test_an_unusual_packing_is_refused(tmp_path, market):
    [found] = refusal(
        market, [zipped(tmp_path / "odd.zip", {"pack.rules": HEADER}, zipfile.ZIP_LZMA)]
    ).diagnostics
    assert "usual settings" in found.hint


def test_a_pack_inside_the_games_folder_is_no_part_of_it_until_named(market):
    write(market / "packs" / "fruit", HEADER + "card Dates", "pack.rules")
    assert "Dates" not in labels(load(market).start())
    assert "Dates" in labels(load(market, ["fruit"]).start())


def test_a_fault_names_the_right_one_of_two_folders_with_one_name(tmp_path, market):
    text = 'pack "{0}" for market, language 1\nrule "{0}":\n    after bell: note 1 / {1}\n'
    packs = [
        write(tmp_path / name / "pack", text.format(name, n), "pack.rules")
        for name, n in (("A", "(total - 12)"), ("B", 1))
    ]
    with pytest.raises(Exception, match="divide") as caught:
        load(market, packs).start()
    assert caught.value.file == str(packs[0] / "pack.rules")

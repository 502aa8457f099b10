"""Scaffolds a working pack: a copy of the game's own starter, or failing that a generic one."""

import re
import shutil
from pathlib import Path

from rulewright.compiler.api.files import LANGUAGE, PACK_FILE, Sources, game_folder, read_folder, read_sources
from rulewright.compiler.api.rules import Analysis, Fact, analyse, analyse_sound, facts_of
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.parser import as_name, parse, quoted
from rulewright.dsl.sheets import file_and_worksheet
from rulewright.dsl.text_edits import applied, replace
from rulewright.runtime import UsageError

from .stand_ins import stand_in_files

Files = dict[str, str]

_FOR_EXAMPLES = (
    "this file is for examples\n\n# `rulewright test` runs these. Each sets up a game, and checks it.\n"
)


def start_pack(game: str, folder: Path, kind: str) -> list[Path]:
    if kind not in KINDS:
        raise UsageError(f'There is no kind of pack called "{kind}". The kinds are: {", ".join(KINDS)}.')
    require_unused(folder)
    words = " ".join(re.findall(r"[^\W_]+", folder.resolve().name)) or "my pack"
    files = starting_files(game, words[0].upper() + words[1:], kind)
    return write_pack(folder, files, starter_of(game, kind))


def require_unused(folder: Path) -> None:
    if folder.is_symlink() or (folder.exists() and (not folder.is_dir() or any(folder.iterdir()))):
        raise UsageError(f"`{folder}` already exists. Name a new or empty folder: nothing is overwritten.")


def write_pack(folder: Path, files: Files, starter: Path | None = None) -> list[Path]:
    """Workbooks are copied from the `starter`."""
    require_unused(folder)
    for inner, text in files.items():
        (folder / inner).parent.mkdir(parents=True, exist_ok=True)
        if starter and inner.lower().endswith(".xlsx"):
            shutil.copyfile(starter / inner, folder / inner)
            continue
        # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
        with (folder / inner).open("x", encoding="utf-8-sig" if inner.endswith(".csv") else "utf-8") as file:
            file.write(text)
    return [folder / inner for inner in files]


def starter_of(game: str, kind: str) -> Path:
    return game_folder(game) / "starters" / kind


def starting_files(game: str, title: str, kind: str) -> Files:
    """A workbook is listed, but must be copied from the starter."""
    name, starter = quoted(title), starter_of(game, kind)
    if kind != "stand-ins" and (starter / PACK_FILE).is_file():
        files = _copied(starter, name)
    else:
        program = analyse_sound(read_sources(game))
        files = KINDS[kind](program)
        header = (
            f"pack {name} for {quoted(program.declared.game.name)}, language {LANGUAGE}:\n    version: 1\n\n"
        )
        files[PACK_FILE] = header + files[PACK_FILE]
    return files


def added_scenarios(sources: Sources) -> list[str]:
    declared = analyse(sources, with_examples=False, only=set()).declared
    return [each.name for each in declared.things_of("Scenario") if each.decl.unit.sort == "pack"]


def _copied(starter: Path, name: str) -> Files:
    report = Report()
    folder = read_folder(starter, report)
    report.raise_errors()
    files = {
        file_and_worksheet(file.name.split("/", 1)[1])[0]: file.text for file in folder.rules + folder.sheets
    }
    own = next(file for file in folder.rules if file.name == f"{folder.name}/{PACK_FILE}")
    for header in (line for line in parse(own, report) if line.starts("pack") and line.run[1:]):
        files[PACK_FILE] = applied(own, replace(header.run[1].span, name)).text
    return files


def _scenario(program: Analysis) -> Files:
    first = program.declared.things_of("Scenario")[0]
    like = f", like {quoted(first.name)}" if program.declared.names.get(first.name) is first else ""
    rules = (
        "# A scenario may have its own `map:`, `legend:`, `setup:` and rules.\n"
        + "# With `like`, it is the same as the other one, except for what it says here.\n" * bool(like)
        + f'{as_name(first.kind.name.lower())} "My Scenario"{like}:\n'
        '    text: "Tell the players what is at stake."\n'
        '    rule "My special rule":\n'
        '        after setup: say "Something stirs."\n'
    )
    example = (
        'example "My Scenario sets up":\n    scenario: "My Scenario"\n    then scenario is "My Scenario"\n'
    )
    return {PACK_FILE: rules, "examples.rules": _FOR_EXAMPLES + example}


def _expansion(program: Analysis) -> Files:
    rules = (
        "# An expansion may declare anything that a game can: things, kinds, phrases and rules.\n"
        '# Players turn this one on with `--variant "My Variant"`.\n'
        "state:\n    omens: number, shown\n\n"
        'variant "My Variant":\n    text: "The game starts under two omens."\n'
        "    after setup: add 2 to omens\n"
    )
    example = 'example "My Variant brings two omens":\n    variants: "My Variant"\n    then omens is 2\n'
    return {PACK_FILE: rules, "examples.rules": _FOR_EXAMPLES + example}


def _errata(program: Analysis) -> Files:
    """Changes only a text, which can break none of the game's own examples."""
    facts = facts_of(program)
    number = next((each for each in facts if _is_a_things_number(each, program)), None)
    rules = 'this file is errata\n\nchange game:\n    text: "Corrected."\n\n'
    rules += "# `was` stops the pack if the game has changed. Take off the `#` to try it.\n"
    if number:
        rules += f"# change {as_name(number.sort)} {quoted(number.subject)}:\n"
        rules += f"#     {number.part}: {int(number.text) + 1}, was {number.text}\n"
    else:
        rules += '# change card "Its name":\n#     copies: 1, was 2\n'
    rule = next((each for each in facts if each.sort == "rule"), None)
    if rule:
        rules += f"\n# replace rule {quoted(rule.subject)}:\n" + "".join(
            f"#     {line}\n" for line in rule.text.split("\n")
        )
    example = 'example "The errata apply":\n    then game.text is "Corrected."\n'
    return {PACK_FILE: rules, "examples.rules": _FOR_EXAMPLES + example}


def _is_a_things_number(fact: Fact, program: Analysis) -> bool:
    return (
        fact.given
        and fact.text.isdecimal()
        and fact.subject in program.declared.names
        and fact.sort not in ("kind", "table row")
    )


# What each kind of pack starts with, in a game that has no starter of its own.
KINDS = {"scenario": _scenario, "expansion": _expansion, "errata": _errata, "stand-ins": stand_in_files}

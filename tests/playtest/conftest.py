import json
import textwrap

import pytest

from rulewright.workbench import cli


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """`run(*arguments, name=text)` writes `name/name.rules`, and gives the exit code and both streams."""
    monkeypatch.chdir(tmp_path)

    def run_command(*arguments, **folders):
        for name, text in folders.items():
            (tmp_path / name).mkdir(exist_ok=True)
            (tmp_path / name / f"{name}.rules").write_text(
                textwrap.dedent(text).lstrip("\n"), encoding="utf-8"
            )
        return cli.main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run_command


@pytest.fixture
def run_json(run):
    def run_for_json(*arguments, code=0, **folders):
        found, out, err = run(*arguments, "--json", **folders)
        assert found == code, err
        return json.loads(out)

    return run_for_json

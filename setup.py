"""One correction to the build. Everything else is in pyproject.toml."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class FreshBuild(build_py):
    """Setuptools packs whatever an earlier build left in build/, and a stray .rules file changes a game."""

    def run(self) -> None:
        # An editable install has no use for build/, and gets a folder of its own.
        if not self.editable_mode:
            shutil.rmtree(Path(self.build_lib, "rulewright"), ignore_errors=True)
        super().run()


setup(cmdclass={"build_py": FreshBuild})

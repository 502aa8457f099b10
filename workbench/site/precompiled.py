"""Games that `site` has compiled ahead, so that a visitor needn't wait for the compiler."""

import json
from pathlib import Path

from attrs import evolve

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import adopt_portable, digest, portable

from ..tools.check.cached_check import remember_pass, validated


class Precompiled:
    """Each is filed under the text of all its rules, so a pack that differs at all is compiled afresh."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._adopted: set[Path] = set()

    def add(self, sources: Sources) -> None:
        """Raises `RulesError` unless they pass `check`."""
        self._folder.mkdir(exist_ok=True)
        self._file_for(sources).write_bytes(portable(validated(sources)))
        if not sources.packs:
            # Imported late, as below: a worker that only plays needs none of the sentence builder.
            from ..studio.sentences.survey import portable_survey

            self._survey_for(sources).write_bytes(portable_survey(sources))

    def adopt(self, sources: Sources, module: str) -> None:
        """If they are here, what that module of the studio needs of them will now take no compile."""
        file = self._survey_for(sources) if module == "sentences" else self._file_for(sources)
        if file in self._adopted or not file.is_file():
            return
        if module == "sentences":
            from ..studio.sentences.survey import adopt_survey

            adopt_survey(sources, file.read_bytes())
        else:
            adopt_portable(sources, file.read_bytes())
            remember_pass(sources)
        self._adopted.add(file)

    def _survey_for(self, sources: Sources) -> Path:
        return self._file_for(evolve(sources, packs=())).with_suffix(".survey")

    def _file_for(self, sources: Sources) -> Path:
        return self._folder / digest(
            json.dumps([(file.name, file.text) for file in sources.files()]).encode()
        )

"""The archive that a Web Worker unpacks: Rulewright, the libraries that it needs there, and the games."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module, metadata
from pathlib import Path

from attrs import evolve

from rulewright.compiler.api.files import LIBRARY, SOURCE_SUFFIXES, ProjectFinder, own_packs, read_files
from rulewright.dsl.diagnostics import Mistake, Place, RulesError
from rulewright.runtime import UsageError

from ..studio.catalogue import Catalogue, name_of
from ..studio.project_files import PICTURE_SUFFIXES, files_in
from ..studio.workspace import Workspace, relocated
from ..tools.packs.scaffold import KINDS, starter_of
from .precompiled import Precompiled
from .worker import GAMES, PRECOMPILED, PYTHON

# Each works as pure Python. The copies are those that are installed, so the site reads rules as we do.
LIBRARIES = (
    *("attrs", "cattrs", "charset-normalizer", "defusedxml", "et-xmlfile", "inflex", "jinja2", "lark"),
    *("markupsafe", "openpyxl", "platformdirs", "rich", "typing-extensions"),
)
_NOT_FOR_BROWSERS = ("cli", "terminal", "web/static", "site/templates")
_NOT_PYTHON = (".pyc", ".pyi", ".so", ".pyd", ".dll", ".dylib", ".c", ".h", ".pyx", ".pxd", ".exe")
_LICENCE = re.compile("licen[cs]e|copying|notice|authors", re.IGNORECASE)


def stage(root: Path, named: Sequence[Path], packs: Sequence[Path]) -> Catalogue:
    """Lays the games out as a worker will find them, and compiles each, alone and with each of its packs."""
    origins: dict[Path, Path] = {}
    for game in named:
        folder = root / GAMES / name_of(game)
        if folder.exists():
            raise UsageError(f"Two of the games are called `{folder.name}`.")
        _copy(game, folder)
        origins[folder] = game.parent if game.is_file() else game
        starters = (starter_of(str(game), kind) for kind in KINDS)
        for inner in (*own_packs(game).values(), *filter(Path.is_dir, starters)):
            _copy(inner, folder / inner.relative_to(game))
    catalogue = Catalogue(root / GAMES / name_of(game) for game in named)
    for pack in packs:
        origins[_add_pack(catalogue, pack)] = pack
    precompiled = Precompiled(root / PRECOMPILED)
    for name, folder in catalogue.games.items():
        for project in (folder, *catalogue.packs(name).values()):
            with _blaming(origins):
                precompiled.add(Workspace(folder, files_in(project), project).sources)
    return catalogue


@contextmanager
def _blaming(origins: dict[Path, Path]) -> Iterator[None]:
    """A mistake is reported in the author's own file, and not in its copy."""

    def moved(place: Place) -> Place:
        file = Path(place.file)
        copy = next((each for each in file.parents if each in origins), None)
        return evolve(place, file=str(origins[copy] / file.relative_to(copy))) if copy else place

    try:
        yield
    except RulesError as error:
        raise RulesError(relocated(each, moved) for each in error.diagnostics) from None


def _add_pack(catalogue: Catalogue, pack: Path) -> Path:
    header = ProjectFinder().header(pack, "pack")
    game = catalogue.game_called(header.game.text) if header and header.game else None
    if game is None:
        raise UsageError(f"`{pack}` is not a pack for any of these games. Name its game too.")
    folder = catalogue.games[game] / "packs" / name_of(pack)
    if not folder.exists():
        _copy(pack, folder)
    elif _published(pack) != _published(folder):
        raise UsageError(f"Two packs for {game} are called `{folder.name}`. Rename one's folder.")
    return folder


def _published(location: Path) -> dict[str, bytes]:
    """Notes and whatever else is in the folder stay private."""
    try:
        return read_files(location, (*SOURCE_SUFFIXES, *PICTURE_SUFFIXES))
    except Mistake as mistake:
        raise RulesError([mistake.diagnostic()]) from None


def _copy(location: Path, folder: Path) -> None:
    for name, data in _published(location).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def archive_of(staged: Path) -> bytes:
    """The same files always give the same bytes."""
    files = {f"{PYTHON}/{name}": path for name, path in (*_ours(), *_libraries())}
    files |= {path.relative_to(staged).as_posix(): path for path in staged.rglob("*") if path.is_file()}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, path in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _ours() -> Iterator[tuple[str, Path]]:
    for package in ("compiler", "dsl", "games", "runtime", "workbench"):
        folder = Path(str(import_module(f"rulewright.{package}").__file__)).parent
        for path in folder.rglob("*"):
            inner = path.relative_to(folder)
            if package == "games":
                is_needed = inner.parts[0] in (LIBRARY, "__init__.py")
            else:
                is_needed = package != "workbench" or not any(map(inner.is_relative_to, _NOT_FOR_BROWSERS))
            if is_needed and path.is_file() and path.suffix not in _NOT_PYTHON:
                yield f"rulewright/{package}/{inner.as_posix()}", path


def _libraries() -> Iterator[tuple[str, Path]]:
    """With their licences, and the metadata from which some read their own version."""
    for library in LIBRARIES:
        files = metadata.distribution(library).files
        if not files:
            raise UsageError(f"`{library}` has no list of its files to copy. Install Rulewright with pip.")
        for file in files:
            is_record = file.parts[0].endswith(".dist-info")
            is_needed = not is_record or file.name == "METADATA" or _LICENCE.search(file.name)
            if is_needed and file.parts[0] != ".." and file.suffix not in _NOT_PYTHON:
                yield file.as_posix(), Path(file.locate())

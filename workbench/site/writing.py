"""Writes the site. Its scripts and data go in a folder named after their contents, so versions never mix."""

import gzip
import json
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.compiler.api.files import DISK
from rulewright.compiler.api.games import digest
from rulewright.runtime import UsageError

from .. import web
from ..text.templating import templates_in
from ..tools.outputs import Destination
from ..web.security import STUDIO_POLICY
from .archive import archive_of, stage

SIGNATURE = '<!DOCTYPE html>\n<meta name="generator" content="rulewright site">'
_STATIC = Path(web.__file__).with_name("static")
_TEMPLATES = Path(__file__).with_name("templates")
_APP = re.compile("app-[0-9a-f]{12}")
_INTERPRETER = "pyodide/pyodide.asm.wasm"


def write_site(games: Sequence[Path], packs: Sequence[Path], out: Path) -> int:
    """Gives its size in bytes. `out` is new, empty, or a site that this wrote."""
    remedy = "Name a new or empty folder with --out."
    index = Destination(out / "index.html", "site", remedy, SIGNATURE)
    index.require_free()
    if out.is_file() or (
        not index.path.exists() and any(not each.name.startswith(".") for each in DISK.entries(out))
    ):
        raise UsageError(f"`{out}` has other things in it. {remedy}")
    files = _app_files(games, packs)
    app = "app-" + digest(json.dumps({name: digest(data) for name, data in files.items()}).encode())[:12]
    out.mkdir(parents=True, exist_ok=True)
    if not index.path.exists():
        # So that the next run knows the folder, should this one be cut short.
        index.write(SIGNATURE)
    for name, data in files.items():
        (out / app / name).parent.mkdir(parents=True, exist_ok=True)
        DISK.write(out / app / name, data)
    page = templates_in(_TEMPLATES).get_template("index.html.j2").render(app=app, policy=STUDIO_POLICY)
    index.write(SIGNATURE + page)
    listed = (
        f"const APP = {json.dumps(app)};\nconst FILES = {json.dumps([f'{app}/{name}' for name in files])};\n"
    )
    DISK.write(out / "offline.js", listed + (_TEMPLATES / "offline.js").read_text(encoding="utf-8"))
    for old in out.iterdir():
        if _APP.fullmatch(old.name) and old.name != app and not old.is_symlink():
            shutil.rmtree(old)
    return sum(map(len, files.values()))


def _app_files(games: Sequence[Path], packs: Sequence[Path]) -> dict[str, bytes]:
    if not (_STATIC / _INTERPRETER).is_file():
        raise UsageError(
            "This copy of Rulewright was installed without its pages. Install it again with pip."
        )
    pyodide = sorted(f"pyodide/{each.name}" for each in (_STATIC / "pyodide").iterdir())
    files = {
        name: (_STATIC / name).read_bytes()
        for name in ("icon.svg", "site.css", "site.js", "worker.js", *pyodide)
    }
    # Not `.gz`, which some servers would have the browser unpack, and others not.
    files[f"{_INTERPRETER}.packed"] = gzip.compress(files.pop(_INTERPRETER), 6, mtime=0)
    with TemporaryDirectory() as staged:
        files["games.json"] = json.dumps(stage(Path(staged).resolve(), games, packs).listing()).encode()
        files["rulewright.zip"] = archive_of(Path(staged))
    return files

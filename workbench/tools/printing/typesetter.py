"""Runs Typst on our templates. Authors' text reaches it only as data, and it reads only what we give it."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rulewright.runtime import UsageError

from ...text.looks import SVG
from .board_svg import Window, svg_of
from .drawing import Drawing
from .images import Images, data_urls

_TEMPLATES = Path(__file__).with_name("templates")
_NO_GLYPH = "□"
_CONTROL = re.compile("[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff]")
# Typst says which characters no font has only when it is asked for PDF/A.
_GLYPH_PROBE = b"#for each in sys.inputs.text.codepoints() [#box(each) ]"
_MISSING = re.compile(r'the text `"(?:\\u\{([0-9a-f]+)\}|(.))"` could not be displayed')


def require_typst() -> None:
    try:
        import typst  # noqa: F401
    except ImportError:
        raise UsageError(
            'A PDF or an export needs Typst. Install it with `pip install "rulewright[pdf]"`, '
            "or in a checkout use `python3 run.py`, which does that for you."
        ) from None


@contextmanager
def typesetting(images: Images) -> Iterator["Typesetter"]:
    require_typst()
    with TemporaryDirectory(prefix="rulewright-") as folder:
        yield Typesetter(Path(folder), images)


class Typesetter:
    """`missing` collects the characters that no font has, and `unreadable` the images that are damaged."""

    def __init__(self, folder: Path, images: Images) -> None:
        import typst

        self._folder, self._fonts = folder, typst.Fonts(include_system_fonts=False)
        self._has_system_fonts = False
        self._seen: set[str] = set()
        self._pending: dict[str, str] = {}
        self._drawn: dict[str, str] = {}
        self._images: dict[str, str] = {}
        self.missing: set[str] = set()
        self.unreadable: list[str] = []
        for template in _TEMPLATES.glob("*.typ"):
            (folder / template.name).write_bytes(template.read_bytes())
        for at, (name, (content, media_type)) in enumerate(images.items()):
            file = f"image-{at}.{media_type.removeprefix('image/').removesuffix('+xml')}"
            (folder / file).write_bytes(content)
            try:
                # Only a built-in icon is an SVG, and those are sound.
                if media_type != SVG:
                    self._compiler(f'#image("{file}", width: 1mm)'.encode()).compile(format="pdf")
                self._images[name] = file
            except typst.TypstError:
                self.unreadable.append(name)
        self._urls = data_urls({name: images[name] for name in self._images})

    def image(self, name: str) -> str:
        """The name by which a template knows it, or "" if there is no such image."""
        return self._images.get(name, "")

    def drawing(self, drawing: Drawing, to_play_on: bool = False, window: Window | None = None) -> str:
        svg = str(svg_of(drawing, self._urls, to_play_on, window))
        if svg not in self._drawn:
            self._drawn[svg] = f"drawing-{len(self._drawn)}.svg"
            self._pending[self._drawn[svg]] = svg
        return self._drawn[svg]

    def measure(self, template: str, data: Any) -> Any:
        """The value of the template's one piece of metadata."""
        return json.loads(self._prepared(template, data).query("metadata", field="value", one=True))

    def pdf(self, template: str, data: Any) -> bytes:
        document = self._prepared(template, data).compile(format="pdf", pdf_tags=False)
        assert isinstance(document, bytes)
        return document

    def pngs(self, template: str, data: Any, ppi: float) -> list[bytes]:
        pages = self._prepared(template, data).compile(format="png", ppi=ppi)
        return pages if isinstance(pages, list) else [pages]

    def _prepared(self, template: str, data: Any) -> Any:
        files = self._pending | {"data.json": json.dumps(data, ensure_ascii=False)}
        self._pending = {}
        self._find_fonts(set().union(*files.values()))
        shown = dict.fromkeys(map(ord, self.missing), _NO_GLYPH)
        for name, text in files.items():
            (self._folder / name).write_text(text.translate(shown), "utf-8", "replace")
        return self._compiler(self._folder / template)

    def _find_fonts(self, characters: set[str]) -> None:
        """The computer's fonts are used only if Typst's lack something, so most kits are alike everywhere."""
        import typst

        new = {each for each in characters - self._seen if not each.isascii() and _is_visible(each)}
        self._seen |= characters
        lacking = self._lacking(new)
        if lacking and not self._has_system_fonts:
            self._fonts, self._has_system_fonts = typst.Fonts(), True
            lacking = self._lacking(lacking)
        self.missing |= lacking

    def _lacking(self, characters: set[str]) -> set[str]:
        import typst

        try:
            if characters:
                inputs = {"text": "".join(sorted(characters))}
                self._compiler(_GLYPH_PROBE).compile(
                    format="pdf", sys_inputs=inputs, pdf_standards="a-2b", timestamp=0
                )
        except typst.TypstError as error:
            return {plain or chr(int(code, 16)) for code, plain in _MISSING.findall(error.diagnostic)}
        return set()

    def _compiler(self, source: Any) -> Any:
        import typst

        return typst.Compiler(source, root=self._folder, font_paths=self._fonts)


def _is_visible(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return unicodedata.category(character) not in ("Cf", "Cc", "Cs", "Zs", "Zl", "Zp") and not is_selector


def breakable(text: str) -> str:
    """Typst never breaks a word, so one that is longer than a card's line may be broken anywhere."""
    return re.sub(
        r"\S{17,}",
        lambda found: re.sub(r"(?<=[!-~À-ɏͰ-я])(?=[!-~À-ɏͰ-я])", "\u200b", found[0]),
        _CONTROL.sub(" ", text),
    )

"""The manual's pages, with their fenced blocks, links and headings."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [
    path.relative_to(ROOT).as_posix()
    for pattern in ("README.md", "docs/*.md", "games/*/*.md", "editors/*.md", "editors/*/*.md")
    for path in sorted(ROOT.glob(pattern))
]


@dataclass(frozen=True)
class Block:
    """A fence may name the file that the reader is to put it in: ```rules my-pack/pack.rules."""

    page: str
    line: int
    language: str
    file: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


@cache
def _tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(text_of(page))


def blocks(language=None, pages=PAGES):
    found = []
    for page in pages:
        for token in _tokens(page):
            if token.type in ("fence", "code_block"):
                label, _, file = token.info.partition(" ")
                found.append(Block(page, token.map[0] + 1, label, file, token.content))
    return [block for block in found if language in (None, block.language)]


def links(page):
    parts = [part for token in _tokens(page) for part in token.children or ()]
    return [
        part.attrs.get("href") or part.attrs["src"] for part in parts if part.type in ("link_open", "image")
    ]


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = _tokens(page)
    headings = [tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def write_file(block, folder):
    """Writes the block's file as it stands at that point of the page. Blocks with one file add up."""
    parts = [each for each in blocks("rules", [block.page]) if each.file == block.file]
    path = folder / block.file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(part.text for part in parts if part.line <= block.line), encoding="utf-8")

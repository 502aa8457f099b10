"""The kit to print, as one HTML page."""

from rulewright.runtime import RuleFault

from ..session.errors import Refused
from ..session.scene import Json
from ..tools.check.cached_check import validated
from ..tools.check.diagnose import fault_diagnostic
from ..tools.printing.book import book_of, changes_only
from ..tools.printing.html import html_of
from .workspace import Workspace


def _kit(workspace: Workspace, changed: bool) -> Json:
    """With `changed`, only what the packs add or change. `html` is empty if there is nothing to print."""
    sources = validated(workspace.sources)
    try:
        book = changes_only(sources, is_pdf=False) if changed and sources.packs else book_of(sources)
    except RuleFault as fault:
        raise Refused("A rule failed while setting up.", [fault_diagnostic(fault, sources)]) from None
    book = book.as_a_page()
    contents = book.contents()
    html = html_of(book, workspace.pictures(book.image_names())) if contents else ""
    return {"html": html, "contents": contents}


REQUESTS = {"kit": _kit}

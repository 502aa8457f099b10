"""Whom a request comes from, or a page goes to."""

from attrs import frozen


@frozen
class Visitor:
    """The server works this out from a token or an address. At a table that isn't shared, all are `HOST`."""

    is_host: bool = False
    seat: int | None = None


HOST = Visitor(is_host=True)
WATCHER = Visitor()

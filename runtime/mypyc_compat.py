"""Tells mypyc how to lay a class out. Plain play needs no mypy, so there it does nothing."""

from typing import TYPE_CHECKING

__all__ = ["mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**_):
        return lambda laid_out: laid_out

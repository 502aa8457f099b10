"""A faster `attrs.frozen`, for the classes that a compile makes by the hundred thousand.

The type checker refuses any change to them, as it does with attrs' own `frozen`. Refusing it at run time
too would make each one three times as dear to build.
"""

from typing import TYPE_CHECKING

__all__ = ["frozen"]

if TYPE_CHECKING:
    from attrs import frozen
else:
    from attrs import define

    def frozen(cls=None, *, eq=True):
        return define(cls, eq=eq, unsafe_hash=eq, weakref_slot=False)

"""`Enum`, for the enumerations that the compiler tests millions of times.

The type checker sees the standard class. On Python 3.11 that takes six times as long as a plain class to
look up a member, and hashes in Python, so at run time a small substitute is used.
"""

from typing import TYPE_CHECKING

__all__ = ["Enum"]

if TYPE_CHECKING:
    from enum import Enum
else:

    class _EnumType(type):
        def __iter__(cls):
            return (each for each in vars(cls).values() if isinstance(each, cls))

    class Enum(metaclass=_EnumType):
        def __init_subclass__(cls):
            for name in [name for name in vars(cls) if name.isupper()]:
                member = object.__new__(cls)
                member.name, member.value = name, getattr(cls, name)
                if "__init__" in vars(cls):
                    member.__init__(member.value)
                setattr(cls, name, member)

        def __repr__(self):
            return f"{type(self).__name__}.{self.name}"

        def __reduce__(self):
            return getattr, (type(self), self.name)

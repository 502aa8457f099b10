"""Compiles a package in the current folder: python mypyc_script.py PACKAGE LEVEL FILE..."""

import importlib
import re
import sys
from pathlib import Path

# A module's top level runs once, but in a large game it is a function so long that optimising it would
# take longer than all the rest.
_UNOPTIMISED = b"""
#if defined(__clang__)
__attribute__((optnone))
#elif defined(__GNUC__)
__attribute__((optimize("O0")))
#endif
"""
_TOP_LEVEL = re.compile(rb"^(?=char \w+__top_level__\(void\) \{)", re.MULTILINE)


def main(package: str, level: str, *files: str) -> None:
    mypycify = importlib.import_module("mypyc.build").mypycify
    modules = mypycify(
        ["--config-file=", *files], opt_level=level, debug_level="0", group_name=f"{package}.all"
    )
    for path in Path("build").rglob("*.c"):
        path.write_bytes(_TOP_LEVEL.sub(_UNOPTIMISED, path.read_bytes()))
    importlib.import_module("setuptools").setup(
        name=package, packages=[], ext_modules=modules, script_args=["--quiet", "build_ext", "--inplace"]
    )


if __name__ == "__main__":
    main(*sys.argv[1:])

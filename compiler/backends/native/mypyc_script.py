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
_LAST_INCLUDE = re.compile(rb'^#include "__native_internal\w*\.h"\r?\n', re.MULTILINE)
_QUICK_PATHS = Path(__file__).with_name("quick_paths.h")


def main(package: str, level: str, *files: str) -> None:
    mypycify = importlib.import_module("mypyc.build").mypycify
    modules = mypycify(
        ["--config-file=", *files], opt_level=level, debug_level="0", group_name=f"{package}.all"
    )
    for path in Path("build").rglob("*.c"):
        code = _TOP_LEVEL.sub(_UNOPTIMISED, path.read_bytes())
        path.write_bytes(_LAST_INCLUDE.sub(lambda line: line[0] + _QUICK_PATHS.read_bytes(), code))
    if sys.platform == "linux":
        for module in modules:
            # Saves a jump in each call to Python.
            module.extra_compile_args.append("-fno-plt")
    importlib.import_module("setuptools").setup(
        name=package, packages=[], ext_modules=modules, script_args=["--quiet", "build_ext", "--inplace"]
    )


if __name__ == "__main__":
    main(*sys.argv[1:])

import os

import pytest

from rulewright.compiler.toolchain import has_compiler


@pytest.fixture(scope="session")
def c_compiler():
    if not has_compiler():
        give_up = pytest.fail if os.environ.get("REQUIRE_NATIVE") else pytest.skip
        give_up("These tests need a C compiler: pip install '.[native]'.")

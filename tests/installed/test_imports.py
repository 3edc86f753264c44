"""What a fresh interpreter loads."""

import subprocess
import sys

import pytest

from tests.installed.terminal import GAME

LOADED_BY_THE_ENGINE = """
import sys
before = set(sys.modules)
import yatzy_tui.engine
print(*set(sys.modules) - before)
"""


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options)


@pytest.mark.parametrize("arguments", ["--help", "--version", "play Ada --plain"])
def test_what_needs_no_full_screen_loads_no_textual(home, environment, arguments):
    done = run(
        GAME,
        *arguments.split(),
        input="roll",
        cwd=home,
        env=environment | {"PYTHONPROFILEIMPORTTIME": "1"},
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "yatzy-tui" in done.stdout
    assert "yatzy_tui.cli.start" in loaded
    assert not {"textual", "jinja2"} & loaded


def test_the_engine_loads_only_the_standard_library(home, environment):
    loaded = run(sys.executable, "-c", LOADED_BY_THE_ENGINE, cwd=home, env=environment).stdout
    others = {name for name in loaded.split() if name.split(".")[0] not in sys.stdlib_module_names}
    assert {name for name in others if not name.startswith("yatzy_tui.engine.")} == {
        "yatzy_tui",
        "yatzy_tui.engine",
    }

import sys
from contextlib import ExitStack

import pytest

collect_ignore_glob = ["*.py"] if sys.platform == "win32" else []


@pytest.fixture
def environment(home):
    """Nothing of the caller's, so animations are on, as a player has them."""
    home.mkdir(exist_ok=True)
    return {
        "HOME": str(home),
        "YATZY_TUI_HOME": str(home / "yatzy"),
        "LC_ALL": "C.UTF-8",
        "TERM": "xterm-256color",
    }


@pytest.fixture
def launch(home, environment):
    """Start a command outside the checkout. Other keywords are environment variables."""
    from tests.installed.terminal import Terminal  # POSIX only

    with ExitStack() as stack:

        def launch(*command, before_start=None, **variables):
            terminal = Terminal(command, home, environment | variables, before_start)
            stack.callback(terminal.close)
            return terminal

        yield launch

"""The command line. It loads a front end only when a command needs one."""

import os
import sys

from yatzy_tui.cli.game_commands import yatzy
from yatzy_tui.records import settings
from yatzy_tui.text.characters import write_anything_to
from yatzy_tui.text.language import language_of, locale_language, use_language


def main() -> None:
    # The coach's matrices are tiny, and numpy loads faster without a pool of threads for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    write_anything_to(sys.stdout)
    write_anything_to(sys.stderr)
    use_language(language_of(settings.remembered("language")) or locale_language())
    yatzy(prog_name="yatzy-tui")

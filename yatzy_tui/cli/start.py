"""What happens around every command."""

import errno
import os
import sys

from yatzy_tui import config
from yatzy_tui.cli.group import yatzy
from yatzy_tui.cli.output import warn
from yatzy_tui.files import discard_output
from yatzy_tui.text.characters import write_anything_to
from yatzy_tui.text.language import _, language_of, locale_language, use_language


def run_command() -> None:
    """Prepare the streams and the language, and run the command that was typed."""
    # The coach's matrices are tiny, and numpy loads faster without a pool of threads for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    write_anything_to(sys.stdout)
    write_anything_to(sys.stderr)
    use_language(language_of(config.remembered("language")) or locale_language())
    try:
        if sys.stdout is None:  # closed by the shell
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        # On Windows, Click would turn names such as ?? and ~ into files.
        yatzy(prog_name="yatzy-tui", windows_expand_args=False)
    except OSError as error:
        # The record and the caches report their own faults, so this is the output.
        warn(_("The output can't be written ({detail}).").format(detail=error.strerror))
        if sys.stdout is not None:
            discard_output(sys.stdout)
        sys.exit(1)

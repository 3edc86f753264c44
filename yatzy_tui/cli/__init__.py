"""The command line. It loads a front end only when a command needs one."""

import gc


def main() -> None:
    """Run the `yatzy-tui` command."""
    # Loading modules makes many objects and no garbage; searching them for some costs time.
    gc.disable()
    from yatzy_tui.cli.start import run_command

    gc.enable()
    run_command()

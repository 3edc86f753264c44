"""What the environment says about the terminal."""

import os

_LIGHT_BACKGROUNDS = {"7", "10", "11", "14", "15"}


def is_linux_console() -> bool:
    return os.environ.get("TERM", "").split("-")[0] == "linux"


def has_quarter_blocks() -> bool:
    """The Linux console's font has only the whole block and its halves."""
    return not is_linux_console()


def has_light_background() -> bool:
    """`COLORFGBG` ends with the background's number among the sixteen colours."""
    return os.environ.get("COLORFGBG", "").split(";")[-1] in _LIGHT_BACKGROUNDS

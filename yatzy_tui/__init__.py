"""Yatzy in a terminal. `yatzy_tui.engine` and the command line are public; the rest is internal."""

__version__ = "1.0.0"

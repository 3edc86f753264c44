"""The full-screen app."""

import os
import sys

# Terminals disagree about the kitty keyboard protocol, and the game needs nothing from it. Textual
# reads this when it is imported. On Windows it asks for the protocol anyway, and must then read it.
if sys.platform != "win32":
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")

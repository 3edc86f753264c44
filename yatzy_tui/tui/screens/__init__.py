"""One module for each screen. Screens send the host commands, and show its events."""

"""One module for each screen. Only a screen makes a move."""

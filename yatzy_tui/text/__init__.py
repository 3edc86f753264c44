"""The game's words and their translations."""

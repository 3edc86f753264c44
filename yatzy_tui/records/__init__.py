"""What the game keeps: saved games, settings, history and statistics."""

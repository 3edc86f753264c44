"""What a family sets up outside a game: the folders, the settings and the rule files."""

"""The database: saved games, players, the history, the statistics and the export."""
